"""One-time links that make teachers, co-teachers and administrators."""

from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from classrooms import log
from classrooms.logins import tokens
from classrooms.models.logins import Invitation
from classrooms.models.people import Classroom, Role, User
from classrooms.models.schools import School
from classrooms.schools import staff
from web.refusal import Refusal

INVITATION_DAYS = 14
MAX_OPEN_INVITATIONS = 50


def has_real_teacher() -> bool:
    return User.objects.filter(role=Role.TEACHER, is_demo=False).exists()


def first_teacher_path() -> str | None:
    """The link that makes the first teacher. It stays the same until there is one."""
    if has_real_teacher():
        return None
    waiting = Invitation.objects.filter(is_for_first_teacher=True).order_by("pk").first()
    return path_of(waiting or Invitation.objects.create(is_for_first_teacher=True))


def invite(
    invited_by: User | None,
    classroom: Classroom | None = None,
    *,
    school: School | None = None,
    makes_admin: bool = False,
    meant_for: str = "",
) -> Invitation:
    """A teacher's invitation leads into her own school."""
    if invited_by and invited_by.is_demo:
        raise Refusal(_("The demo teacher cannot invite anyone. Make an account of your own first."))
    if invited_by:
        school = classroom.school if classroom else school or invited_by.school
    if invited_by and unused().filter(invited_by=invited_by, school=school).count() >= MAX_OPEN_INVITATIONS:
        message = _("You have %(count)d unused invitations. Withdraw one before you make another.")
        raise Refusal(message % {"count": MAX_OPEN_INVITATIONS})
    deed = log.Deed.INVITED_ADMIN if makes_admin else log.Deed.INVITED
    log.note(deed, invited_by, classroom or school, detail=meant_for)
    return Invitation.objects.create(
        invited_by=invited_by,
        classroom=classroom,
        school=school,
        makes_admin=makes_admin,
        meant_for=meant_for,
        expires_at=timezone.now() + timedelta(days=INVITATION_DAYS),
    )


def withdraw(by: User, invitation: Invitation) -> None:
    place = invitation.classroom or invitation.school
    log.note(log.Deed.WITHDREW_INVITATION, by, place, detail=invitation.meant_for)
    invitation.delete()


def unused() -> QuerySet[Invitation]:
    valid = Invitation.objects.exclude(expires_at__lte=timezone.now()).order_by("pk")
    return valid.filter(is_for_first_teacher=False) if has_real_teacher() else valid


def path_of(invitation: Invitation) -> str:
    return reverse("classrooms:invitation", args=[_token_of(invitation)])


def find(token: str) -> Invitation:
    invitation = unused().filter(pk=tokens.claimed_row(token) or 0).first()
    if not invitation or not constant_time_compare(_token_of(invitation), token):
        raise tokens.SpentLink
    return invitation


def accept(invitation: Invitation, teacher: User) -> None:
    """Call this in the transaction that makes the teacher: of two who race, one is refused."""
    deleted, _by_model = Invitation.objects.filter(pk=invitation.pk).delete()
    if not deleted:
        raise tokens.SpentLink
    school = invitation.to_school
    if school and invitation.makes_admin:
        school.admins.add(teacher)
    elif school:
        staff.join(school, teacher)
    if invitation.classroom:
        invitation.classroom.teachers.add(teacher)
    deed = log.Deed.ADDED_ADMIN if invitation.makes_admin else log.Deed.ADDED_TEACHER
    log.note(deed, invitation.invited_by, invitation.classroom or school, teacher)


def has_news_for(invitation: Invitation, teacher: User) -> bool:
    """Whether it gives someone who has an account more than she has."""
    if invitation.classroom:
        return not teacher.teaches(invitation.classroom_id)
    if invitation.school and invitation.makes_admin:
        return not invitation.school.admins.contains(teacher)
    return invitation.school_id not in (None, teacher.school_id)


def first_page(invitation: Invitation | None) -> str:
    if invitation and invitation.classroom:
        return reverse("classrooms:pupils", args=[invitation.classroom_id])
    if invitation and invitation.makes_admin:
        return reverse("schools:teachers", args=[invitation.school_id])
    return reverse("classrooms:new")


def _token_of(invitation: Invitation) -> str:
    return tokens.make_token("invitation", invitation.pk, invitation.seed)
