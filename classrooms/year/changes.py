"""What happens to pupils and classes during a year."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.logins import cards, sessions, substitutes
from classrooms.models.assignments import end_of, has_started, start_of
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, Role, User, new_class_code
from classrooms.models.reports import forget_reports, request_reports
from classrooms.rosters import enrolment
from classrooms.rosters.names import same_name_key, without_number
from classrooms.year.recipients import follow_members
from classrooms.year.retention import archive_days
from web.live import news
from web.refusal import Refusal

_YEAR_IN_NAME = re.compile(r"(?<!\d)\d{1,2}(?!\d)")
_SCHOOL_YEAR = re.compile(r"\d{2,4}[/–-]\d{2,4}")


@transaction.atomic
def rename_pupil(pupil: User, name: str) -> None:
    assert pupil.classroom
    classmates = [each for each in enrolment.lock_pupils(pupil.classroom) if each != pupil]
    pupil.name = enrolment.told_apart(name, {each.name.casefold() for each in classmates})
    pupil.save(update_fields=["name"])
    enrolment.keep_short_names_apart([*classmates, pupil])


def name_among(pupil: User, classmates: Iterable[User]) -> str:
    """A number tells namesakes apart within one class, so it does not follow the pupil out of it."""
    return enrolment.told_apart(without_number(pupil.name), {each.name.casefold() for each in classmates})


@transaction.atomic
def move_pupil(pupil: User, destination: Classroom) -> None:
    """Answers and games belong to the pupil, and go along. The old class's homework waits for a return."""
    origin_id = pupil.classroom_id
    if origin_id == destination.pk:
        return
    classmates = enrolment.lock_pupils(destination)
    enrolment.refuse_if_too_many(len(classmates) + 1)
    pupil.classroom, pupil.moved_at = destination, timezone.now()
    pupil.left_from = pupil.kept_until = None
    pupil.name = name_among(pupil, classmates)
    cards.avoid_secrets(pupil, set(map(cards.secret_of, classmates)))
    pupil.save(update_fields=["classroom", "moved_at", "left_from", "kept_until", "name", "login_seed"])
    enrolment.keep_short_names_apart([*classmates, pupil])
    enrolment.keep_short_names_apart(list(User.objects.filter(classroom=origin_id or 0, role=Role.PUPIL)))
    follow_members(destination)
    forget_reports([origin_id, destination.pk])
    news.recheck_access(pupil.pk)


@transaction.atomic
def take_out(classroom: Classroom, pupil_ids: Collection[int]) -> list[User]:
    """They are logged out, and kept as long as an archived class. `move_pupil` brings one back."""
    enrolled, now = enrolment.lock_pupils(classroom), timezone.now()
    leaving = [pupil for pupil in enrolled if pupil.pk in pupil_ids]
    for pupil in leaving:
        pupil.classroom, pupil.left_from, pupil.moved_at = None, classroom, now
        pupil.kept_until = now + timedelta(days=archive_days(classroom.school))
        pupil.save(update_fields=["classroom", "left_from", "moved_at", "kept_until"])
        sessions.end_logins(pupil)
    if leaving:
        enrolment.keep_short_names_apart([pupil for pupil in enrolled if pupil not in leaving])
        forget_reports([classroom.pk])
    return leaving


def returning(classroom: Classroom, names: Sequence[str]) -> list[User]:
    """Those who were taken out, and are in a new list. They must not begin anew beside their own history."""
    wanted = Counter(same_name_key(name) for name in names if name == without_number(name))
    wanted -= Counter(same_name_key(pupil.name) for pupil in classroom.pupils.all())
    found = []
    for pupil in classroom.former_pupils.order_by("-moved_at"):
        if wanted[same_name_key(pupil.name)] > 0:
            wanted[same_name_key(pupil.name)] -= 1
            found.append(pupil)
    return found


@transaction.atomic
def set_time_zone(classroom: Classroom, time_zone: str) -> None:
    """Every due date stays. Homework that is not yet due ends at the new midnight, unless that has passed."""
    if time_zone == classroom.time_zone:
        return
    due_dates = {homework: homework.due_on for homework in classroom.assignments.filter(former_time_zone="")}
    coming = {homework: homework.starts_on for homework in classroom.assignments.exclude(has_started())}
    former, classroom.time_zone = classroom.time_zone, time_zone
    classroom.save(update_fields=["time_zone"])
    for homework, day in due_dates.items():
        if min(homework.due_at, end_of(day, classroom)) > timezone.now():
            homework.due_at = end_of(day, classroom)
        else:
            homework.former_time_zone = former
        homework.save(update_fields=["due_at", "former_time_zone"])
    for homework, day in coming.items():
        classroom.assignments.filter(pk=homework.pk).update(starts_at=start_of(day, classroom))
    # Weeks are counted in the class's time zone.
    request_reports([classroom.pk])


def name_next_year(name: str) -> str | None:
    """ "7B 2027/28" for "6B 2026/27". None for a name without a year."""

    def next_number(match: re.Match[str]) -> str:
        return str(int(match[0]) + 1)

    if _SCHOOL_YEAR.search(name):
        moved_up = re.sub(r"\d+", next_number, name)
    else:
        moved_up = _YEAR_IN_NAME.sub(next_number, name, count=1)
    return moved_up if moved_up != name and len(moved_up) <= MAX_NAME_LENGTH else None


def rename(classroom: Classroom, name: str, *, is_moving_up: bool = False) -> None:
    is_moving_up = is_moving_up or name == name_next_year(classroom.name)
    moved_up_at = timezone.now() if is_moving_up else classroom.moved_up_at
    Classroom.objects.filter(pk=classroom.pk).update(name=name, moved_up_at=moved_up_at)


def unused_class_code() -> str:
    while Classroom.objects.filter(code=(code := new_class_code())).exists():
        pass
    return code


def renew_code(classroom: Classroom) -> None:
    classroom.code = unused_class_code()
    classroom.save(update_fields=["code"])


@transaction.atomic
def archive(classroom: Classroom) -> None:
    if not classroom.archived_at:
        classroom.archived_at, classroom.warned_at = timezone.now(), None
        classroom.kept_days = archive_days(classroom.school)
    classroom.save(update_fields=["archived_at", "warned_at", "kept_days"])
    substitutes.withdraw_all(classroom)
    for pupil in classroom.pupils.all():
        sessions.end_logins(pupil)


def reopen(classroom: Classroom) -> None:
    classroom.archived_at, classroom.reopened_at = None, timezone.now()
    classroom.save(update_fields=["archived_at", "reopened_at"])


@transaction.atomic
def remove_teacher(classroom: Classroom, teacher: User) -> None:
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
    if not classroom.teachers.exclude(pk=teacher.pk).exists():
        raise Refusal(_("A class needs a teacher. Invite a colleague first, or erase the class."))
    classroom.teachers.remove(teacher)
    withdraw_links(classroom)
    news.recheck_access(teacher.pk)


def withdraw_links(classroom: Classroom) -> None:
    """For when a teacher loses access: she has seen these links, and could come back through one."""
    classroom.invitations.all().delete()
    substitutes.withdraw_all(classroom)
