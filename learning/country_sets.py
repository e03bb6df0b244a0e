"""The sets of countries that someone may choose from: the named ones, and their teachers' own."""

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _

from classrooms.models.assignments import CountrySet
from classrooms.models.people import User
from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from learning.wording import language
from web.refusal import Refusal


@dataclass(frozen=True)
class SetChoice:
    key: str
    name: str
    codes: tuple[str, ...]


def set_choices(user: User | AnonymousUser) -> dict[str, SetChoice]:
    """By key: a named set's own, or "own-ID"."""
    choices = [
        SetChoice(key, named.name(language()), tuple(named.codes)) for key, named in NAMED_SETS.items()
    ]
    if isinstance(user, User) and not user.is_guest:
        teachers = [user] if user.is_teacher else User.objects.filter(taught_classrooms=user.classroom_id)
        own_sets = CountrySet.objects.filter(teacher__in=teachers).order_by("name")
        choices += [SetChoice(f"own-{own.pk}", own.name, tuple(own.countries)) for own in own_sets]
    return {choice.key: choice for choice in choices}


def read_codes(text: str) -> list[str]:
    """Country codes from "NO,SE", as links and buttons pass them. Raises Refusal."""
    codes = list(dict.fromkeys(code.strip().upper() for code in text.split(",") if code.strip()))
    for code in codes:
        if code not in COUNTRIES:
            message = _("There is no country with the code “%(country)s”.")
            raise Refusal(message % {"country": code[:20]}, "unknown_country")
    return codes
