"""The tables that someone may join, resume or look back on."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Exists, OuterRef, QuerySet

from classrooms.models.people import User
from games.models import UNFINISHED, Cover, Player, Status, Table
from games.opponents import CAST
from games.registry import REGISTRY

MOST_LISTED = 40


@dataclass(frozen=True)
class Listed:
    key: str
    game: str
    game_name: str
    status: str
    # The other people there.
    names: list[str]
    bots: int
    free_places: int
    at: datetime
    in_lesson: bool
    one_device: bool
    # The name of the one bot, if it is from the ladder.
    opponent: str
    # Whether anyone else is still in the game.
    others_stay: bool

    @property
    def cover(self) -> str:
        return REGISTRY[self.game].cover


def open_tables(user: User) -> list[Listed]:
    """Classmates' tables with room for one more: each host's newest. There is no list for anyone else."""
    if not user.classroom_id:
        return []
    waiting = Table.objects.filter(status=Status.OPEN, classroom=user.classroom_id, lesson=None)
    newest = waiting.exclude(Exists(waiting.filter(host=OuterRef("host"), pk__gt=OuterRef("pk"))))
    return [table for table in _listed(newest.exclude(players__user=user), user) if table.free_places]


def unfinished_tables(user: User) -> list[Listed]:
    return _listed(_unfinished(user), user)


def game_to_resume(user: User, game: str) -> Table | None:
    """The one that was last played, of those that the person has begun outside lessons."""
    begun = _unfinished(user).filter(game=game, status=Status.PLAYING, in_lesson=False)
    return begun.defer("record").order_by("-waiting_since").first()


def games_to_resume(user: User) -> set[str]:
    return set(
        _unfinished(user).filter(status=Status.PLAYING, in_lesson=False).values_list("game", flat=True)
    )


def _unfinished(user: User) -> QuerySet[Table]:
    seats = Player.objects.filter(user=user).exclude(cover=Cover.LEFT)
    return Table.objects.filter(players__in=seats, status__in=UNFINISHED)


def finished_tables(user: User, skip: int = 0) -> list[Listed]:
    ended = Table.objects.filter(players__user=user, status__in=[Status.OVER, Status.CLOSED])
    return _listed(ended.filter(record__isnull=False), user, skip)


def _listed(tables: QuerySet[Table], user: User, skip: int = 0) -> list[Listed]:
    latest = tables.defer("record").prefetch_related("players__user").order_by("-waiting_since")
    return [_describe(table, user) for table in latest[skip : skip + MOST_LISTED]]


def _describe(table: Table, user: User) -> Listed:
    players, seats = list(table.players.all()), len(table.bot_levels)
    return Listed(
        key=table.key,
        game=table.game,
        game_name=str(REGISTRY[table.game].name),
        status=table.status,
        names=[player.alias or player.user.short_name for player in players if player.user_id != user.pk],
        bots=seats - len({player.seat for player in players}),
        free_places=seats * table.people_per_seat - len(players),
        at=table.waiting_since,
        in_lesson=table.in_lesson,
        one_device=table.one_device,
        opponent=next((CAST[level].name for level in table.bot_levels if level in CAST), ""),
        others_stay=any(player.user_id != user.pk and player.cover != Cover.LEFT for player in players),
    )
