"""What the skills share: each is a choice among places, drawn at random until it is a fair one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from itertools import cycle, islice
from random import Random

from geography.countries import COUNTRIES
from geography.globe import km_between
from geography.languages import Text
from geography.places import PLACES
from quizzes.questions.question import Question
from quizzes.questions.skills.sketch import Sketch

_MOST_DRAFTS = 1000
_DRAFTS_BEFORE_REACHING_FURTHER = 10


class Skill(ABC):
    # Stored as a question's `shown`, so at most ten characters.
    key: str
    # How it is done. It is told after a miss.
    tip: Text
    option_count = 4

    def questions(self, codes: Sequence[str], length: int, text_only: bool, random: Random) -> list[Question]:
        """Around each of the places in turn. No question comes twice."""
        starts, made = self.starts(codes), dict[object, Question]()
        random.shuffle(starts)
        for start in islice(cycle(starts), 2 * length):
            near = self.near(start, starts)
            for number in range(_MOST_DRAFTS):
                reach = 2 * self.option_count + number // _DRAFTS_BEFORE_REACHING_FURTHER
                options = tuple(random.sample(near[:reach], self.option_count))
                about, answer = self.about(start, random), random.choice(options)
                draft = Question(
                    "choice", self.key, "country", (answer,), options, text_only=text_only, about=about
                )
                if (identity := (about, frozenset(options))) not in made and self.is_fair(draft):
                    made[identity] = draft
                    break
            if len(made) == length:
                break
        return list(made.values())

    def suits(self, codes: Iterable[str]) -> bool:
        """Whether it would ask about these places, and not only about others near them."""
        return any(code in COUNTRIES for code in codes)

    def starts(self, codes: Sequence[str]) -> list[str]:
        """What to ask around: here the states that the places lie in."""
        states = dict.fromkeys(state for code in codes for state in PLACES[code].states)
        return [state for state in states if state in COUNTRIES] or list(COUNTRIES)

    def near(self, start: str, starts: Collection[str]) -> list[str]:
        """What may be offered, the likeliest first."""
        return sorted(COUNTRIES, key=lambda code: km_between(PLACES[start].position, PLACES[code].position))

    def name(self, code: str) -> Text:
        return PLACES[code].name

    def sketch(self, question: Question, language: str, *, is_solved: bool) -> Sketch | None:
        """The map to read it from."""
        return None

    def solution(self, question: Question, language: str) -> str:
        (answer,) = question.countries
        return f"{self.name(answer)(language)}: {self.reading(question, answer, language)}."

    def listed(self, parts: Iterable[tuple[str, str]], language: str) -> str:
        """A line for each place, with what is said of it."""
        return "\n".join(f"{self.name(code)(language)}: {words}." for code, words in parts)

    @abstractmethod
    def about(self, start: str, random: Random) -> str:
        """A question's `about`."""

    @abstractmethod
    def is_fair(self, question: Question) -> bool:
        """Whether the answer, and no other option, is plainly right."""

    @abstractmethod
    def prompt(self, question: Question, language: str) -> str: ...

    @abstractmethod
    def in_words(self, question: Question, language: str) -> str:
        """What there is to see, leaving the same step to the pupil as the map does."""

    @abstractmethod
    def reading(self, question: Question, code: str, language: str) -> str:
        """What is true of one option, in a few words. It is told only after the answer."""
