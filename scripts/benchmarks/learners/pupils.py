"""A made-up model of remembering. It shares no arithmetic with the schedule that it is used to judge."""

from dataclasses import dataclass, field
from random import Random

from geography.collections import COLLECTIONS
from learning.mastery import Fact, facts_in, facts_of
from quizzes.questions import Question

_LONG_KNOWN_DAYS = 400
_RECOGNISED = 0.3
_GLANCE = 0.3


@dataclass(frozen=True)
class Talent:
    # The chance that a fact sticks when it is shown, and then the days until it is half forgotten.
    sticks: float
    first_half_life: float
    # The chance of knowing the best known places beforehand, and of writing or pointing out what is known.
    prior: float
    accuracy: float


TALENTS = {
    "weak": Talent(sticks=0.3, first_half_life=1.5, prior=0.15, accuracy=0.75),
    "average": Talent(sticks=0.5, first_half_life=3, prior=0.4, accuracy=0.87),
    "strong": Talent(sticks=0.75, first_half_life=6, prior=0.8, accuracy=0.95),
}


@dataclass
class Pupil:
    talent: Talent
    random: Random
    # For each fact that has stuck: its half-life, and the day when it was last in mind.
    held: dict[Fact, tuple[float, float]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for collection in COLLECTIONS.values():
            for rank, code in enumerate(collection.codes):
                chance = self.talent.prior / (1 + rank / 12) * (0.3 if collection.group == "regions" else 1)
                self.held |= {
                    f: (_LONG_KNOWN_DAYS, 0) for f in facts_of([code]) if self.random.random() < chance
                }

    def recall(self, fact: Fact, day: float) -> float:
        half_life, last = self.held.get(fact, (1, None))
        return 0 if last is None else float(0.5 ** ((day - last) / half_life))

    def meet(self, code: str, day: float, attention: float = 1) -> None:
        for fact in facts_of([code]):
            self._study(fact, day, attention)

    def answer(self, question: Question, day: float) -> bool:
        """Whether it is right. The feedback is then read, and the rest of its card glanced at."""
        code = question.countries[0]
        facts = facts_in(code, question.shown, question.asked)
        recall = min(self.recall(fact, day) for fact in facts)
        is_recalled = self.random.random() < recall
        if question.options:
            is_familiar = all(fact in self.held for fact in facts) and self.random.random() < _RECOGNISED
            is_right = is_recalled or is_familiar or self.random.random() < 1 / len(question.options)
        else:
            is_right = is_recalled and self.random.random() < self.talent.accuracy
        for fact in facts_of([code]):
            if fact in facts and is_recalled:
                # Remembering strengthens, and more so when it was hard or came without options.
                gain = (1.3 - recall) * (2 if question.options else 3)
                self.held[fact] = (self.held[fact][0] * (1 + gain), day)
            else:
                self._study(fact, day, 1 if fact in facts else _GLANCE)
        return is_right

    def _study(self, fact: Fact, day: float, attention: float) -> None:
        if self.random.random() < self.talent.sticks * attention:
            self.held[fact] = (max(self.held.get(fact, (0, 0))[0], self.talent.first_half_life), day)
