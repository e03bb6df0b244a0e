"""A link that lets a substitute lead one class's lessons for a day. She needs no account."""

from datetime import date, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from classrooms import log
from classrooms.logins import tokens
from classrooms.models.assignments import end_of, start_of
from classrooms.models.logins import Substitute
from classrooms.models.people import Classroom, Role, User
from web.live import news
from web.refusal import Refusal

MOST_DAYS_AHEAD = 60


class EndedLink(Refusal):
    status = 404

    def __init__(self) -> None:
        super().__init__(_("This link’s day is over, or the link is withdrawn. Ask the class’s teacher."))


@transaction.atomic
def invite(teacher: User, classroom: Classroom, day: date) -> Substitute:
    """A class has one link for each day, so a second press makes no other."""
    Classroom.objects.select_for_update(no_key=True).get(pk=classroom.pk)
    if classroom.archived_at:
        raise Refusal(_("This class is archived, so it cannot have a lesson."))
    if not classroom.today() <= day <= classroom.today() + timedelta(days=MOST_DAYS_AHEAD):
        raise Refusal(_("Choose today, or one of the next %(count)d days.") % {"count": MOST_DAYS_AHEAD})
    if made := next((each for each in coming(classroom) if each.day == day), None):
        return made
    user = User(role=Role.SUBSTITUTE, name=f"{_('Substitute')} {day}")
    user.set_unusable_password()
    user.save()
    log.note(log.Deed.INVITED_SUBSTITUTE, teacher, classroom, user)
    return classroom.substitutes.create(
        user=user, starts_at=start_of(day, classroom), ends_at=end_of(day, classroom)
    )


def coming(classroom: Classroom) -> QuerySet[Substitute]:
    return classroom.substitutes.filter(ends_at__gt=timezone.now()).select_related("user").order_by("ends_at")


def path_of(substitute: Substitute) -> str:
    return reverse("classrooms:substitute", args=[_token_of(substitute)])


def find(token: str) -> Substitute:
    found = Substitute.objects.filter(pk=tokens.claimed_row(token) or 0, ends_at__gt=timezone.now()).first()
    if not found or not constant_time_compare(_token_of(found), token):
        raise EndedLink
    return found


@transaction.atomic
def withdraw(users: QuerySet[User]) -> None:
    for user in users.filter(role=Role.SUBSTITUTE):
        log.forget(user)
        news.recheck_access(user.pk)
        user.delete()


def withdraw_all(classroom: Classroom) -> None:
    withdraw(User.objects.filter(substitute__classroom=classroom))


def _token_of(substitute: Substitute) -> str:
    return tokens.make_token("substitute", substitute.pk, substitute.user.login_seed)
