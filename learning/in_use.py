"""What a class is working on, so that its pupils and its teachers meet that first."""

from datetime import timedelta

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from classrooms.models.assignments import Assignment, given_to, has_started
from classrooms.models.lessons import Lesson
from classrooms.models.people import Classroom, User
from geography.grouping import by_collection

_MOST = 4
_STAYS_FOR = timedelta(days=30)


def lists_in_use(user: User | AnonymousUser) -> list[tuple[str, ...]]:
    """The places of the latest homework and lessons that the person has had or given, newest first."""
    if not isinstance(user, User) or user.is_guest:
        return []
    if not user.leads_lessons:
        return _latest(given_to(user), Lesson.objects.filter(classroom=user.classroom_id))
    taught = Classroom.objects.taught_by(user)
    return _latest(
        Assignment.objects.filter(classroom__in=taught), Lesson.objects.filter(classroom__in=taught)
    )


def lists_in_class(classroom: Classroom) -> list[tuple[str, ...]]:
    return _latest(classroom.assignments.all(), classroom.lessons.all())


def collections_in_class(classroom: Classroom) -> list[str]:
    return list(dict.fromkeys(key for codes in lists_in_class(classroom) for key in by_collection(codes)))


def _latest(homework: QuerySet[Assignment], lessons: QuerySet[Lesson]) -> list[tuple[str, ...]]:
    since = timezone.now() - _STAYS_FOR
    given = homework.filter(has_started(), due_at__gte=since).annotate(at=Coalesce("starts_at", "created_at"))
    held = lessons.filter(started_at__gte=since).order_by("-started_at")
    dated = [
        *given.order_by("-at", "-pk").values_list("at", "countries")[: 3 * _MOST],
        *held.values_list("stage_began_at", "places")[:_MOST],
    ]
    dated.sort(key=lambda row: row[0], reverse=True)
    lists: dict[frozenset[str], tuple[str, ...]] = {}
    for _moment, codes in dated:
        if codes:
            lists.setdefault(frozenset(codes), tuple(codes))
    return list(lists.values())[:_MOST]
