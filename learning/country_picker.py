"""A form field for choosing countries: from a set, on the map, or in lists by continent."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from geography.countries import COUNTRIES, by_name
from geography.regions import CONTINENTS
from learning.country_sets import SetChoice
from learning.wording import language


class CountryPicker(forms.CheckboxSelectMultiple):
    template_name = "parts/country_picker.html"
    sets: Iterable[SetChoice] = ()

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        countries = by_name(COUNTRIES, language())
        continents = {
            continent(language()): [country for country in countries if country.continents[0] == key]
            for key, continent in CONTINENTS.items()
        }
        return {"name": name, "chosen": set(value or ()), "sets": self.sets, "continents": continents}


class CountriesField(forms.MultipleChoiceField):
    """Gives sorted codes. How many are enough is for the form to say."""

    widget = CountryPicker
    default_error_messages = {
        "invalid_choice": _("One of the countries is not on our map. Choose them again.")
    }

    def __init__(self) -> None:
        super().__init__(label=_("Countries"), choices=[(code, code) for code in COUNTRIES], required=False)

    def clean(self, value: Any) -> list[str]:
        return sorted(set(super().clean(value)))
