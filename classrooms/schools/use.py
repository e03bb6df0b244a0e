"""How much each class uses Geogo. It counts visits and activities, and says nothing of results."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Count, Max, Q, QuerySet
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.lessons import Lesson
from classrooms.models.people import Classroom, User
from geography.sorting import sort_key

USE_DAYS = 30


@dataclass(frozen=True)
class Use:
    classroom: Classroom
    teachers: list[User]
    pupils: int
    seen: int
    last_seen_at: datetime | None
    lessons: int
    homework: int

    @property
    def lacks_teacher(self) -> bool:
        return not any(teacher.is_active for teacher in self.teachers)


def use_of(classrooms: QuerySet[Classroom]) -> list[Use]:
    now = timezone.now()
    period = (now - timedelta(days=USE_DAYS), now)
    lessons = _by_class(Lesson.objects.filter(classroom__in=classrooms, started_at__range=period))
    homework = _by_class(Assignment.objects.filter(classroom__in=classrooms, due_at__range=period))
    counted = classrooms.prefetch_related("teachers").annotate(
        size=Count("pupils"),
        seen=Count("pupils", filter=Q(pupils__last_seen_at__range=period)),
        last_seen_at=Max("pupils__last_seen_at"),
    )
    return [
        Use(
            each,
            list(each.teachers.all()),
            each.size,
            each.seen,
            each.last_seen_at,
            lessons.get(each.pk, 0),
            homework.get(each.pk, 0),
        )
        for each in sorted(counted, key=lambda classroom: sort_key(classroom.name))
    ]


def _by_class(rows: QuerySet[Any]) -> dict[int, int]:
    return dict(rows.order_by().values_list("classroom").annotate(Count("pk")))
