"""When a test is open for one pupil. It is worked out from the database, so a restart changes nothing."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Q
from django.utils import timezone

from classrooms.models.people import User
from learning.support import EXTRA_TIME_FACTOR, Needs, needs_of
from teaching.exams.models import Exam, Sitting

# A test that is open all day needs no second day.
MOST_EXTRA_TIME = timedelta(hours=1)
_RESULTS_SHOWN = timedelta(days=14)


@dataclass(frozen=True)
class Part:
    """A pupil's part in a test. The sitting is unsaved until there is something to store."""

    exam: Exam
    sitting: Sitting
    needs: Needs

    @property
    def ends_at(self) -> datetime | None:
        exam, sitting = self.exam, self.sitting
        if sitting.handed_in_at or sitting.is_reopened:
            return sitting.handed_in_at
        has_extra_time = (self.needs.extra_time or self.needs.no_clocks) and not exam.is_stopped
        if has_extra_time and exam.opens_at and exam.closes_at:
            return exam.closes_at + min(
                (exam.closes_at - exam.opens_at) * (EXTRA_TIME_FACTOR - 1), MOST_EXTRA_TIME
            )
        return exam.closes_at

    @property
    def is_open(self) -> bool:
        has_opened = self.exam.has_opened or self.sitting.is_reopened
        return has_opened and not (self.ends_at and self.ends_at <= timezone.now())

    @property
    def is_writing(self) -> bool:
        return self.is_open and self.sitting.started_at is not None

    @property
    def is_done(self) -> bool:
        return not self.is_open and self.sitting.started_at is not None

    @property
    def has_result(self) -> bool:
        """Someone who was absent is shown nothing, and so can still sit it."""
        return self.is_done and self.exam.released_at is not None


def part_in(exam: Exam, pupil: User) -> Part:
    sitting = exam.sittings.filter(pupil=pupil).first() or Sitting(exam=exam, pupil=pupil)
    return Part(exam, sitting, needs_of(pupil))


def parts_now(pupil: User) -> list[Part]:
    """The tests that are open for the pupil, and those whose results have just come."""
    now = timezone.now()
    may_be_open = Q(opens_at__lte=now) & (Q(closes_at=None) | Q(closes_at__gt=now - MOST_EXTRA_TIME))
    own = Sitting.objects.filter(Q(is_reopened=True) | Q(handed_in_at__gt=now - _RESULTS_SHOWN), pupil=pupil)
    lately = Q(released_at__gt=now - _RESULTS_SHOWN) | Q(pk__in=own.values("exam"))
    exams = Exam.objects.filter(may_be_open | lately, classroom=pupil.classroom_id or 0).order_by("-pk")
    return [part for exam in exams if (part := part_in(exam, pupil)).is_open or part.has_result]
