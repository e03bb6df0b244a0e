"""A pupil's one tap on a piece of homework."""

from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from classrooms.access import for_pupils
from classrooms.models.assignments import GOAL, Assignment, given_to
from classrooms.models.people import User
from games.experience import games_played
from games.models import Status, Table
from games.registry import REGISTRY
from games.tables.opening import SeatPlan, open_table
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from quizzes.rounds import start_round


@require_POST
@for_pupils
def start(request: HttpRequest, pupil: User, assignment_id: int) -> HttpResponse:
    assignment = get_object_or_404(given_to(pupil), pk=assignment_id)
    if assignment.activity in REGISTRY:
        return redirect(_table_for(pupil, assignment))
    return redirect(round_for(pupil, assignment))


def round_for(pupil: User, assignment: Assignment, seed: int | None = None) -> Round:
    """The unfinished round for a quiz or a goal, or a new one."""
    begin = start_practice if assignment.activity == GOAL else start_round
    return begin(pupil, assignment.countries, **_asking(assignment), assignment=assignment, seed=seed)


def try_as_a_pupil(teacher: User, assignment: Assignment) -> Round | Table:
    """The same round or game, as her own. The homework need not be saved."""
    if game := REGISTRY.get(assignment.activity):
        return open_table(
            teacher, game.key, game.options_for(assignment.countries), [teacher, "easy"], starter=0
        )
    begin = start_practice if assignment.activity == GOAL else start_round
    return begin(teacher, assignment.countries, **_asking(assignment))


def _asking(assignment: Assignment) -> dict[str, Any]:
    return {name: value for name, value in assignment.options.items() if name != "question_set"}


@transaction.atomic
def _table_for(pupil: User, assignment: Assignment) -> Table:
    # A double tap waits here, and then finds the first tap's table.
    User.objects.select_for_update(no_key=True).get(pk=pupil.pk)
    if table := Table.objects.filter(
        assignment=assignment, players__user=pupil, status=Status.PLAYING
    ).first():
        return table
    game = assignment.activity
    guided = game not in games_played(pupil)
    options = REGISTRY[game].options_for(assignment.countries)
    seats: list[SeatPlan] = [pupil, "easy" if guided else "medium"]
    return open_table(pupil, game, options, seats, assignment, starter=0, guided=guided)
