"""A quiz module: what is shown, what is asked for, and how it is answered."""

from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from geography.answers import TYPED_FACETS
from quizzes.questions.question import FORMS, QUESTION_FACETS
from quizzes.questions.skills import SKILLS

MIXED = "mixed"

# What can be asked for in the forms that do not suit every facet.
ANSWERS_BY_FORM = {"typed": TYPED_FACETS, "map": ("map",)}


class Direction(NamedTuple):
    shown: str
    asked: str

    def suits(self, form: str) -> bool:
        return self.asked in ANSWERS_BY_FORM.get(form, QUESTION_FACETS)


DIRECTIONS = tuple(Direction(*pair) for pair in permutations(QUESTION_FACETS, 2))


class ImpossibleModule(ValueError):
    """`code` is "unknown", "same", or the form that cannot ask for this: "typed" or "map"."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True, slots=True)
class Module:
    """`shown` may be a key of SKILLS instead, which is always a choice among names."""

    shown: str = MIXED
    asked: str = MIXED
    form: str = "choice"
    text_only: bool = False

    def __post_init__(self) -> None:
        for value, known in (
            (self.shown, (*QUESTION_FACETS, *SKILLS)),
            (self.asked, QUESTION_FACETS),
            (self.form, FORMS),
        ):
            if value != MIXED and value not in known:
                raise ImpossibleModule("unknown", f"Unknown {value!r}: use {', '.join(known)} or {MIXED}.")
        if self.shown in SKILLS:
            return
        if self.shown == self.asked != MIXED:
            raise ImpossibleModule("same", f"A question cannot both show and ask for the {self.shown}.")
        if not any(self.includes(direction) and direction.suits(self.form) for direction in DIRECTIONS):
            message = f"The form {self.form!r} cannot go from {self.shown} to {self.asked}."
            raise ImpossibleModule(self.form, message)

    def includes(self, direction: Direction) -> bool:
        return self.shown in (MIXED, direction.shown) and self.asked in (MIXED, direction.asked)
