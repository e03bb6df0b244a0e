"""Erasing for good. Every app's rows about a person cascade from the user."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.contrib.sessions.models import Session
from django.db import connection, transaction

from classrooms import log
from classrooms.logins import substitutes
from classrooms.logins.session_store import note_missing_owners
from classrooms.models.people import Classroom, User
from classrooms.models.reports import forget_reports
from classrooms.rosters.enrolment import keep_short_names_apart
from web.live import news


def erase_pupil(pupil: User) -> None:
    with _erasing([pupil]):
        pupil.delete()
        forget_reports([pupil.classroom_id])
    if pupil.classroom:
        keep_short_names_apart(list(pupil.classroom.pupils.all()))


def erase_classroom(classroom: Classroom) -> None:
    with _erasing([*classroom.pupils.all(), *classroom.former_pupils.all()]):
        substitutes.withdraw_all(classroom)
        for teacher in classroom.teachers.all():
            news.recheck_access(teacher.pk)
        classroom.delete()


def taught_alone(teacher: User) -> list[Classroom]:
    """Not a school's classes, which its administrators hand on."""
    classrooms = Classroom.objects.taught_by(teacher).filter(school=None).prefetch_related("teachers")
    return [classroom for classroom in classrooms if len(classroom.teachers.all()) == 1]


def erase_teacher(teacher: User) -> None:
    """Classes with no other teacher go too, since nobody would be left to answer for them."""
    for classroom in taught_alone(teacher):
        erase_classroom(classroom)
    with _erasing([teacher]):
        teacher.delete()


@contextmanager
def _erasing(users: Sequence[User]) -> Iterator[None]:
    """A transaction that also removes what no cascade reaches: sessions, sockets and SQLite's journal."""
    ids = [user.pk for user in users]
    note_missing_owners()
    with transaction.atomic():
        # On PostgreSQL, an answer that arrived between two of the deletions would undo them all.
        list(User.objects.select_for_update().filter(pk__in=ids).order_by("pk"))
        Session.objects.filter(owner__user_id__in=ids).delete()
        for user in users:
            log.forget(user)
            news.recheck_access(user.pk)
        yield
        transaction.on_commit(_empty_journal, robust=True)


def _empty_journal() -> None:
    """SQLite's write-ahead log would otherwise keep the erased names until it is overwritten."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
