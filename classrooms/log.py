"""Who exported, erased, invited or changed access. It holds no answers, and no pupil's name."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, Role, User
from classrooms.models.schools import LogEntry, School


class Deed(models.TextChoices):
    EXPORTED_PUPIL = "exported_pupil", _("Downloaded everything about a pupil")
    EXPORTED_RESULTS = "exported_results", _("Downloaded the class’s results")
    EXPORTED_TEST = "exported_test", _("Downloaded the results of a test")
    OPENED_SHEETS = "opened_sheets", _("Opened the parents’ sheets")
    ERASED_PUPIL = "erased_pupil", _("Erased a pupil")
    ERASED_CLASS = "erased_class", _("Erased the class")
    ERASED_TEACHER = "erased_teacher", _("Erased an account")
    INVITED = "invited", _("Invited a teacher")
    INVITED_ADMIN = "invited_admin", _("Invited an administrator")
    WITHDREW_INVITATION = "withdrew_invitation", _("Withdrew an invitation")
    ADDED_TEACHER = "added_teacher", _("Gave a teacher access")
    ADDED_ADMIN = "added_admin", _("Gave an administrator access")
    REMOVED_TEACHER = "removed_teacher", _("Removed a teacher’s access")
    REMOVED_ADMIN = "removed_admin", _("Removed an administrator’s access")
    HANDED_ON = "handed_on", _("Handed the class on to a teacher")
    SUSPENDED = "suspended", _("Suspended a teacher")
    REINSTATED = "reinstated", _("Let a teacher back in")
    CHANGED_EMAIL = "changed_email", _("Changed an e-mail address")
    MADE_RESET_LINK = "made_reset_link", _("Made a link for a new password")
    ARCHIVED = "archived", _("Archived the class")
    REOPENED = "reopened", _("Opened the class again")
    MOVED_UP = "moved_up", _("Moved the class up a year")
    CHANGED_ARCHIVE_DAYS = "changed_archive_days", _("Changed the days that an archived class is kept")
    CHANGED_IDLE_DAYS = "changed_idle_days", _("Changed the days before an unused class is archived")
    RENEWED_CODE = "renewed_code", _("Renewed the class code")
    RESET_CARD = "reset_card", _("Made a new login card")
    MOVED_PUPIL = "moved_pupil", _("Moved a pupil into the class")
    TOOK_OUT = "took_out", _("Took a pupil out of the class")
    INVITED_SUBSTITUTE = "invited_substitute", _("Made a link for a substitute")
    USED_SUBSTITUTE_LINK = "used_substitute_link", _("Used a substitute’s link")
    WITHDREW_SUBSTITUTE = "withdrew_substitute", _("Withdrew a substitute’s link")
    RENEWED_PARENT_CODE = "renewed_parent_code", _("Made a new code for the parents")
    WITHDREW_PARENT_CODE = "withdrew_parent_code", _("Withdrew the parents’ code")
    LINKED_LOGIN = "linked_login", _("Linked a school login")
    UNLINKED_LOGIN = "unlinked_login", _("Unlinked a school login")
    TURNED_AWAY = "turned_away", _("Turned a school login away")
    PICKED_GROUP = "picked_group", _("Changed the group that joins the class")


@dataclass(frozen=True)
class Line:
    at: datetime
    actor: str
    deed: str
    subject: str
    class_name: str
    detail: str


def note(
    deed: Deed,
    actor: User | None,
    place: Classroom | School | None,
    subject: User | None = None,
    detail: object = "",
) -> None:
    """Without an actor, it was the server's own rules or a command. Call it before an erasure."""
    LogEntry.objects.create(
        deed=deed,
        school=place.school if isinstance(place, Classroom) else place,
        class_name=place.name if isinstance(place, Classroom) else "",
        actor_id=actor.pk if actor else None,
        subject_id=subject.pk if subject else None,
        detail=str(detail)[:MAX_NAME_LENGTH],
    )


def note_about(deed: Deed, actor: User | None, person: User, detail: object = "") -> None:
    """In the log of a pupil's class, or of a teacher's school."""
    note(deed, actor, person.last_classroom or person.school, person, detail)


def forget(person: User) -> None:
    """Before an erasure. A school keeps an adult's name, and a pupil becomes a number that is only here."""
    number = number_of(person)
    for part in ("actor", "subject"):
        entries = LogEntry.objects.filter(**{f"{part}_id": person.pk})
        if person.role != Role.PUPIL:
            entries.exclude(school=None).update(**{f"{part}_name": person.name})
        entries.update(**{f"{part}_id": -number})


def number_of(person: User) -> int:
    """What the log will call them once they are erased."""
    about = LogEntry.objects.filter(Q(subject_id=person.pk) | Q(actor_id=person.pk))
    return about.order_by("pk").values_list("pk", flat=True).last() or 0


def lines_of(entries: Iterable[LogEntry]) -> list[Line]:
    entries = list(entries)
    ids = {number for entry in entries for number in (entry.actor_id, entry.subject_id) if number}
    names = {pk: user.name for pk, user in User.objects.only("name").in_bulk(ids).items()}

    def name(number: int | None, kept: str) -> str:
        if not number:
            return ""
        return names.get(number) or kept or gettext("Erased person no. %(number)d") % {"number": abs(number)}

    return [
        Line(
            entry.at,
            name(entry.actor_id, entry.actor_name) or gettext("The server"),
            str(Deed(entry.deed).label),
            name(entry.subject_id, entry.subject_name),
            entry.class_name,
            entry.detail,
        )
        for entry in entries
    ]
