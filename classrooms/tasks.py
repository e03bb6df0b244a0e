"""Erases what is no longer to be kept. The privacy page states these times."""

from datetime import timedelta

from django.db.models.functions import Coalesce
from django.utils import timezone

from classrooms.logins import guessing
from classrooms.logins.session_store import SessionStore, note_missing_owners
from classrooms.models.logins import Invitation
from classrooms.models.people import ARCHIVE_DAYS, Classroom, Role, User
from classrooms.year.erasure import erase_classroom
from web.schedule import every

GUEST_DAYS = 30
_HOUR = 3600
_GUESTS_AT_A_TIME = 100


@every(seconds=_HOUR, name="classrooms.tasks.retention.erase_old_archives")
def erase_old_archives() -> None:
    for classroom in Classroom.objects.filter(archived_at__lte=timezone.now() - timedelta(days=ARCHIVE_DAYS)):
        erase_classroom(classroom)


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
    for count in guessing.COUNTS:
        count.objects.filter(last_at__lte=now - guessing.REMEMBERED_FOR).delete()
