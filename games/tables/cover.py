"""A bot plays for someone who keeps the others waiting, and hands the seat back."""

from datetime import timedelta

from django.db import connection
from django.utils import timezone
from django.utils.translation import gettext as _

from games.models import UNFINISHED, Cover, Status, Table
from games.tables import bot_turns, state
from games.tables.changes import changing
from games.tables.state import TableState
from learning.support import needs_by_pupil
from web.refusal import Refusal

# Someone whose page is open may just be thinking, and gets this many times as long.
_PATIENCE_WITH_THE_PRESENT = 3
# Outside lessons, the others may ask for a bot after this share of the wait for someone who is gone.
_SHARE_BEFORE_ASKING = 0.5
_PRESENCE_PRECISION = timedelta(seconds=8)


def set_cover(key: str, user_ids: list[int], cover: str) -> TableState:
    """Let a bot play for these people or, with an empty `cover`, give them their seats back."""
    with changing(key) as table:
        if table.players.filter(user__in=user_ids).exclude(cover=cover).update(cover=cover) and not cover:
            table.waiting_since = timezone.now()
    changed = state.load(key)
    bot_turns.wake(changed)
    return changed


def step_away(key: str, user_id: int) -> TableState:
    """Someone leaves the page on purpose. If others play on, they need not wait to see that."""
    with changing(key) as table:
        playing = table.players.filter(cover="")
        may_cover = table.status == Status.PLAYING and table.cover_after is not None
        if may_cover and playing.exclude(user=user_id).exists():
            playing.filter(user=user_id).update(cover=Cover.AWAY)
    changed = state.load(key)
    bot_turns.wake(changed)
    return changed


def note_presence(table: TableState, user_id: int) -> TableState:
    """Someone's page has been heard from."""
    sitter = next((one for seat in table.seats for one in seat.sitters if one.user_id == user_id), None)
    if not sitter or table.status not in UNFINISHED:
        return table
    now = timezone.now()
    if now - sitter.seen_at > _PRESENCE_PRECISION:
        with connection.cursor() as cursor:
            cursor.execute(
                "UPDATE games_player SET seen_at = %s WHERE table_id = %s AND user_id = %s",
                [connection.ops.adapt_datetimefield_value(now), table.id, user_id],
            )
    if sitter.cover == Cover.AWAY:
        return set_cover(table.key, [user_id], "")
    if sitter.is_present or table.status == Status.OPEN:
        return table
    # The wifi or the server may have been down for all, so the others get their full wait from now.
    Table.objects.filter(pk=table.id).update(waiting_since=now)
    return state.load(table.key)


def seconds_until_cover(table: TableState) -> float | None:
    """When a bot would take the turn that is awaited; None if it never would."""
    if table.to_move is None or table.paused or table.cover_after is None or table.waits_for_bot:
        return None
    awaited = table.seats[table.to_move]
    told_to_finish = table.played is not None and table.played.finish_at is not None
    someone_waits = any(
        seat is not awaited and not seat.bot_plays and seat.is_present for seat in table.seats
    )
    if not someone_waits and not told_to_finish:
        return None
    wait = table.cover_after * (
        _PATIENCE_WITH_THE_PRESENT if awaited.is_present and not told_to_finish else 1
    )
    return wait - (timezone.now() - table.waiting_since).total_seconds()


def wait_seen_from(table: TableState, seat: int | None) -> dict[str, int] | None:
    """For a seat that waits for a person: the seconds so far, and when a bot may be asked for and comes.

    It is the same whatever support that person has, which is none of the others' business.
    """
    if seat in (None, table.to_move) or table.to_move is None or table.cover_after is None:
        return None
    if table.paused or table.waits_for_bot:
        return None
    patience = _PATIENCE_WITH_THE_PRESENT if table.seats[table.to_move].is_present else 1
    told_to_finish = table.played is not None and table.played.finish_at is not None
    return {
        "waited": int((timezone.now() - table.waiting_since).total_seconds()),
        "may_ask_at": int(table.cover_after * (1 if table.in_lesson else _SHARE_BEFORE_ASKING)),
        "bot_at": table.cover_after * (1 if told_to_finish else patience),
    }


def let_a_bot_play(table: TableState, user_id: int) -> TableState:
    """Someone who has waited long enough asks for a bot in the awaited seat."""
    wait = wait_seen_from(table, table.seat_of(user_id))
    if not wait or table.to_move is None:
        raise Refusal(_("You are not waiting for anyone now."), "not_waiting")
    awaited = table.seats[table.to_move]
    user_ids = [sitter.user_id for sitter in awaited.sitters if not sitter.cover]
    has_support = awaited.is_present and any(
        needs.seconds_for(wait["bot_at"]) != wait["bot_at"] for needs in needs_by_pupil(user_ids).values()
    )
    if wait["waited"] < wait["may_ask_at"] or has_support:
        raise Refusal(_("Give %(name)s a little more time.") % {"name": awaited.name}, "too_soon")
    return set_cover(table.key, user_ids, Cover.IDLE if awaited.is_present else Cover.AWAY)


def keep_going(table: TableState) -> TableState:
    """Cover a seat that is overdue, and restart a bot's turn that a crash may have lost."""
    left = seconds_until_cover(table)
    if left is not None and left <= 0 and table.to_move is not None:
        awaited = table.seats[table.to_move]
        if _has_time_left(
            table, awaited.is_present, [sitter.user_id for sitter in awaited.sitters], overdue=-left
        ):
            return table
        cover = Cover.IDLE if awaited.is_present else Cover.AWAY
        return set_cover(table.key, [sitter.user_id for sitter in awaited.sitters if not sitter.cover], cover)
    bot_turns.wake(table)
    return table


def _has_time_left(table: TableState, is_present: bool, user_ids: list[int], overdue: float) -> bool:
    """Support holds for someone who is there and thinking, until the teacher tells the table to finish."""
    if not is_present or not table.cover_after or (table.played and table.played.finish_at is not None):
        return False
    usual = table.cover_after * _PATIENCE_WITH_THE_PRESENT
    allowed = [needs.seconds_for(usual) for needs in needs_by_pupil(user_ids).values()]
    return any(seconds is None or seconds > usual + overdue for seconds in allowed)
