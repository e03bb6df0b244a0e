"""A class's journey round the world, from capital to capital. It never says who pushed it on."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from django.db.models import F

from classrooms.models.people import User
from geography.globe import km_between
from geography.towns import TOWNS
from learning.models import Journey

_STOPS = (
    "NO DK DE PL UA TR EG ET KE MG IN NP TH VN CN KR JP PH AU NZ FJ CL AR BR PE CO MX US CA IS GB NL SE NO"
)
ROUTE = tuple(_STOPS.split())
_LEGS = [round(km_between(TOWNS[start].position, TOWNS[end].position)) for start, end in pairwise(ROUTE)]
LAP_KM = sum(_LEGS)
# For one round from everyone, so that a small class gets as far as a big one.
_KM_TOGETHER = 560
_MOST_KM_EACH = 100


@dataclass(frozen=True)
class Position:
    km: int
    # The stops of this lap so far, and the next.
    visited: tuple[str, ...]
    coming: str
    km_left: int
    percent: int

    @property
    def last(self) -> str:
        return self.visited[-1]

    @property
    def laps(self) -> int:
        return self.km // LAP_KM


def km_for_a_round(classroom_id: int) -> int:
    size = User.objects.filter(classroom=classroom_id).count()
    return min(max(1, round(_KM_TOGETHER / max(1, size))), _MOST_KM_EACH)


def push_on(classroom_ids: Iterable[int | None]) -> None:
    """One id for each round or game that someone has just finished."""
    for pk, rounds in sorted(Counter(filter(None, classroom_ids)).items()):
        Journey.objects.bulk_create([Journey(classroom_id=pk)], ignore_conflicts=True)
        Journey.objects.filter(classroom=pk).update(km=F("km") + rounds * km_for_a_round(pk))


def position_of(classroom_id: int) -> Position:
    return position_at(
        Journey.objects.filter(classroom=classroom_id).values_list("km", flat=True).first() or 0
    )


def position_at(km: int) -> Position:
    leg, along = 0, km % LAP_KM
    while along >= _LEGS[leg]:
        leg, along = leg + 1, along - _LEGS[leg]
    return Position(km, ROUTE[: leg + 1], ROUTE[leg + 1], _LEGS[leg] - along, 100 * along // _LEGS[leg])
