"""Playing again with the same people, in the same teams."""

from contextlib import suppress

from django.utils.translation import gettext as _

from classrooms.models.people import User
from games.climbing import options_against
from games.friends.settings import require
from games.models import Challenge, Status, Table
from games.registry import REGISTRY
from games.tables import seating, state
from games.tables.access import is_invited
from games.tables.changes import changing
from games.tables.opening import SeatPlan, open_table
from web.refusal import Refusal


def ask_for_rematch(key: str, user: User) -> None:
    """The first to ask opens a table like this one, and the others who ask are seated there."""
    with changing(key) as table:
        if table.status != Status.OVER or table.in_lesson or not is_invited(user, state.load(key)):
            raise Refusal(_("There can be no rematch now."), "no_rematch")
        if not (table.rematch and _join(table.rematch, table, user)):
            table.rematch = _open_like(table, user)


def still_asked(rematch: Table) -> list[str]:
    """The names of those from the game before who have not sat down at its rematch."""
    seated = set(rematch.players.values_list("user", flat=True))
    return [
        sitter.name
        for before in state.load_all(rematch=rematch)
        for seat in before.seats
        for sitter in seat.sitters
        if sitter.user_id not in seated
    ]


def _join(rematch: Table, before: Table, user: User) -> bool:
    """Beside the old partner or in the old seat, or else anywhere. A latecomer takes over from a bot."""
    if rematch.status not in (Status.OPEN, Status.PLAYING):
        return False
    if rematch.players.filter(user=user).exists():
        return True
    old_seat = before.players.get(user=user).seat
    partner = rematch.players.filter(user__in=before.players.filter(seat=old_seat).values("user")).first()
    is_open = rematch.status == Status.OPEN
    # The deal turns the table, so after it an old seat's number means nothing.
    wanted = partner.seat if partner else old_seat if is_open else None
    for seat in (wanted, None):
        with suppress(Refusal):
            (seating.sit if is_open else seating.seat_latecomer)(rematch.key, user, seat)
            return True
    return False


def _open_like(table: Table, user: User) -> Table:
    if table.one_device and not table.is_at_home:
        require(user.classroom_id, "one_device")
    own_seat = table.players.get(user=user).seat
    alone = table.players.count() == 1
    seats: list[SeatPlan] = [level if alone else None for level in table.bot_levels]
    seats[own_seat] = user
    # A challenge moves nobody on the ladder, but the next game against its bot does.
    challenged = Challenge.objects.filter(answer=table).values_list("table__opponent", flat=True)
    opponent = table.opponent or challenged.first() or ""
    return open_table(
        user,
        table.game,
        options_against(opponent, user, REGISTRY[table.game]) if opponent else table.options,
        seats,
        level=table.bot_levels[own_seat],
        classroom=table.classroom,
        teams=table.teams,
        opponent=opponent,
        one_device=table.one_device,
        is_at_home=table.is_at_home,
    )
