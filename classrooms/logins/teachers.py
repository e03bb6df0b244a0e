"""Teachers' accounts and passwords."""

from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from classrooms import log
from classrooms.logins import guessing, invitations
from classrooms.models.logins import Invitation
from classrooms.models.people import Role, User, new_key
from web.live import news
from web.refusal import Refusal


def teacher_with_email(email: str) -> User | None:
    return User.objects.filter(role=Role.TEACHER, username=email.strip().lower()).first()


def make_teacher(name: str, email: str, password: str | None, invitation: Invitation | None = None) -> User:
    """Without a password, the teacher logs in through the school's provider, and needs no address."""
    username = email.lower() or new_key()
    teacher = User(role=Role.TEACHER, name=name, username=username, password=make_password(password))
    try:
        with transaction.atomic():
            teacher.save()
            if invitation:
                invitations.accept(invitation, teacher)
    except IntegrityError:
        raise Refusal(_("There is already an account with this e-mail address. Log in instead.")) from None
    return teacher


def set_email(teacher: User, email: str) -> None:
    try:
        with transaction.atomic():
            User.objects.filter(pk=teacher.pk).update(username=email.lower())
    except IntegrityError:
        raise Refusal(_("Another account has this e-mail address.")) from None
    log.note_about(log.Deed.CHANGED_EMAIL, teacher, teacher)


def teacher_with_password(email: str, password: str) -> User:
    teacher = teacher_with_email(email)
    if not teacher:
        # Takes as long as a real check.
        make_password(password)
    if not teacher or not is_password_of(teacher, password):
        raise Refusal(_("The e-mail address or the password is not right."))
    return teacher


def is_password_of(teacher: User, password: str) -> bool:
    guessing.spend_try(teacher)
    is_right = teacher.check_password(password)
    if is_right:
        guessing.clear(teacher)
    return is_right


def set_password(teacher: User, password: str) -> None:
    """This ends the teacher's logins, and every reset link."""
    teacher.set_password(password)
    teacher.save(update_fields=["password"])
    guessing.clear(teacher)
    news.recheck_access(teacher.pk)
