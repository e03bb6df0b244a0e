"""Who works at a school, and who has its classes. `admin` is None for a command."""

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils.translation import gettext as _

from classrooms import log
from classrooms.logins.session_store import note_missing_owners
from classrooms.models.people import Classroom, User
from classrooms.models.schools import School
from classrooms.year import changes, erasure
from web.live import news
from web.refusal import Refusal


def refuse_if_elsewhere(teacher: User, school: School) -> None:
    if teacher.school_id not in (None, school.pk):
        raise Refusal(_("This account belongs to another school. Ask for it to be moved, or make a new one."))


def classes_that_follow(teacher: User) -> list[Classroom]:
    """Those that she brings when she joins a school."""
    outside = Classroom.objects.taught_by(teacher).filter(school=None, is_demo=False).order_by("name")
    return [classroom for classroom in outside if classroom.owner == teacher]


@transaction.atomic
def join(school: School, teacher: User) -> None:
    refuse_if_elsewhere(teacher, school)
    if not teacher.school_id:
        teacher.school = school
        teacher.save(update_fields=["school"])
        Classroom.objects.filter(pk__in=[each.pk for each in classes_that_follow(teacher)]).update(
            school=school
        )


@transaction.atomic
def suspend(admin: User, teacher: User) -> None:
    _refuse_if_admin(teacher)
    if User.objects.filter(pk=teacher.pk, is_active=True).update(is_active=False):
        note_missing_owners()
        Session.objects.filter(owner__user_id=teacher.pk).delete()
        teacher.invitations.all().delete()
        for classroom in Classroom.objects.taught_by(teacher):
            changes.withdraw_links(classroom)
        news.recheck_access(teacher.pk)
        log.note_about(log.Deed.SUSPENDED, admin, teacher)


def reinstate(admin: User, teacher: User) -> None:
    if User.objects.filter(pk=teacher.pk, is_active=False).update(is_active=True):
        log.note_about(log.Deed.REINSTATED, admin, teacher)


@transaction.atomic
def hand_on(admin: User, classroom: Classroom, heir: User, leaver: User | None = None) -> None:
    """The heir becomes the owner, unless the leaver was only a co-teacher. The other teachers stay."""
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
    places = Classroom.teachers.through.objects.filter(classroom=classroom).order_by("pk")
    before = list(places.values_list("user", flat=True))
    is_heir_first = not leaver or before[:1] == [leaver.pk]
    # The owner is whoever stands first in this table.
    after = list(dict.fromkeys([heir.pk, *before] if is_heir_first else [*before, heir.pk]))
    if after != before:
        places.delete()
        for teacher_id in after:
            classroom.teachers.add(teacher_id)
        log.note(log.Deed.HANDED_ON, admin, classroom, heir)
    if leaver and leaver.pk in before:
        remove_from_class(admin, classroom, leaver)


def remove_from_class(by: User, classroom: Classroom, teacher: User) -> None:
    changes.remove_teacher(classroom, teacher)
    log.note(log.Deed.REMOVED_TEACHER, by, classroom, teacher)


@transaction.atomic
def transfer(admin: User, teacher: User, destination: School | None) -> None:
    _refuse_if_teaching(teacher)
    log.note_about(log.Deed.REMOVED_TEACHER, admin, teacher)
    teacher.invitations.filter(school=teacher.school).delete()
    teacher.school = destination
    teacher.save(update_fields=["school"])
    if destination:
        log.note_about(log.Deed.ADDED_TEACHER, admin, teacher)


def erase(admin: User, teacher: User) -> None:
    _refuse_if_admin(teacher)
    _refuse_if_teaching(teacher)
    if erasure.taught_alone(teacher):
        raise Refusal(_("The teacher has a class outside the school, which would be erased too."))
    log.note_about(log.Deed.ERASED_TEACHER, admin, teacher)
    erasure.erase_teacher(teacher)


def first_admin(school: School) -> User | None:
    places = School.admins.through.objects.filter(school=school).order_by("pk")
    return User.objects.filter(pk=places.values_list("user", flat=True).first() or 0).first()


@transaction.atomic
def remove_admin(admin: User | None, school: School, leaving: User) -> None:
    School.objects.select_for_update(no_key=True).get(pk=school.pk)
    if admin:
        refuse_if_last_admin(school)
    if admin and leaving != admin and leaving == first_admin(school):
        raise Refusal(_("The school’s first administrator cannot be removed by the others."))
    school.admins.remove(leaving)
    # She has seen these links, and could come back through one.
    school.invitations.filter(classroom=None).delete()
    log.note(log.Deed.REMOVED_ADMIN, admin, school, leaving)


def refuse_if_last_admin(school: School) -> None:
    if school.admins.count() == 1:
        raise Refusal(_("%(school)s needs an administrator. Invite another first.") % {"school": school.name})


def _refuse_if_admin(teacher: User) -> None:
    if teacher.is_admin:
        raise Refusal(
            _(
                "This account cannot be suspended or erased here. Hand the classes on, and then take the "
                "teacher off the school."
            )
        )


def _refuse_if_teaching(teacher: User) -> None:
    if Classroom.objects.taught_by(teacher).filter(school=teacher.school).exists():
        raise Refusal(_("Hand the teacher’s classes on first."))
