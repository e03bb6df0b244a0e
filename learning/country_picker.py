"""A form field for choosing places: from a set, on a map, by search, from a pasted list, or in lists."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from geography import worldmap
from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.grouping import by_collection
from geography.places import PLACES, STATES, by_name
from geography.regions import CONTINENTS, REGIONS
from learning.country_sets import GROUP_NAMES, SetChoice, grouped
from learning.wording import language


@dataclass(frozen=True)
class Shelf:
    """A list that folds away."""

    collection: str
    title: str
    # Each part's title, which may be empty, and its places as id, name and shape key.
    parts: list[tuple[str, list[tuple[str, str, str]]]]


class CountryPicker(forms.CheckboxSelectMultiple):
    template_name = "parts/country_picker.html"
    sets: Iterable[SetChoice] = ()

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        chosen = [code for code in value or () if code in PLACES]
        in_view = next(iter(by_collection(chosen)), STATES)
        return {
            "name": name,
            "chosen": set(chosen),
            "set_groups": grouped(self.sets),
            "in_view": COLLECTIONS[in_view],
            "subjects": [
                (title, [each for each in COLLECTIONS.values() if each.group == group])
                for group, title in GROUP_NAMES.items()
            ],
            "maps": _maps(language()),
            "shelves": _shelves(language()),
        }


class CountriesField(forms.MultipleChoiceField):
    """Gives sorted ids. How many are enough is for the form to say."""

    widget = CountryPicker
    default_error_messages = {"invalid_choice": _("One of the places is not on our maps. Choose them again.")}

    def __init__(self) -> None:
        super().__init__(label=_("Places"), required=False)

    def valid_value(self, value: str) -> bool:
        return value in PLACES

    def clean(self, value: Any) -> list[str]:
        return sorted(set(super().clean(value)))


@cache
def _maps(in_language: str) -> dict[str, dict[str, Any]]:
    """By collection, a scene that the page's script fills with names."""
    return {key: worldmap.scene(in_language, on=each.map) for key, each in COLLECTIONS.items()}


@cache
def _shelves(in_language: str) -> list[Shelf]:
    def listed(codes: Iterable[str]) -> list[tuple[str, str, str]]:
        places = by_name(codes, in_language)
        return [(place.code, place.name(in_language), worldmap.shape_key(place.code)) for place in places]

    shelves = []
    for key, continent in CONTINENTS.items():
        states = [state for state in COUNTRIES.values() if state.continents[0] == key]
        regions = {region: [state.code for state in states if state.region == region] for region in REGIONS}
        parts = [(REGIONS[region](in_language), listed(codes)) for region, codes in regions.items() if codes]
        shelves.append(Shelf(STATES, continent(in_language), parts))
    others = [each for key, each in COLLECTIONS.items() if key != STATES]
    return shelves + [Shelf(each.key, each.title(in_language), [("", listed(each.codes))]) for each in others]
