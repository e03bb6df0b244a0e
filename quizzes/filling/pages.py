"""What a map's two pages show: while it is being filled, and afterwards."""

from typing import Any

from geography.grouping import by_collection
from learning.scores import Score
from learning.support import needs_of
from quizzes.filling.bests import best_for, medal_for
from quizzes.filling.board import board_of, legend, levels_of
from quizzes.filling.feed import fill_frame
from quizzes.filling.starting import go_on_by_names
from quizzes.models.rounds import Round
from quizzes.questions.run import Run
from quizzes.summary import Summary


def while_filling(round_: Round) -> dict[str, Any]:
    needs = needs_of(round_.user)
    if needs.no_typing and round_.options["way"] == "typing":
        go_on_by_names(round_)
    board = board_of(round_, needs)
    return {"round": round_, "board": board, "frame": fill_frame(round_), "best": best_for(round_)}


def when_filled(round_: Round, summary: Summary) -> dict[str, Any]:
    levels = levels_of(Run.from_json(round_.run))
    return {
        "medal": ""
        if round_.is_of_mistakes or not summary.right
        else medal_for(Score(summary.right, summary.total)),
        "best": best_for(round_),
        "legend": legend(),
        "filled": [{code: levels[code] for code in codes} for codes in by_collection(levels).values()],
    }
