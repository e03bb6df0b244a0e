"""The one function that advances a table, for people and bots alike."""

from contextlib import nullcontext

import orjson
from django.db import connection, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.evidence import Evidence, Form
from classrooms.models.people import User
from games.engine import IllegalMove, Playthrough, Shuffle, secure_shuffle
from games.models import Outcome, Player, Status
from games.registry import REGISTRY
from games.tables.changes import publish
from games.tables.relay import move_news
from games.tables.state import Mover, TableState
from games.wording import refusal_for
from learning import evidence
from web.refusal import Refusal


class Stale(Refusal):
    """The table has changed since it was read: a double tap, a second tab or a retry."""

    def __init__(self) -> None:
        super().__init__(_("The game has moved on. Look again."), "stale")


def advance(
    table: TableState, move: str, mover: User | None, shuffle: Shuffle = secure_shuffle
) -> TableState:
    """Store a move by `mover`, or by a bot, with its evidence. Only then does anyone hear of it.

    Raises Stale if the stored table is no longer this version, and Refusal if the move is not allowed.
    """
    before = check_turn(table, mover)
    try:
        played = before.after(move, shuffle)
    except IllegalMove as error:
        raise refusal_for(error) from error
    # On a device that is passed round, the other seats' moves say nothing of what its owner knows.
    is_own = mover and table.seat_of(mover.pk) == table.to_move and not table.is_at_home
    shown = _evidence(table, before, move, mover) if mover and is_own else []
    return _store(table, played, shown, _mover(table, len(before.moves), mover))


def _mover(table: TableState, move: int, user: User | None) -> Mover | None:
    assert table.to_move is not None
    sitters = table.seats[table.to_move].sitters
    if user is None:
        return Mover(move, table.to_move, None)
    return Mover(move, *table.place_of(user.pk)) if len(sitters) > 1 else None


def call_last_round(table: TableState) -> TableState:
    """End the game early but fairly. Raises Stale."""
    if table.status != Status.PLAYING or not table.played:
        return table
    played = table.played.finished_early()
    return table if played is table.played else _store(table, played, [])


def check_turn(table: TableState, mover: User | None) -> Playthrough:
    """The game, if this person or a bot may move in it now."""
    if table.status == Status.OPEN or not table.played:
        raise Refusal(_("The game has not started yet."), "not_started")
    if table.status != Status.PLAYING:
        raise Refusal(_("The game is over."), "game_over")
    if table.paused:
        raise Refusal(_("The teacher has paused the game."), "paused")
    if not (table.seat_played_by(mover.pk) == table.to_move if mover else table.waits_for_bot):
        raise Refusal(_("It is not your turn."), "not_your_turn")
    return table.played


def _store(
    table: TableState, played: Playthrough, shown: list[Evidence], mover: Mover | None = None
) -> TableState:
    after = table.with_game(played, timezone.now(), mover)
    # Most moves are one statement, which is a transaction by itself and twice as quick.
    with transaction.atomic() if shown or played.over else nullcontext():
        _update_row(after, played)
        if shown:
            evidence.record(shown, sealed=True)
        if played.over:
            evidence.unseal(table.source)
            evidence.finish_attempts(table.source)
            _note_scores(table, played.scores())
        publish(after, move_news(table, after))
    return after


def _note_scores(table: TableState, scores: tuple[int, ...]) -> None:
    at_the_top = Outcome.WON if scores.count(max(scores)) == 1 else Outcome.TIED
    for seat, score in enumerate(scores):
        if table.seats[seat].sitters:
            outcome = at_the_top if score == max(scores) else Outcome.LOST
            Player.objects.filter(table=table.id, seat=seat).update(score=score, outcome=outcome)


def _update_row(after: TableState, played: Playthrough) -> None:
    """In plain SQL, since building this statement with the ORM costs more than the rest of a move."""
    with connection.cursor() as cursor:
        cursor.execute(
            "UPDATE games_table SET record = %s, event_counts = %s, status = %s, waiting_since = %s,"
            " movers = %s, hint = NULL, version = version + 1 WHERE id = %s AND version = %s",
            [
                orjson.dumps(played.to_record()).decode(),
                orjson.dumps(after.event_counts).decode(),
                str(after.status),
                connection.ops.adapt_datetimefield_value(after.waiting_since),
                orjson.dumps([list(mover) for mover in after.movers]).decode(),
                after.id,
                after.version - 1,
            ],
        )
        if not cursor.rowcount:
            raise Stale


def _evidence(table: TableState, before: Playthrough, move: str, mover: User) -> list[Evidence]:
    read = REGISTRY[table.game].evidence
    shown = read(before.state, move) if read else None
    if not shown:
        return []
    assert table.to_move is not None
    in_team, is_right = len(table.seats[table.to_move].sitters) > 1, shown.taken_for == shown.country
    return [
        Evidence(
            pupil=mover,
            country=shown.country,
            shown=shown.shown,
            asked=shown.asked,
            form=Form.PLACEMENT,
            correct=is_right,
            confused_with="" if is_right else shown.taken_for,
            helped=shown.answer_in_view or table.hint is not None or in_team,
            source=table.source,
            step=str(len(before.moves)),
        )
    ]
