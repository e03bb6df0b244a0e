"""A browser remembers the guest whom a login replaced, and offers the work to the pupils who log in there."""

from typing import TypedDict

from django.http import HttpRequest

from classrooms.logins.guest_work import work_of
from classrooms.models.people import Role, User

SESSION_KEY = "guest_offer"


class Offer(TypedDict):
    guest: int
    declined_by: list[int]
    # The day of the first answer. The offer ends with it, so that a shared tablet does not ask for weeks.
    answered_on: str


def to_carry_over(request: HttpRequest) -> Offer | None:
    """What the next session in this browser should hold."""
    user = request.user
    if isinstance(user, User) and user.is_guest and work_of(user):
        return Offer(guest=user.pk, declined_by=[], answered_on="")
    return _stored(request)


def offered_guest(request: HttpRequest, pupil: User) -> User | None:
    """Also for a pupil who has said no, and may have tapped wrongly."""
    offer = _stored(request)
    if not offer:
        return None
    guest = User.objects.filter(pk=offer["guest"], role=Role.GUEST).first()
    if not guest or offer["answered_on"] not in ("", pupil.today().isoformat()):
        del request.session[SESSION_KEY]
        return None
    return guest if work_of(guest, pupil) else None


def is_unanswered(request: HttpRequest, pupil: User) -> bool:
    offer = _stored(request)
    return bool(offer and pupil.pk not in offer["declined_by"] and offered_guest(request, pupil))


def note_answer(request: HttpRequest, pupil: User) -> None:
    """Whatever is left is not this pupil's."""
    if offer := _stored(request):
        request.session[SESSION_KEY] = Offer(
            guest=offer["guest"],
            declined_by=sorted({*offer["declined_by"], pupil.pk}),
            answered_on=pupil.today().isoformat(),
        )


def _stored(request: HttpRequest) -> Offer | None:
    offer: Offer | None = request.session.get(SESSION_KEY)
    return offer
