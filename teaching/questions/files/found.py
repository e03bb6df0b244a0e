"""What a file gave, and what it did not."""

import html
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from classrooms.rosters.names import tidy
from quizzes.questions.own.content import OwnQuestion
from teaching.questions.checks import checked
from web.refusal import Refusal

_TAG = re.compile(r"</?([a-z][a-z0-9]*)(?:\s[^<>]*=[^<>]*|\s*/)?>", re.IGNORECASE)
_BREAKING = ("br", "p", "div", "li", "td", "tr")
_MEDIA = ("img", "audio", "video", "iframe", "svg")
_QUOTED_LETTERS = 50


class Skipped(NamedTuple):
    line: int
    text: str
    reason: str


@dataclass
class Found:
    questions: list[OwnQuestion] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # Either column could be the question.
    is_two_columns: bool = False

    def take(self, line: int, text: str, read: Callable[[], OwnQuestion]) -> None:
        """`read` raises Refusal with the reason why it cannot be used."""
        try:
            own = checked(read())
        except Refusal as refusal:
            return self.skip(line, text, refusal.message)
        if own in self.questions:
            return self.skip(line, text, _("The same question stands further up."))
        return self.questions.append(own)

    def skip(self, line: int, text: str, reason: str) -> None:
        self.skipped.append(Skipped(line, Truncator(tidy(text)).chars(_QUOTED_LETTERS), reason))


def plain(text: str) -> str:
    """Without formatting. "a < b" stays as it is."""
    if any(name.lower() in _MEDIA for name in _TAG.findall(text)):
        raise Refusal(_("It has a picture, a sound or a film, which the file does not bring along."))
    return tidy(html.unescape(_TAG.sub(lambda tag: " " if tag[1].lower() in _BREAKING else "", text)))
