"""Unfinished rounds as the buttons that lead back into them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from quizzes.choosing import READY_MADE, SKILL_QUIZZES
from quizzes.forms import FORM_NAMES
from quizzes.models.rounds import Round
from quizzes.questions.run import Run


@dataclass(frozen=True)
class GoingOn:
    url: str
    title: str
    how: str
    left: int


def ways_to_go_on(rounds: Iterable[Round]) -> list[GoingOn]:
    return [
        GoingOn(
            url=round_.get_absolute_url(),
            title=round_.title,
            how=_how(round_.options),
            left=Run.from_json(round_.run).left,
        )
        for round_ in rounds
    ]


def _how(options: dict[str, Any]) -> str:
    """The name of the tile that began it, or else its form."""
    if "way" in options:
        return {"names": _("By names"), "flags": _("By flags"), "typing": _("By typing")}[options["way"]]
    if "own" in options:
        return ""
    if options.get("shown") in SKILL_QUIZZES:
        return str(SKILL_QUIZZES[options["shown"]].name)
    asking = [options.get(key) for key in ("shown", "asked", "form")]
    for tile in READY_MADE.values():
        if asking == [tile.module.shown, tile.module.asked, tile.module.form]:
            return str(tile.name)
    return str(FORM_NAMES.get(options.get("form", ""), ""))
