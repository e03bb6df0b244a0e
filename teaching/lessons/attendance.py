"""Notes which pupils are in a lesson."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models.lessons import Attendance, Lesson
from classrooms.models.people import User
from web.live import news

_PRECISION = timedelta(seconds=10)


def note_presence(lesson: Lesson, pupil: User) -> Attendance:
    """A pupil's page has been heard from. The teacher is told if they are new, or back."""
    attendance, is_new = Attendance.objects.get_or_create(lesson=lesson, pupil=pupil)
    is_news = is_new or not attendance.is_present
    now = timezone.now()
    if now - attendance.seen_at > _PRECISION:
        attendance.seen_at = now
        Attendance.objects.filter(pk=attendance.pk).update(seen_at=now)
    if is_news:
        news.announce(lesson.group)
    return attendance


def present_ids(lesson: Lesson) -> set[int]:
    return {attendance.pupil_id for attendance in lesson.attending if attendance.is_present}
