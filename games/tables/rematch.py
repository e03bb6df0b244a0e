from django.utils.translation import gettext as _

from classrooms.models.people import User
from games.models import UNFINISHED, Status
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
        if table.rematch and table.rematch.status in UNFINISHED:
            seating.sit(table.rematch.key, user)
            return
        own_seat = table.players.get(user=user).seat
        alone = table.players.count() == 1
        seats: list[SeatPlan] = [level if alone else None for level in table.bot_levels]
        seats[own_seat] = user
        table.rematch = open_table(
            user,
            table.game,
            table.options,
            seats,
            level=table.bot_levels[own_seat],
            classroom=table.classroom,
            teams=table.teams,
        )
