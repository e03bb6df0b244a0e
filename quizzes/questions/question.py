"""A question as it is stored. It holds its answer, so it never goes to a browser: `show` does."""

from dataclasses import dataclass
from typing import Any

from geography.facets import FACETS
from quizzes.questions.own.content import OwnQuestion

# A question links two of these: a place's name, and what there is to know about it.
QUESTION_FACETS = tuple(FACETS)
FORMS = ("choice", "typed", "map", "pairs")
# What a teacher's own question shows and asks. It has two more forms: "several" and "pin".
OWN = "own"

# An option's index, a typed text, a map shape's key, a pin's x and y, or the indexes of several options
# or of one for each pair. None is "I don't know".
Answer = int | str | list[int] | None


class BadAnswer(ValueError):
    """Not an answer at all, so nothing counts. `explanation` is for the pupil; "" if a page is at fault."""

    def __init__(self, explanation: str = "") -> None:
        super().__init__(explanation or "This is no answer to this question.")
        self.explanation = explanation


@dataclass(frozen=True, slots=True)
class Question:
    form: str
    shown: str
    asked: str
    # What is asked about: one place's id, or several of one collection to be paired.
    countries: tuple[str, ...]
    # The countries on offer in a choice or in pairs, in their order on the page.
    options: tuple[str, ...] = ()
    # The key of the set that the map opens on.
    area: str = "world"
    # Flags and places are told in words instead of being drawn.
    text_only: bool = False
    # Those of `countries` that can be got right without knowing them. They count in the score only.
    given_away: tuple[str, ...] = ()
    # Where `shown` is a skill and no facet: the figure, or the town to set out from.
    about: str = ""
    # A teacher's own. Its `options` are texts, and `countries` holds one name that is no place's.
    own: OwnQuestion | None = None

    @property
    def is_on_facts(self) -> bool:
        """Only these count towards mastery."""
        return self.shown in FACETS

    @property
    def is_skill(self) -> bool:
        return not self.is_on_facts and not self.own

    def to_json(self) -> dict[str, Any]:
        return {
            "form": self.form,
            "shown": self.shown,
            "asked": self.asked,
            "countries": list(self.countries),
            "options": list(self.options),
            "area": self.area,
            "text_only": self.text_only,
            "given_away": list(self.given_away),
            "about": self.about,
            **({"own": self.own.to_json()} if self.own else {}),
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Question":
        codes = {key: tuple(stored.get(key, ())) for key in ("countries", "options", "given_away")}
        own = OwnQuestion.from_json(stored["own"]) if "own" in stored else None
        return cls(**{**stored, **codes, "own": own})
