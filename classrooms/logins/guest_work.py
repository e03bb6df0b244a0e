"""What a guest has done, and handing it over to a pupil.

This app may not import games or quizzes, so their rows are found by following the relations to the user.
A row says which game or round it is part of with a `source`, and may have a `before_handover(guest)`.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import IntegrityError, models, transaction
from django.db.models import Count, Max, Min

from classrooms.models.evidence import Evidence
from classrooms.models.people import User
from classrooms.models.reports import request_reports
from classrooms.models.stamps import Stamped

_ROUNDS = ("quiz", "practice", "other-practice", "mystery")


@dataclass(frozen=True)
class Piece:
    """One game or round."""

    source: str
    is_game: bool
    answers: int
    first_at: datetime
    last_at: datetime


@dataclass(frozen=True)
class Work:
    pieces: list[Piece]

    def __bool__(self) -> bool:
        return bool(self.pieces)

    @property
    def games(self) -> int:
        return sum(piece.is_game for piece in self.pieces)

    @property
    def rounds(self) -> int:
        return len(self.pieces) - self.games

    @property
    def answers(self) -> int:
        """In rounds. The number from a running game would give its matches away."""
        return sum(piece.answers for piece in self.pieces if not piece.is_game)

    @property
    def first_at(self) -> datetime:
        return min(piece.first_at for piece in self.pieces)

    @property
    def last_at(self) -> datetime:
        return max(piece.last_at for piece in self.pieces)

    def split_at(self, moment: datetime) -> tuple["Work", "Work"]:
        """What was last touched before that, and the rest."""
        earlier = [piece for piece in self.pieces if piece.last_at < moment]
        return Work(earlier), Work([piece for piece in self.pieces if piece not in earlier])


def work_of(guest: User, pupil: User | None = None) -> Work:
    """Not a round with no answer, nor a game where the `pupil` had a seat too."""
    games = {game.source: game for game in guest.attempts.exclude(activity__in=_ROUNDS)}
    pieces = {
        source: Piece(source, True, 0, game.started_at, game.finished_at or game.started_at)
        for source, game in games.items()
    }
    answered = Evidence.objects.filter(pupil=guest).values_list("source")
    for source, answers, first_at, last_at in answered.annotate(Count("id"), Min("at"), Max("at")):
        pieces[source] = Piece(source, source in games, answers, first_at, last_at)
    shared = set(pupil.attempts.filter(source__in=pieces).values_list("source", flat=True)) if pupil else ()
    return Work([piece for source, piece in pieces.items() if source not in shared])


@transaction.atomic
def hand_over(guest: User, pupil: User, since: datetime | None = None) -> Work:
    """Give the pupil the guest's work, or what was done `since`. Returns what was given.

    Rows keep their ids, so the two people's answers are folded in the order in which they were given.
    """
    # A second tap waits here, and then finds nothing left.
    if not User.objects.select_for_update(no_key=True).filter(pk=guest.pk):
        return Work([])
    everything = work_of(guest, pupil)
    earlier, given = everything.split_at(since) if since else (Work([]), everything)
    staying = {piece.source for piece in work_of(guest).pieces} - {piece.source for piece in given.pieces}
    for row, field in _rows_of(guest):
        may_rest_on_earlier = earlier and isinstance(row, Stamped)
        if getattr(row, "source", None) not in staying and not may_rest_on_earlier:
            _give(row, field, guest, pupil)
    Evidence.objects.filter(pupil=guest).exclude(source__in=staying).update(pupil=pupil)
    request_reports([pupil.classroom_id])
    if not staying:
        guest.delete()
    return given


def _rows_of(guest: User) -> Iterator[tuple[Any, str]]:
    """Not the evidence, which is moved in one go, nor what each person has one of: settings and caches."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, models.ManyToOneRel) and relation.one_to_many:
            model, field = relation.related_model, relation.field.name
            if model is not Evidence:
                yield from ((row, field) for row in model._default_manager.filter(**{field: guest}))


def _give(row: Any, field: str, guest: User, pupil: User) -> None:
    # The pupil's own row stands where there can be only one, as with a stamp that both have.
    with suppress(IntegrityError), transaction.atomic():
        if prepare := getattr(row, "before_handover", None):
            prepare(guest)
        type(row)._default_manager.filter(pk=row.pk).update(**{field: pupil})
