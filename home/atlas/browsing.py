"""The atlas's two rows of links: the subjects, and the maps of the one that is open."""

from typing import NamedTuple

from django_stubs_ext import StrOrPromise

from geography.collections import COLLECTIONS
from geography.places import PLACES, STATES
from geography.regions import CONTINENTS
from geography.sets import SETS, PlaceSet
from geography.sorting import sort_key
from learning.country_sets import GROUP_NAMES
from learning.wording import country_name, said

_SUBJECTS = {"countries": "world", "norway": "regions-NO", "nature": "continents", "regions": "regions-US"}


class Tab(NamedTuple):
    key: str  # of the set that it opens
    name: StrOrPromise
    is_current: bool


def subject_tabs(current: str) -> list[tuple[str, Tab]]:
    return [(group, Tab(key, GROUP_NAMES[group], group == current)) for group, key in _SUBJECTS.items()]


def tabs_beside(chosen: PlaceSet) -> list[Tab]:
    group = COLLECTIONS[chosen.collection].group
    keys = [key for key, each in COLLECTIONS.items() if each.group == group and key != STATES]
    if group == "regions":
        names = {key: country_name(PLACES[SETS[key].codes[0]].states[0]) for key in keys}
        keys.sort(key=lambda key: sort_key(names[key]))
    else:
        keys = ["world", "nordic", *CONTINENTS, *keys] if group == "countries" else keys
        names = {key: said(SETS[key].name) for key in keys}
    current = chosen.key if chosen.key in keys else chosen.parent
    return [Tab(key, names[key], key == current) for key in keys]
