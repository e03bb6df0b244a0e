"""Opening a table, and dealing the cards."""

import secrets
from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.assignments import Assignment
from classrooms.models.people import User
from games.engine import Options, Playthrough, RefusedSetup, Shuffle, secure_shuffle
from games.models import UNFINISHED, Player, Status, Table
from games.registry import REGISTRY
from games.tables import bot_turns, state
from games.tables.changes import changing
from games.tables.names import alias_at
from games.wording import refusal_for
from learning import evidence
from web.limits import Limit
from web.refusal import Refusal

MOST_UNFINISHED_TABLES = 30
NEW_TABLES = Limit("tables", count=60, seconds=600)

# A person, a team, a bot's level, or None for a seat that waits for someone.
SeatPlan = User | Sequence[User] | str | None


def open_table(
    host: User,
    game: str,
    options: Options,
    seats: Sequence[SeatPlan],
    assignment: Assignment | None = None,
    *,
    level: str = "medium",
    starter: int | None = None,
    shuffle: Shuffle = secure_shuffle,
    **fields: Any,
) -> Table:
    """Make a table, and start it unless a seat waits. Raises Refusal.

    `level` is for bots that fill or cover a seat; `fields` are further fields of the Table.
    """
    try:
        options = REGISTRY[game].rules.check_setup(len(seats), options)
    except RefusedSetup as error:
        raise refusal_for(error) from error
    fields["in_lesson"] = bool(fields.get("lesson"))
    if not fields["in_lesson"]:
        _check_room_for_more(host)
    if fields.get("one_device"):
        fields["cover_after"] = None
    fields.setdefault("classroom", host.classroom)
    levels = [seat if isinstance(seat, str) else level for seat in seats]
    with transaction.atomic():
        table = Table.objects.create(
            host=host, game=game, options=options, bot_levels=levels, assignment=assignment, **fields
        )
        for index, seat in enumerate(seats):
            if seat is not None and not isinstance(seat, str):
                for user in [seat] if isinstance(seat, User) else seat:
                    add_player(table, user, index)
        return table if None in seats else start(table.key, starter, shuffle)


def add_player(table: Table, user: User, seat: int) -> None:
    Player.objects.create(table=table, user=user, seat=seat, alias=alias_at(table, user))


def start(key: str, starter: int | None = None, shuffle: Shuffle = secure_shuffle) -> Table:
    """Deal, with bots in the empty seats. The starter is drawn unless one is named."""
    with changing(key) as table:
        if table.status == Status.OPEN:
            seat_count = len(table.bot_levels)
            _rotate(table, secrets.randbelow(seat_count) if starter is None else starter)
            played = Playthrough.begin(table.game, seat_count, table.options, shuffle)
            table.record = played.to_record()
            table.event_counts = [[table.version + 1, len(played.history)]]
            table.status = Status.PLAYING
            table.waiting_since = timezone.now()
            evidence.seal(table.source)
            if not table.is_at_home:
                players = User.objects.filter(players__table=table)
                evidence.begin_attempt(players, table.source, table.game, table.assignment)
    bot_turns.wake(state.load(key))
    return table


def _rotate(table: Table, starter: int) -> None:
    """Seat 0 starts every game, so the table is turned until the starter sits there."""
    table.bot_levels = table.bot_levels[starter:] + table.bot_levels[:starter]
    for player in table.players.all():
        player.seat = (player.seat - starter) % len(table.bot_levels)
        player.save(update_fields=["seat"])


def _check_room_for_more(host: User) -> None:
    unfinished = Table.objects.filter(host=host, players__user=host, lesson=None, status__in=UNFINISHED)
    if unfinished.count() >= MOST_UNFINISHED_TABLES:
        message = _("You have %(count)d unfinished games. Finish or leave one under “My games” first.")
        raise Refusal(message % {"count": MOST_UNFINISHED_TABLES}, "too_many_tables")
    NEW_TABLES.spend(host.pk)
