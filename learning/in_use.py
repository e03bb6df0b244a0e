"""What a class is working on, so that its pupils meet that first."""

from datetime import timedelta

from django.contrib.auth.models import AnonymousUser
from django.utils import timezone

from classrooms.models.assignments import Assignment, given_to
from classrooms.models.people import Classroom, User

_MOST = 4
_STAYS_FOR = timedelta(days=30)


def lists_in_use(user: User | AnonymousUser) -> list[tuple[str, ...]]:
    """The places of the latest homework that the person has, or has given. The newest list is first."""
    if not isinstance(user, User) or user.is_guest:
        return []
    if user.is_teacher:
        homework = Assignment.objects.filter(classroom__in=Classroom.objects.taught_by(user))
    else:
        homework = given_to(user)
    latest = homework.filter(due_at__gte=timezone.now() - _STAYS_FOR).order_by("-created_at", "-pk")
    lists = dict.fromkeys(tuple(codes) for codes in latest.values_list("countries", flat=True)[: 3 * _MOST])
    return [codes for codes in lists if codes][:_MOST]
