"""A table at one version, as an immutable value, and this process's cache of the latest ones."""

import threading
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from django.db import transaction
from django.http import Http404
from django.utils import timezone

from classrooms.models.people import Role
from classrooms.rosters.names import shortened
from games.decks import needs_no_reading
from games.engine import Playthrough
from games.engine.records import recorded_shuffle
from games.models import Player, Status, Table, evidence_source
from games.opponents import CAST
from games.wording import BOT_NAMES

# Longer than a page's heartbeat.
PRESENCE = timedelta(seconds=25)
_CACHED_TABLES = 600
_EVENT_COUNTS_KEPT = 24

_latest: dict[str, "TableState"] = {}
_cache_lock = threading.Lock()


class Mover(NamedTuple):
    """Kept for a team's moves, and for a bot's, since any bot's seat may become a person's."""

    move: int
    seat: int
    # A place among the seat's sitters, or None for a bot.
    sitter: int | None


class Signal(NamedTuple):
    """Something said at the table, which is no move."""

    version: int
    kind: str
    seat: int
    sitter: int
    value: Any


@dataclass(frozen=True, slots=True)
class Sitter:
    user_id: int
    name: str
    cover: str
    seen_at: datetime

    @property
    def is_present(self) -> bool:
        return timezone.now() - self.seen_at < PRESENCE


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    sitters: tuple[Sitter, ...]
    bot_level: str
    # Whoever plays here is handed the host's device, and has no login.
    is_passed_to: bool = False

    @property
    def is_bot(self) -> bool:
        return not self.sitters and not self.is_passed_to

    @property
    def is_covered(self) -> bool:
        return bool(self.sitters) and self.bot_plays

    @property
    def bot_plays(self) -> bool:
        return not self.is_passed_to and all(sitter.cover for sitter in self.sitters)

    @property
    def is_present(self) -> bool:
        return any(sitter.is_present for sitter in self.sitters)


@dataclass(frozen=True, slots=True)
class TableState:
    id: int
    key: str
    secret: str
    game: str
    classroom_id: int | None
    lesson_id: int | None
    in_lesson: bool
    cover_after: int | None
    rematch_key: str | None
    seats: tuple[Seat, ...]
    status: str
    paused: bool
    version: int
    played: Playthrough | None
    event_counts: list[list[int]]
    hint: dict[str, Any] | None
    waiting_since: datetime
    one_device: bool = False
    is_at_home: bool = False
    movers: tuple[Mover, ...] = ()
    signals: tuple[Signal, ...] = ()
    rematch_host_id: int | None = None
    is_guided_by_pictures: bool = False

    @property
    def group(self) -> str:
        return f"table.{self.key}"

    @property
    def source(self) -> str:
        return evidence_source(self.key)

    @property
    def to_move(self) -> int | None:
        return self.played.to_move if self.played and self.status == Status.PLAYING else None

    @property
    def waits_for_bot(self) -> bool:
        seat = self.to_move
        return seat is not None and not self.paused and self.seats[seat].bot_plays

    def seat_of(self, user_id: int) -> int | None:
        for index, seat in enumerate(self.seats):
            for sitter in seat.sitters:
                if sitter.user_id == user_id:
                    return index
        return None

    def seat_played_by(self, user_id: int) -> int | None:
        """As `seat_of`, but a device that is passed round shows and plays the seat whose turn it is."""
        seat = self.seat_of(user_id)
        return self.to_move if self.one_device and None not in (seat, self.to_move) else seat

    def place_of(self, user_id: int) -> tuple[int, int]:
        """The seat of someone who sits here, and their place among its sitters."""
        seat = self.seat_of(user_id)
        assert seat is not None
        return seat, [sitter.user_id for sitter in self.seats[seat].sitters].index(user_id)

    def name_at(self, seat: int, sitter: int) -> str:
        """The seat's name, if that sitter has gone since."""
        sitters = self.seats[seat].sitters
        return sitters[sitter].name if sitter < len(sitters) else self.seats[seat].name

    def with_game(self, played: Playthrough, at: datetime, mover: Mover | None = None) -> "TableState":
        """The next version, in which the game has gone on."""
        version = self.version + 1
        return replace(
            self,
            played=played,
            status=Status.OVER if played.over else Status.PLAYING,
            version=version,
            event_counts=[*self.event_counts[-_EVENT_COUNTS_KEPT:], [version, len(played.history)]],
            hint=None,
            waiting_since=at,
            movers=(*self.movers, mover) if mover else self.movers,
        )

    def no_move_since(self, version: object) -> bool:
        """Whether a page at this version shows the cards as they lie now."""
        return (
            type(version) is int
            and bool(self.event_counts)
            and self.event_counts[-1][0] <= version <= self.version
        )


def load(key: str) -> TableState:
    """The table as the database has it now. Raises Http404.

    Every heartbeat comes here, and building the queries with the ORM would take most of its time.
    """
    for table in _with_players(list(Table.objects.raw("SELECT * FROM games_table WHERE key = %s", [key]))):
        return table
    raise Http404


def load_all(**conditions: object) -> list[TableState]:
    """The tables that match, oldest first, in two queries."""
    return _with_players(list(Table.objects.filter(**conditions).order_by("pk")))


def _with_players(tables: list[Table]) -> list[TableState]:
    if not tables:
        return []
    players: dict[int, list[Any]] = {table.pk: [] for table in tables}
    for player in Player.objects.raw(
        "SELECT games_player.*, name, surname_letters, role FROM games_player"
        " JOIN classrooms_user ON classrooms_user.id = user_id"
        f" WHERE table_id IN ({', '.join(['%s'] * len(tables))}) ORDER BY games_player.id",
        list(players),
    ):
        players[player.table_id].append(player)
    states = [_state_of(table, players[table.pk]) for table in tables]
    for table in states:
        transaction.on_commit(partial(remember, table))
    return states


def remember(table: TableState) -> None:
    """Cache a state that has been committed."""
    with _cache_lock:
        known = _latest.get(table.key)
        if known and known.version > table.version:
            return
        _latest[table.key] = table
        if len(_latest) > _CACHED_TABLES:
            del _latest[min(_latest, key=lambda key: _latest[key].waiting_since)]


def newest(table: TableState) -> TableState:
    """The latest state of this table that the process knows, without asking the database."""
    known = _latest.get(table.key)
    return known if known and known.version >= table.version else table


def _state_of(table: Table, players: list[Any]) -> TableState:
    return TableState(
        id=table.pk,
        key=table.key,
        secret=table.secret,
        game=table.game,
        classroom_id=table.classroom_id,
        lesson_id=table.lesson_id,
        in_lesson=table.in_lesson,
        cover_after=table.cover_after,
        rematch_key=table.rematch.key if table.rematch else None,
        seats=tuple(_seat(table, index, players) for index in range(len(table.bot_levels))),
        status=table.status,
        paused=table.paused,
        version=table.version,
        played=_playthrough(table) if table.record else None,
        event_counts=table.event_counts,
        hint=table.hint,
        waiting_since=table.waiting_since,
        one_device=table.one_device,
        is_at_home=table.is_at_home,
        movers=tuple(Mover(*mover) for mover in table.movers),
        signals=tuple(Signal(*signal) for signal in table.signals),
        rematch_host_id=table.rematch.host_id if table.rematch else None,
        is_guided_by_pictures=table.guided and needs_no_reading(table.options),
    )


def _seat(table: Table, index: int, players: list[Any]) -> Seat:
    sitters = tuple(
        Sitter(player.user_id, player.alias or _short_name(player), player.cover, player.seen_at)
        for player in players
        if player.seat == index
    )
    level = table.bot_levels[index]
    bot_name = CAST[level].name if level in CAST else BOT_NAMES[index]
    name = " & ".join(sitter.name for sitter in sitters) or bot_name
    return Seat(name, sitters, level, is_passed_to=table.one_device and not sitters)


def _short_name(player: Any) -> str:
    return shortened(player.name, player.surname_letters) if player.role == Role.PUPIL else str(player.name)


def _playthrough(table: Table) -> Playthrough:
    """Goes on from the cached game where there is one, so that late moves cost no more than early ones."""
    record, known = table.record, _latest.get(table.key)
    assert record
    played = known.played if known and known.version <= table.version else None
    if not played or played.finish_at != record.get("finish_at"):
        return Playthrough.from_record(record)
    shuffle = recorded_shuffle(tuple(map(tuple, record["shuffles"][len(played.shuffles) :])))
    for move in record["moves"][len(played.moves) :]:
        played = played.after(move, shuffle)
    return played
