"""Questions with their keys, as a teacher reads through them."""

from collections.abc import Iterable
from dataclasses import dataclass

from learning.wording import language
from quizzes.questions.own.content import OwnQuestion
from quizzes.questions.own.showing import key_in_words
from teaching.questions.forms import KIND_NAMES


@dataclass(frozen=True)
class Listed:
    own: OwnQuestion
    kind: str
    key: str


def listed(own: Iterable[OwnQuestion]) -> list[Listed]:
    return [Listed(each, str(KIND_NAMES[each.kind]), key_in_words(each, language())) for each in own]
