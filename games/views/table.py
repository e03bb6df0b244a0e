"""A table's own address: the waiting room before the deal, and the game after it."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from classrooms.access import for_players
from classrooms.guests import player_or_new_guest
from classrooms.models.people import User
from games.climbing import standing_of
from games.decks import needs_no_reading
from games.engine import expected_minutes
from games.frames.cards import second_names
from games.friends import challenges
from games.friends.settings import allowed_in
from games.models import Status, Table
from games.registry import REGISTRY
from games.tables import access, opening, rematch, seating, signals, state
from games.tables.state import TableState
from games.wording import BOT_LEVEL_NAMES
from learning.support import needs_of
from web.addresses import shareable_address
from web.forms import number_in
from web.refusal import Refusal


@require_safe
def table(request: HttpRequest, key: str) -> HttpResponse:
    now, user = state.load(key), request.user
    if access.may_join(user, now):
        return _waiting_room(request, now)
    if not isinstance(user, User) and now.classroom_id:
        return redirect_to_login(request.path)
    if not isinstance(user, User) or (now.seat_of(user.pk) is None and not access.may_watch(user, now)):
        if access.is_invited(user, now):
            return render(request, "games/too_late.html", status=404)
        raise Http404
    if not now.played:
        return (
            _waiting_room(request, now)
            if now.status == Status.OPEN
            else render(request, "games/too_late.html")
        )
    stored = Table.objects.get(pk=now.id)
    has_company = now.seat_of(user.pk) is not None and sum(len(seat.sitters) for seat in now.seats) > 1
    may_react = has_company and allowed_in(now.classroom_id or user.classroom_id).reactions
    context = {
        "reactions": signals.REACTIONS if may_react else {},
        "speaks": now.is_guided_by_pictures,
        "table": stored,
        "game": REGISTRY[now.game],
        "feed_url": reverse("games:feed", args=[key]),
        "guided": stored.guided,
        "second_names": second_names(stored.options.get("countries", ()), needs_of(user).home_language),
        "leave_url": reverse(
            "parents:index" if now.is_at_home else "home:index" if now.in_lesson else "games:lobby"
        ),
    }
    return render(request, "games/table.html", context)


@require_POST
def sit(request: HttpRequest, key: str) -> HttpResponse:
    if not access.is_invited(request.user, state.load(key)):
        raise Http404
    seating.sit(key, player_or_new_guest(request), number_in(request.POST, "seat"))
    return redirect("games:table", key)


@require_POST
@for_players
def start(request: HttpRequest, user: User, key: str) -> HttpResponse:
    now = _own_table(user, key)
    if now.status == Status.OPEN:
        if not _may_start(user, now):
            raise Refusal(_("Only the one who made the table can start before it is full."), "not_host")
        starter = number_in(request.POST, "starter")
        opening.start(key, starter if starter in range(len(now.seats)) else None)
    return redirect("games:table", key)


@require_POST
@for_players
def leave(request: HttpRequest, user: User, key: str) -> HttpResponse:
    now = _own_table(user, key)
    seating.leave(key, user)
    if now.status == Status.PLAYING and state.load(key).status == Status.CLOSED:
        messages.success(request, _("The game is ended. You find it under “Finished games”."))
    elif now.status == Status.PLAYING:
        messages.success(request, _("You have left the game. It goes on without you."))
    return redirect("games:lobby" if now.status == Status.OPEN else "games:mine")


@require_safe
@for_players
def what_next(request: HttpRequest, user: User, key: str) -> HttpResponse:
    """A part of the result, which a frame cannot hold since it needs the database."""
    stored = get_object_or_404(Table, key=key, players__user=user, status=Status.OVER)
    game = REGISTRY[stored.game]
    is_alone = stored.players.count() == 1 and not stored.one_device and not stored.in_lesson
    on_ladder = is_alone and (stored.opponent or stored.guided)
    context = {
        "table": stored,
        "game": game,
        "standing": standing_of(user, game) if on_ladder and not needs_no_reading(stored.options) else None,
        "can_challenge": challenges.can_be_sent(stored, user),
        "challenges": challenges.challenges_of(user, stored),
    }
    return render(request, "games/parts/what_next.html", context)


def _waiting_room(request: HttpRequest, now: TableState) -> HttpResponse:
    user, stored = request.user, Table.objects.get(pk=now.id)
    own_seat = now.seat_of(user.pk) if isinstance(user, User) else None
    room = stored.people_per_seat
    context = {
        "table": stored,
        "game_name": REGISTRY[now.game].name,
        "seats": [
            {
                "seat": seat,
                "is_own": index == own_seat,
                "has_room": len(seat.sitters) < room,
                "level": BOT_LEVEL_NAMES.get(seat.bot_level, ""),
            }
            for index, seat in enumerate(now.seats)
        ],
        "is_seated": own_seat is not None,
        "still_asked": rematch.still_asked(stored) if own_seat is not None else [],
        "is_alone": sum(len(seat.sitters) for seat in now.seats) == 1,
        "has_room": any(len(seat.sitters) < room for seat in now.seats),
        "may_start": isinstance(user, User) and own_seat is not None and _may_start(user, now),
        "minutes": expected_minutes(now.game, len(now.seats), stored.options),
        "invitation": shareable_address(request, stored.get_absolute_url()),
    }
    return render(request, "games/waiting_room.html", context)


def _own_table(user: User, key: str) -> TableState:
    now = state.load(key)
    if now.seat_of(user.pk) is None:
        raise Http404
    return now


def _may_start(user: User, now: TableState) -> bool:
    """The host, or anyone who sits there once the table is full or the host's page has gone."""
    host_id = Table.objects.filter(pk=now.id).values_list("host", flat=True).first()
    host_is_here = any(
        one.user_id == host_id and one.is_present for seat in now.seats for one in seat.sitters
    )
    return host_id == user.pk or not host_is_here or all(seat.sitters for seat in now.seats)
