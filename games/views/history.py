"""My games: unfinished ones to resume, and finished ones to step through and download."""

import json
from itertools import islice

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from classrooms.access import for_players
from classrooms.models.people import User
from games.engine import Playthrough
from games.models import Status
from games.registry import REGISTRY
from games.tables import listing
from games.tables.access import visible_table
from games.tables.frame import replay_frame
from games.tables.state import TableState
from web.downloads import download
from web.forms import number_in


@require_safe
@for_players
def my_games(request: HttpRequest, user: User) -> HttpResponse:
    skip = number_in(request.GET, "skip") or 0
    finished = listing.finished_tables(user, skip)
    context = {
        "unfinished": listing.unfinished_tables(user),
        "finished": finished,
        "older": skip + len(finished) if len(finished) == listing.MOST_LISTED else None,
    }
    return render(request, "games/my_games.html", context)


@require_safe
@for_players
def replay(request: HttpRequest, user: User, key: str) -> HttpResponse:
    table, played = _ended_game(user, key)
    context = {
        "table": table,
        "game": REGISTRY[table.game],
        "leave_url": reverse("games:lobby"),
        "steps": len(played.moves) + 1,
        "step_url": reverse("games:step", args=[key]),
        "record_url": reverse("games:record", args=[key]),
    }
    return render(request, "games/replay.html", context)


@require_safe
@for_players
def step(request: HttpRequest, user: User, key: str) -> HttpResponse:
    table, played = _ended_game(user, key)
    number = min(number_in(request.GET, "step") or 0, len(played.moves))
    then = next(islice(Playthrough.steps(played.to_record()), number, None))
    return JsonResponse(replay_frame(table, table.seat_of(user.pk), number, then))


@require_safe
@for_players
def record(request: HttpRequest, user: User, key: str) -> HttpResponse:
    table, played = _ended_game(user, key)
    line = json.dumps(played.to_record()) + "\n"
    return download(f"{table.game} {table.waiting_since:%Y-%m-%d} {key[:4]}", "json", line.encode())


def _ended_game(user: User, key: str) -> tuple[TableState, Playthrough]:
    """A running game's record holds every hidden card, and is never served."""
    table = visible_table(user, key)
    if table.status not in (Status.OVER, Status.CLOSED) or not table.played:
        raise Http404
    return table, table.played
