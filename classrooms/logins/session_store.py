"""Django's sessions in the database, noting whose each one is, so that erasing finds them."""

from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.db import transaction

from classrooms.models.logins import SessionOwner

_SESSIONS_AT_A_TIME = 200


# Sessions are signed with this class's name, so it must stay the same as Django's.
class SessionStore(db.SessionStore):
    def save(self, must_create: bool = False) -> None:
        with transaction.atomic():
            super().save(must_create)
            _store([SessionOwner(session_id=self.session_key, user_id=self.get(SESSION_KEY))])


def note_missing_owners() -> None:
    """Release 1.0.0 noted none. Each of its sessions is decoded once, in small transactions."""
    while keys := list(Session.objects.filter(owner=None).values_list("pk", flat=True)[:_SESSIONS_AT_A_TIME]):
        with transaction.atomic():
            sessions = Session.objects.select_for_update().filter(pk__in=keys).order_by("pk")
            _store(
                [SessionOwner(session=each, user_id=each.get_decoded().get(SESSION_KEY)) for each in sessions]
            )


def _store(owners: list[SessionOwner]) -> None:
    SessionOwner.objects.bulk_create(
        owners, update_conflicts=True, unique_fields=["session"], update_fields=["user_id"]
    )
