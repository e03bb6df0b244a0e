"""Unfinished rounds as the buttons that lead back into them."""

from collections.abc import Iterable
from dataclasses import dataclass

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
            how=str(FORM_NAMES.get(round_.options.get("form"), "")),
            left=Run.from_json(round_.run).left,
        )
        for round_ in rounds
    ]
