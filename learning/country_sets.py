"""The sets of places that someone may choose from: the ready-made ones, and their teachers' own."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from classrooms.access import with_co_teachers
from classrooms.models.assignments import CountrySet
from classrooms.models.people import User
from geography.collections import COLLECTIONS
from geography.places import PLACES
from geography.sets import NAMED_SETS, SETS
from learning.wording import country_name, language
from web.refusal import Refusal

OWN = "own"
GROUP_NAMES: dict[str, StrOrPromise] = {
    OWN: gettext_lazy("Chosen for you"),
    "norway": gettext_lazy("Norway"),
    "nature": gettext_lazy("The world’s nature"),
    "countries": gettext_lazy("Countries"),
    "regions": gettext_lazy("Inside other countries"),
}
_NAMED = 3
_IDS = {code.casefold(): code for code in PLACES}


@dataclass(frozen=True)
class SetChoice:
    key: str
    name: str
    codes: tuple[str, ...]
    group: str = OWN
    # The key of the set that it is offered under: its first step and its sub-regions are.
    part_of: str = ""

    @property
    def menu_name(self) -> str:
        """For a drop-down list, where a part stands indented under its whole."""
        return f"\N{EM SPACE}{self.name}" if self.part_of else self.name


def first_step_key(key: str) -> str:
    return f"{key}-first"


def set_choices(user: User | AnonymousUser) -> dict[str, SetChoice]:
    """By key: one of `geography.sets.SETS`, such a key and "-first", or "own-ID"."""
    choices = {}
    if isinstance(user, User) and not user.is_guest:
        of_the_class = User.objects.filter(taught_classrooms=user.classroom_id or 0)
        teachers = with_co_teachers(user) if user.leads_lessons else of_the_class
        for own in CountrySet.objects.filter(teacher__in=teachers).order_by("name"):
            choices[f"own-{own.pk}"] = SetChoice(f"own-{own.pk}", own.name, tuple(own.countries))
    return choices | _ready_made(language())


def ready_made_set(codes: Iterable[str]) -> SetChoice | None:
    """The one that holds exactly these places."""
    wanted = set(codes)
    sets = _ready_made(language()).values()
    return next(
        (each for each in sets if len(each.codes) == len(wanted) and wanted.issuperset(each.codes)), None
    )


def name_for(codes: Sequence[str]) -> str:
    """A ready-made set's name, or the first few places."""
    if ready := ready_made_set(codes):
        return ready.name
    names = ", ".join(map(country_name, codes[:_NAMED]))
    return f"{names} …" if len(codes) > _NAMED else names


def grouped(sets: Iterable[SetChoice]) -> list[tuple[StrOrPromise, list[SetChoice]]]:
    """Under their groups' names, as for a teacher's <select>."""
    listed, names = list(sets), GROUP_NAMES | {OWN: _("My sets")}
    groups = [(name, [each for each in listed if each.group == key]) for key, name in names.items()]
    return [(name, choices) for name, choices in groups if choices]


def read_codes(text: str) -> list[str]:
    """Places' ids from "NO,SE", as links and buttons pass them. Raises Refusal."""
    typed = [code.strip() for code in text.split(",") if code.strip()]
    for code in typed:
        if code.casefold() not in _IDS:
            message = _("There is no place with the code “%(country)s”.")
            raise Refusal(message % {"country": code[:40]}, "unknown_country")
    return list(dict.fromkeys(_IDS[code.casefold()] for code in typed))


@cache
def _ready_made(in_language: str) -> dict[str, SetChoice]:
    """Each set is followed by its parts."""
    sets = list(_ready_made_in(in_language))
    wholes = [each.key for each in sets if not each.part_of]
    sets.sort(key=lambda each: wholes.index(each.part_of or each.key))
    return {each.key: each for each in sets}


def _ready_made_in(in_language: str) -> Iterator[SetChoice]:
    for key, each in SETS.items():
        name, group = each.name(in_language), COLLECTIONS[each.collection].group
        parent = "" if key in NAMED_SETS else each.parent or ""
        if parent and set(each.codes) == set(SETS[parent].codes):
            continue  # South America is both a continent and its only region
        yield SetChoice(key, name, each.codes, group, parent)
        if not parent and len(each.first_step) < len(each.codes):
            words = {"set": name, "count": len(each.first_step)}
            title = _("%(set)s: the %(count)d best known") % words
            yield SetChoice(first_step_key(key), title, each.first_step, group, key)
