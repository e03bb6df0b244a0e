"""One-time links that make teachers, and co-teachers."""

from datetime import timedelta

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from classrooms.logins import tokens
from classrooms.models.logins import Invitation
from classrooms.models.people import Classroom, Role, User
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


def invite(invited_by: User | None, classroom: Classroom | None = None) -> Invitation:
    if invited_by and invited_by.is_demo:
        raise Refusal(_("The demo teacher cannot invite anyone. Make an account of your own first."))
    if invited_by and unused().filter(invited_by=invited_by).count() >= MAX_OPEN_INVITATIONS:
        message = _("You have %(count)d unused invitations. Withdraw one before you make another.")
        raise Refusal(message % {"count": MAX_OPEN_INVITATIONS})
    expires_at = timezone.now() + timedelta(days=INVITATION_DAYS)
    return Invitation.objects.create(invited_by=invited_by, classroom=classroom, expires_at=expires_at)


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
    if invitation.classroom:
        invitation.classroom.teachers.add(teacher)


def _token_of(invitation: Invitation) -> str:
    return tokens.make_token("invitation", invitation.pk, invitation.seed)
