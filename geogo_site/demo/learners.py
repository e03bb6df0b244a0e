"""The invented pupils, and a small model of how they learn and what they mix up."""

from collections import Counter
from dataclasses import dataclass, field, replace
from random import Random

from classrooms.models.people import User
from geography.flags import look_alikes
from geography.places import PLACES
from learning.mastery import Fact, facts_in
from quizzes.questions import Answer, Question, right_answer


@dataclass(frozen=True)
class Character:
    name: str
    # How much of what is unknown sticks each time that it is met, from 0 to 1.
    talent: float
    # The chance of doing homework on a given day.
    diligence: float
    # For how many of the last days the pupil has been away.
    away: int = 0


STRONG = Character("Ingrid Solbakken", 0.8, 0.95)
AVERAGE = Character("Jonas Elvestad", 0.42, 0.4)
STRUGGLING = Character("Oskar Myrvold", 0.04, 0.45)
CHARACTERS = (
    STRONG,
    AVERAGE,
    STRUGGLING,
    Character("Amina Warsame", 0.7, 0.7),
    Character("Bjørn Granli", 0.35, 0.25),
    Character("Ella Fjellheim", 0.5, 0.45),
    Character("Emil Tjønnås", 0.3, 0.08),
    Character("Filip Nowak", 0.55, 0.4),
    Character("Hedda Lyngmo", 0.45, 0.4, away=16),
    Character("Linh Pham", 0.65, 0.5),
    Character("Máret Somby", 0.5, 0.4),
    Character("Mathias Øvrebø", 0.3, 0.2),
    Character("Nora Kvernmo", 0.08, 0.3),
    Character("Sofija Petrenko", 0.55, 0.35),
    Character("Theo Sandvik", 0.35, 0.2, away=23),
    Character("Yusuf Demir", 0.45, 0.35),
    Character("Åse Bjørkli", 0.4, 0.3),
    Character("Even Nesbakk", 0.4, 0.15),
)

_FAMILIAR = frozenset(("NO", "SE", "DK", "FI", "US", "GB", "DE", "FR", "IT", "ES", "JP", "CN", "AU", "CA"))
_TRAPS = {
    "capital": ("BD ID", "LV LT", "SK SI", "NG CD", "IR TR"),
    "flag": ("NO IS", "SK SI", "IN IR", "PL ID", "NL RU"),
    "map": ("LV LT", "SK SI", "PH ID", "ET NG", "no-vestfold no-ostfold", "river-rhine river-danube"),
}
_TAKEN_FOR = {
    (first, facet): second
    for facet, pairs in _TRAPS.items()
    for pair in pairs
    for first, second in (pair.split(), reversed(pair.split()))
}


@dataclass
class Learner:
    character: Character
    pupil: User
    random: Random
    times_met: Counter[Fact] = field(default_factory=Counter)

    def knows(self, code: str, shown: str, asked: str) -> bool:
        """Whether the right answer comes to mind this time. Being asked is also a chance to learn."""
        facts = facts_in(code, shown, asked)
        chance = min(map(self._chance, facts), default=1)
        self.times_met.update(facts)
        return self.random.random() < chance

    def answer(self, question: Question) -> Answer:
        code, facets = question.countries[0], (question.shown, question.asked)
        if self.knows(code, *facets):
            return right_answer(question, "nb")
        # Most tempting first: the class's own trap, a flag that looks alike, a neighbour.
        tempting = [
            *(_TAKEN_FOR[code, facet] for facet in facets if (code, facet) in _TAKEN_FOR),
            *(sorted(look_alikes(code)) if "flag" in facets else ()),
            *self.random.sample(PLACES[code].neighbours, len(PLACES[code].neighbours)),
        ]
        if question.form == "choice":
            offered = [other for other in tempting if other in question.options]
            return question.options.index(offered[0] if offered else self.random.choice(question.options))
        return right_answer(replace(question, countries=(tempting[0],)), "nb") if tempting else None

    def _chance(self, fact: Fact) -> float:
        talent = self.character.talent
        at_first = talent + (0.4 if fact[0] in _FAMILIAR else 0)
        sticks = talent
        if fact in _TAKEN_FOR:
            at_first, sticks = at_first / 3, talent * talent
        return min(1 - (1 - at_first) * (1 - sticks) ** self.times_met[fact], 0.98)
