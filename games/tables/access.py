"""Who may come to a table. One that is not for you is simply not found."""

from django.contrib.auth.models import AnonymousUser
from django.http import Http404

from classrooms.models.people import User
from games.models import Status, Table
from games.tables import state
from games.tables.state import TableState


def visible_table(user: User, key: str) -> TableState:
    """For those who sit there, their teachers, and those who could still join."""
    table = state.load(key)
    if table.seat_of(user.pk) is None and not may_join(user, table) and not may_watch(user, table):
        raise Http404
    return table


def may_join(user: User | AnonymousUser, table: TableState) -> bool:
    return table.status == Status.OPEN and is_invited(user, table)


def is_invited(user: User | AnonymousUser, table: TableState) -> bool:
    if isinstance(user, User) and user.is_substitute:
        return False
    if table.classroom_id is None:
        return True
    return isinstance(user, User) and (user.classroom_id == table.classroom_id or may_watch(user, table))


def may_watch(user: User, table: TableState) -> bool:
    return user.teaches(table.classroom_id) and (user.is_teacher or _is_in_running_lesson(table))


def _is_in_running_lesson(table: TableState) -> bool:
    return Table.objects.filter(pk=table.id, lesson__isnull=False, lesson__ended_at=None).exists()
