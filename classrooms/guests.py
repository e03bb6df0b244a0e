"""Guests: players with a generated name, whose login lasts in one browser."""

import secrets
from collections.abc import Iterable

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.translation import pgettext_lazy

from classrooms.logins.sessions import log_in
from classrooms.models.people import Role, User
from web.limits import Limit, address_of

NEW_GUESTS = Limit("guests", count=300, seconds=600)

_MOODS = [
    pgettext_lazy("guest name", "Brave"),
    pgettext_lazy("guest name", "Cheerful"),
    pgettext_lazy("guest name", "Clever"),
    pgettext_lazy("guest name", "Curious"),
    pgettext_lazy("guest name", "Friendly"),
    pgettext_lazy("guest name", "Lucky"),
    pgettext_lazy("guest name", "Speedy"),
    pgettext_lazy("guest name", "Strong"),
]
# In Norwegian all are masculine, so each mood needs one form.
_ANIMALS = [
    pgettext_lazy("guest name", "Beaver"),
    pgettext_lazy("guest name", "Dolphin"),
    pgettext_lazy("guest name", "Falcon"),
    pgettext_lazy("guest name", "Fox"),
    pgettext_lazy("guest name", "Koala"),
    pgettext_lazy("guest name", "Moose"),
    pgettext_lazy("guest name", "Otter"),
    pgettext_lazy("guest name", "Panda"),
    pgettext_lazy("guest name", "Penguin"),
    pgettext_lazy("guest name", "Puffin"),
    pgettext_lazy("guest name", "Tiger"),
    pgettext_lazy("guest name", "Whale"),
]


def generated_name(unlike: Iterable[str] = ()) -> str:
    """With another animal than those names have. There are as many animals as a table has places."""
    taken = {animal_in(name) for name in unlike}
    free = [animal for number, animal in enumerate(_ANIMALS) if number not in taken]
    return f"{secrets.choice(_MOODS)} {secrets.choice(free or _ANIMALS)} {secrets.randbelow(50) + 10}"


def animal_in(name: str) -> int | None:
    """Which animal a generated name has, whatever language it was made in."""
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            for number, animal in enumerate(_ANIMALS):
                if f" {animal} ".casefold() in name.casefold():
                    return number
    return None


def player_or_new_guest(request: HttpRequest) -> User:
    """Whoever is logged in, or a new guest. For POST views only, so that no crawler makes guests."""
    if isinstance(request.user, User):
        if request.user.is_substitute:
            raise PermissionDenied
        return request.user
    NEW_GUESTS.spend(address_of(request))
    guest = User(role=Role.GUEST, name=generated_name(), last_seen_at=timezone.now())
    guest.set_unusable_password()
    guest.save()
    log_in(request, guest)
    return guest
