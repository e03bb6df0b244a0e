"""A class's journey round the world, from capital to capital. It never says who pushed it on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from itertools import pairwise

from django.db.models import Count, F, Q, QuerySet
from django.utils import timezone

from classrooms.models.evidence import Attempt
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
# So that no child can carry the class round the world alone.
MOST_PUSHES_A_DAY = 8
_A_DAY_AWAKE = timedelta(hours=14)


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


def pushing_in(unfinished: QuerySet[Attempt]) -> list[tuple[int, int]]:
    """Each attempt's id and class, without those whose pupil has pushed enough for one day."""
    lately = Q(pupil__attempts__km__gt=0, pupil__attempts__finished_at__gt=timezone.now() - _A_DAY_AWAKE)
    in_class = unfinished.filter(pupil__classroom__isnull=False)
    counted = in_class.alias(pushes=Count("pupil__attempts", filter=lately))
    return list(counted.filter(pushes__lt=MOST_PUSHES_A_DAY).values_list("pk", "pupil__classroom"))


def push_on(attempts: Sequence[tuple[int, int]]) -> None:
    for classroom_id in sorted({classroom_id for _, classroom_id in attempts}):
        ids, km = [pk for pk, of in attempts if of == classroom_id], km_for_a_round(classroom_id)
        Attempt.objects.filter(pk__in=ids).update(km=km)
        Journey.objects.bulk_create([Journey(classroom_id=classroom_id)], ignore_conflicts=True)
        Journey.objects.filter(classroom=classroom_id).update(km=F("km") + len(ids) * km)


def position_of(classroom_id: int) -> Position:
    return position_at(
        Journey.objects.filter(classroom=classroom_id).values_list("km", flat=True).first() or 0
    )


def position_at(km: int) -> Position:
    leg, along = 0, km % LAP_KM
    while along >= _LEGS[leg]:
        leg, along = leg + 1, along - _LEGS[leg]
    return Position(km, ROUTE[: leg + 1], ROUTE[leg + 1], _LEGS[leg] - along, 100 * along // _LEGS[leg])
