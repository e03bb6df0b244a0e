"""Erases what is no longer to be kept. The privacy page states these times."""

from datetime import timedelta

from django.conf import settings
from django.db.models.functions import Coalesce
from django.utils import timezone

from classrooms import log
from classrooms.logins import guessing, substitutes
from classrooms.logins.session_store import SessionStore, note_missing_owners
from classrooms.models.logins import Invitation, JoinRequest
from classrooms.models.people import Classroom, Role, User
from classrooms.models.schools import LogEntry, School
from classrooms.year import changes, retention
from classrooms.year.erasure import erase_classroom, erase_pupil
from classrooms.year.warnings import send_warnings
from web.schedule import every

GUEST_DAYS = 30
REQUEST_DAYS = 14
_HOUR = 3600
_GUESTS_AT_A_TIME = 100


@every(seconds=_HOUR, name="classrooms.tasks.retention.erase_old_archives")
def erase_old_archives() -> None:
    for school in School.objects.all():
        for classroom in retention.idle_classes(school):
            changes.archive(classroom)
            log.note(log.Deed.ARCHIVED, None, classroom)
    classrooms = Classroom.objects.all()
    retention.follow_rules(classrooms)
    for classroom in retention.erased_within(classrooms, days=0):
        log.note(log.Deed.ERASED_CLASS, None, classroom)
        erase_classroom(classroom)
    for pupil in retention.leavers_erased_within(classrooms, days=0):
        log.note_about(log.Deed.ERASED_PUPIL, None, pupil)
        erase_pupil(pupil)
    LogEntry.objects.filter(at__lte=timezone.now() - timedelta(days=settings.GEOGO_LOG_DAYS)).delete()
    send_warnings()


@every(seconds=_HOUR, name="classrooms.tasks.retention.erase_abandoned_guests")
def erase_abandoned_guests() -> None:
    guests = User.objects.filter(role=Role.GUEST).alias(seen_at=Coalesce("last_seen_at", "created_at"))
    abandoned = guests.filter(seen_at__lte=timezone.now() - timedelta(days=GUEST_DAYS))
    # In small transactions, so that no game waits for the database.
    while ids := list(abandoned.values_list("pk", flat=True)[:_GUESTS_AT_A_TIME]):
        User.objects.filter(pk__in=ids).delete()


@every(seconds=_HOUR, name="classrooms.tasks.retention.clear_expired_logins")
def clear_expired_logins() -> None:
    now = timezone.now()
    SessionStore.clear_expired()
    note_missing_owners()
    Invitation.objects.filter(expires_at__lte=now).delete()
    JoinRequest.objects.filter(created_at__lte=now - timedelta(days=REQUEST_DAYS)).delete()
    substitutes.withdraw(User.objects.exclude(substitute__ends_at__gt=now))
    for count in guessing.COUNTS:
        count.objects.filter(last_at__lte=now - guessing.REMEMBERED_FOR).delete()
