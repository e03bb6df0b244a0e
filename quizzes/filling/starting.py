from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from django.utils.translation import gettext as _

from classrooms.models.people import User
from geography.grouping import by_collection
from learning.support import needs_of
from quizzes.models.rounds import Round
from quizzes.questions import Question
from quizzes.questions.fairness import can_ask, needs_options
from quizzes.questions.giveaways import FEWEST_POSSIBLE
from quizzes.questions.module import Direction
from quizzes.questions.run import Run
from quizzes.rounds import open_round
from web.refusal import Refusal

WAYS = ("names", "flags", "typing")
_BY_FLAG = Direction("flag", "map")


def start_filling(
    user: User, countries: Iterable[str], way: str = "names", *, clock: bool = False, seed: int | None = None
) -> Round:
    """A new map to fill, or the unfinished one that is just like it."""
    if way not in WAYS:
        raise Refusal(_("A map is filled by names, by flags or by typing."))
    codes = list(dict.fromkeys(countries))
    return _open(user, codes, codes, {"way": way, "clock": clock}, Random(seed))


def start_on_the_missed(finished: Round) -> Round:
    missed = [mark.country for _question, mark in Run.from_json(finished.run).first_tries if not mark.correct]
    if not missed:
        raise Refusal(_("There were no mistakes in that round."))
    options = {**finished.options, "after": finished.key}
    return _open(finished.user, finished.countries, missed, options, Random())


def go_on_by_names(round_: Round) -> None:
    """For a map that was begun by typing, before the pupil got support."""
    run = Run.from_json(round_.run)
    waiting = [
        replace(step, question=replace(step.question, form="map", shown="country", asked="map"))
        for step in run.waiting
    ]
    round_.run, round_.options = Run(run.done, tuple(waiting)).to_json(), {**round_.options, "way": "names"}
    Round.objects.filter(pk=round_.pk, answered=round_.answered).update(
        run=round_.run, options=round_.options
    )


def _open(user: User, shown: list[str], asked: list[str], options: dict[str, Any], random: Random) -> Round:
    if options["way"] == "typing" and needs_of(user).no_typing:
        options = {**options, "way": "names"}
    questions = [
        question
        for codes in by_collection(asked).values()
        for question in _one_map(random.sample(codes, len(codes)), options["way"])
    ]
    return open_round(user, Round.Kind.FILL, shown, options, questions)


def _one_map(codes: Sequence[str], way: str) -> list[Question]:
    """The last places are the ones that are left over."""
    return [
        Question(
            *_asking(code, way), (code,), given_away=(code,) if len(codes) - at < FEWEST_POSSIBLE else ()
        )
        for at, code in enumerate(codes)
    ]


def _asking(code: str, way: str) -> tuple[str, str, str]:
    """The form, and what is shown and asked. A flag that has a twin, or is a map, gives way to the name."""
    if way == "typing":
        return "typed", "map", "country"
    is_fair = can_ask(code, _BY_FLAG, "map") and not needs_options(code, _BY_FLAG, "map", text_only=False)
    return "map", "flag" if way == "flags" and is_fair else "country", "map"
