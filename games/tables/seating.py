"""Sitting down at a table, and leaving it."""

from collections import Counter

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.people import User
from games.models import UNFINISHED, Cover, Status, Table
from games.tables import bot_turns, state
from games.tables.changes import changing
from games.tables.opening import add_player
from learning import evidence
from web.refusal import Refusal


def sit(key: str, user: User, seat: int | None = None) -> None:
    """Take or change a seat at an open table: the one named, or the emptiest."""
    with changing(key) as table:
        if table.status != Status.OPEN:
            if table.players.filter(user=user).exists():
                return
            raise Refusal(_("This game has already started."), "started")
        if seat is None and table.players.filter(user=user).exists():
            return
        table.players.filter(user=user).delete()
        add_player(table, user, _free_seat(table, seat, room=table.people_per_seat))
        table.waiting_since = timezone.now()


def seat_latecomer(key: str, user: User, seat: int | None = None) -> None:
    """Put someone into a running game: in a bot's seat, or in the one named if it has room."""
    with changing(key) as table:
        if table.status != Status.PLAYING:
            raise Refusal(_("The game is over."), "game_over")
        if not table.players.filter(user=user).exists():
            room = 1 if seat is None else table.people_per_seat
            add_player(table, user, _free_seat(table, seat, room))
            evidence.begin_attempt([user], table.source, table.game, table.assignment)


def unseat(key: str, user: User) -> None:
    """Take someone out of a running game. Their seat is left to a team-mate or a bot."""
    with changing(key) as table:
        table.players.filter(user=user).delete()
        evidence.withdraw_attempt(user, table.source)
    bot_turns.wake(state.load(key))


def leave(key: str, user: User) -> None:
    """A bot plays on for the others, also those who have only paused. The last to leave closes the table."""
    with changing(key) as table:
        if table.status == Status.OPEN:
            table.players.filter(user=user).delete()
            if table.host == user:
                table.host = User.objects.filter(players__table=table).order_by("players").first()
        elif table.status == Status.PLAYING:
            table.players.filter(user=user).update(cover=Cover.IDLE if table.in_lesson else Cover.LEFT)
        staying = table.players.exclude(cover=Cover.LEFT)
        if not table.in_lesson and not staying.exists():
            _close(table)
        elif not table.in_lesson and not staying.filter(cover="").exists():
            # Or the bots would play the game out before anyone is back.
            staying.update(cover="")
    bot_turns.wake(state.load(key))


def close(key: str) -> None:
    """Stop a table that has not reached its end. What was placed there still counts as evidence."""
    with changing(key) as table:
        _close(table)


def _close(table: Table) -> None:
    if table.status in UNFINISHED:
        table.status, table.paused = Status.CLOSED, False
        evidence.unseal(table.source)


def _free_seat(table: Table, wanted: int | None, room: int) -> int:
    taken = Counter(table.players.values_list("seat", flat=True))
    free = [seat for seat in range(len(table.bot_levels)) if taken[seat] < room]
    if not free:
        raise Refusal(_("This table is full."), "full")
    if wanted is None:
        return min(free, key=taken.__getitem__)
    if wanted not in free:
        raise Refusal(_("Someone else took that seat."), "seat_taken")
    return wanted
