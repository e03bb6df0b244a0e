"""The part of My world that keeps itself fresh: homework, tables to join, and things to go on with."""

import hashlib
from dataclasses import dataclass
from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh

from classrooms.models.assignments import GOAL
from classrooms.models.people import User
from games.models import Table
from games.tables import listing
from quizzes.forms import SKILL_NAMES
from quizzes.going_on import GoingOn, ways_to_go_on
from quizzes.rounds import begun_rounds
from teaching.exams.timing import parts_now
from teaching.homework.activities import activity_named, due_in_words, facets_in_words
from teaching.homework.estimates import minutes_for
from teaching.homework.standings import Standing, Status, standings_of

_MOST_RESUMED = 2
_MOST_ROUNDS = 3
_DONE_IS_SHOWN = timedelta(days=1)


@dataclass(frozen=True)
class HomeworkCard:
    id: int
    title: str
    note: str
    minutes: int
    kind: str
    icon: str
    due: str
    status: Status
    started: bool
    facts_reached: int
    facts_wanted: int


@dataclass(frozen=True)
class TestCard:
    key: str
    title: str
    is_open: bool


@dataclass(frozen=True)
class ToDo:
    tests: list[TestCard]
    homework: list[HomeworkCard]
    open_tables: list[listing.Listed]
    own_tables: list[listing.Listed]
    rounds: list[GoingOn]

    @property
    def version(self) -> str:
        return hashlib.blake2s(repr(self).encode(), digest_size=8).hexdigest()


def to_do_for(player: User) -> ToDo:
    recently = timezone.now() - _DONE_IS_SHOWN
    standings = standings_of(player) if player.is_pupil else []
    shown = [each for each in standings if not each.done_at or each.done_at > recently]
    parts = parts_now(player) if player.is_pupil else []
    # What can still be done in time comes first, so that old debts do not bury it.
    shown.sort(key=lambda each: (each.status == Status.DONE, each.status == Status.LATE))
    # Homework's own button resumes its table.
    homework_tables = Table.objects.filter(
        players__user=player, assignment__in=[each.assignment for each in shown]
    )
    taken = set(homework_tables.values_list("key", flat=True))
    own_tables = [table for table in listing.unfinished_tables(player) if table.key not in taken]
    return ToDo(
        tests=[TestCard(part.exam.key, part.exam.title, part.is_open) for part in parts],
        homework=[card_for(standing) for standing in shown],
        open_tables=listing.open_tables(player),
        own_tables=own_tables[:_MOST_RESUMED],
        rounds=ways_to_go_on(begun_rounds(player).filter(assignment=None)[:_MOST_ROUNDS]),
    )


@require_safe
def refresh(request: HttpRequest) -> HttpResponse:
    """Sends nothing while the page is up to date, so no tap or focus is lost to a redraw."""
    if not isinstance(request.user, User) or request.user.leads_lessons:
        return HttpResponseClientRefresh()
    to_do = to_do_for(request.user)
    if request.GET.get("seen") == to_do.version:
        return HttpResponse(status=204)
    return render(request, "home/parts/to_do.html", {"to_do": to_do})


def card_for(standing: Standing) -> HomeworkCard:
    assignment, activity = standing.assignment, activity_named(standing.assignment.activity)
    return HomeworkCard(
        id=assignment.pk,
        title=assignment.title,
        note=assignment.note,
        minutes=minutes_for(assignment),
        kind=facets_in_words(assignment).capitalize()
        if assignment.activity == GOAL
        else str(SKILL_NAMES.get(assignment.options.get("shown"), activity.name)),
        icon=activity.icon,
        due=due_in_words(assignment),
        status=standing.status,
        started=standing.started,
        facts_reached=standing.facts_reached,
        facts_wanted=standing.facts_wanted,
    )
