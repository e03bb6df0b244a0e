from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from classrooms.models.lessons import Lesson
from teaching.lessons import stages
from web.schedule import every

UNWATCHED = timedelta(hours=1)
# A projector may be left on.
UNTOUCHED = timedelta(hours=3)
LESSONS_KEPT = timedelta(days=60)


@every(seconds=300, name="geogo_site.tasks.lessons.end_forgotten_lessons")
def end_forgotten_lessons() -> None:
    now = timezone.now()
    forgotten = Lesson.objects.running().filter(
        Q(watched_at__lt=now - UNWATCHED, acted_at__lt=now - UNWATCHED) | Q(acted_at__lt=now - UNTOUCHED)
    )
    for lesson_id in list(forgotten.values_list("pk", flat=True)):
        with stages.changing(lesson_id) as lesson:
            stages.end(lesson)


@every(seconds=24 * 3600, name="geogo_site.tasks.lessons.clear_old_lessons")
def clear_old_lessons() -> None:
    """A lesson holds who was there and what they typed, which nobody needs for long. Its evidence stays."""
    Lesson.objects.filter(ended_at__lt=timezone.now() - LESSONS_KEPT).delete()
