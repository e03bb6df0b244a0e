"""A week after a clinic, practice asks about its mix-ups again, and the teacher sees what is left."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone

from classrooms.models.evidence import Evidence
from classrooms.models.people import Classroom, User
from learning.mastery import facts_in
from learning.models import Clinic
from learning.reports.confusions import Confusion

ASKED_AGAIN_AFTER = timedelta(days=7)
_FOLLOWED_FOR = timedelta(days=42)


@dataclass(frozen=True)
class FollowUp:
    then: Confusion
    asked_from: datetime
    # Pupils who have been asked again, and those of them whose latest answer is the same mix-up.
    asked: int
    now: int


def hold(classroom: Classroom, mix_up: Confusion) -> None:
    """A second clinic on a pair takes the first one's place."""
    state = {"facet": mix_up.facet, "pupils": mix_up.pupils, "held_at": timezone.now()}
    classroom.clinics.update_or_create(first=mix_up.first, second=mix_up.second, defaults=state)


def facet_to_ask(clinic: Clinic) -> str:
    """Where the names themselves were mixed up, it is where they are."""
    return "map" if clinic.facet == "country" else clinic.facet


def due_for(pupil: User) -> list[Clinic]:
    if not pupil.classroom_id:
        return []
    ripe = _followed(pupil.classroom_id).filter(held_at__lte=timezone.now() - ASKED_AGAIN_AFTER)
    return [clinic for clinic in ripe if not _latest_answers(clinic, User.objects.filter(pk=pupil.pk))]


def follow_ups(classroom: Classroom) -> list[FollowUp]:
    found = []
    for clinic in _followed(classroom.pk):
        latest = _latest_answers(clinic, classroom.pupils.all())
        then = Confusion(clinic.first, clinic.second, clinic.facet, clinic.pupils, answers=0)
        now = sum(taken_for in then.countries for taken_for in latest.values())
        found.append(FollowUp(then, clinic.held_at + ASKED_AGAIN_AFTER, len(latest), now))
    return found


def _followed(classroom_id: int) -> QuerySet[Clinic]:
    return Clinic.objects.filter(classroom=classroom_id, held_at__gt=timezone.now() - _FOLLOWED_FOR).order_by(
        "-held_at", "pk"
    )


def _latest_answers(clinic: Clinic, pupils: QuerySet[User]) -> dict[int, str]:
    """For each pupil who has been asked again, what the place was last taken for, or nothing."""
    rows = Evidence.objects.counted().filter(
        pupil__in=pupils,
        country__in=(clinic.first, clinic.second),
        at__gte=clinic.held_at + ASKED_AGAIN_AFTER,
        is_retry=False,
    )
    columns = rows.order_by("pk").values_list("pupil", "country", "shown", "asked", "confused_with")
    return {
        pupil: taken_for
        for pupil, code, shown, asked, taken_for in columns
        if (code, facet_to_ask(clinic)) in facts_in(code, shown, asked)
    }
