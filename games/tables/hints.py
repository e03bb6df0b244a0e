"""Advice for someone who plays against bots alone."""

from django.utils.translation import gettext as _

from classrooms.models.people import User
from games.bots import advise, observe
from games.bots.advice import Advice
from games.registry import REGISTRY
from games.tables.changes import changing
from games.tables.play import Stale, check_turn
from games.tables.state import TableState
from web.refusal import Refusal


def allows_hints(table: TableState) -> bool:
    return sum(not seat.is_bot for seat in table.seats) == 1


def pointer_for(table: TableState, seat: int) -> Advice | None:
    """Shows a beginner who may not read what to tap, until that has given a point."""
    is_taught = (
        table.is_guided_by_pictures and REGISTRY[table.game].begins_with_pictures and allows_hints(table)
    )
    if not (is_taught and table.played) or table.played.scores()[seat]:
        return None
    # The hard bot holds back from new cards, which would teach nothing.
    return advise(observe(table.played, seat), "medium", table.id)


def give_hint(table: TableState, user: User) -> None:
    played = check_turn(table, user)
    if not allows_hints(table):
        raise Refusal(_("Hints are only for games against bots."), "no_hints")
    assert table.to_move is not None
    advice = advise(observe(played, table.to_move), REGISTRY[table.game].hint_level, table.id)
    with changing(table.key) as stored:
        if stored.version != table.version:
            raise Stale
        stored.hint = {"move": advice.move, "reason": advice.reason, "params": dict(advice.params)}
