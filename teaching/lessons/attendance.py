"""Notes which pupils are in a lesson."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models.lessons import Absence, Attendance, Lesson
from classrooms.models.people import User
from web.live import news

_PRECISION = timedelta(seconds=10)


def note_presence(lesson: Lesson, pupil: User) -> Attendance:
    """A pupil's page has been heard from. The teacher is told if they are new, or back."""
    attendance, is_new = Attendance.objects.get_or_create(lesson=lesson, pupil=pupil)
    was_present = attendance.is_present and not is_new
    now = timezone.now()
    if not attendance.seen_at or now - attendance.seen_at > _PRECISION:
        attendance.seen_at = now
        Attendance.objects.filter(pk=attendance.pk).update(seen_at=now)
    if attendance.is_present and not was_present:
        news.announce(lesson.group)
    return attendance


def present_ids(lesson: Lesson) -> set[int]:
    return {attendance.pupil_id for attendance in lesson.attending if attendance.is_present}


def is_absent(lesson: Lesson, pupil: User) -> bool:
    return lesson.attendances.filter(pupil=pupil).exclude(absence="").exists()


def said_absent(lesson: Lesson) -> set[int]:
    return set(lesson.attendances.filter(absence=Absence.SAID).values_list("pupil", flat=True))
