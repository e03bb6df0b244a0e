"""How long archived classes and pupils who have left are kept. A new rule leaves time for a warning."""

from datetime import timedelta

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone

from classrooms.models.people import Classroom, User
from classrooms.models.schools import School

WARNING_DAYS = 30
MOST_ARCHIVE_DAYS = 1825
# Longer than any summer holiday.
FEWEST_IDLE_DAYS = 120


def archive_days(school: School | None) -> int:
    return (school.archive_days if school else None) or int(settings.GEOGO_ARCHIVE_DAYS)


def follow_rules(classrooms: QuerySet[Classroom]) -> None:
    now = timezone.now()
    for classroom in classrooms.exclude(archived_at=None).select_related("school"):
        assert classroom.archived_at
        with_warning = (now - classroom.archived_at).days + 1 + WARNING_DAYS
        days = max(archive_days(classroom.school), min(classroom.kept_days, with_warning))
        if days != classroom.kept_days:
            Classroom.objects.filter(pk=classroom.pk).update(kept_days=days, warned_at=None)
    for pupil in User.objects.filter(left_from__in=classrooms).select_related("left_from__school"):
        assert pupil.left_from and pupil.moved_at and pupil.kept_until
        by_rule = pupil.moved_at + timedelta(days=archive_days(pupil.left_from.school))
        until = max(by_rule, min(pupil.kept_until, now + timedelta(days=WARNING_DAYS)))
        if until != pupil.kept_until:
            User.objects.filter(pk=pupil.pk, classroom=None).update(kept_until=until)


def erased_within(classrooms: QuerySet[Classroom], days: int = WARNING_DAYS) -> list[Classroom]:
    soon = timezone.now() + timedelta(days=days)
    archived = classrooms.exclude(archived_at=None).order_by("archived_at")
    return [each for each in archived if each.erasure_due_at and each.erasure_due_at <= soon]


def leavers_erased_within(classrooms: QuerySet[Classroom], days: int = WARNING_DAYS) -> QuerySet[User]:
    soon = timezone.now() + timedelta(days=days)
    return User.objects.filter(left_from__in=classrooms, kept_until__lte=soon).order_by("kept_until")


def idle_classes(school: School) -> list[Classroom]:
    if not school.idle_days:
        return []
    since = timezone.now() - timedelta(days=school.idle_days)
    old = school.classrooms.filter(archived_at=None, created_at__lte=since).exclude(reopened_at__gt=since)
    return list(old.exclude(pupils__last_seen_at__gt=since))
