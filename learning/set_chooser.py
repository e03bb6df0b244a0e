"""A widget for choosing one set: a picture, then a set, then how much of it."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from zlib import crc32

from django import forms
from django.contrib.auth.models import AnonymousUser
from django.utils.translation import gettext as _

from classrooms.models.people import User
from geography.grouping import common_kind, facets_among
from geography.towns import has_towns
from learning.country_sets import GROUP_NAMES, OWN, SetChoice, first_step_key, name_for, set_choices
from learning.in_use import lists_in_use


def sets_with_those_in_use(user: User | AnonymousUser) -> tuple[dict[str, SetChoice], list[str]]:
    """The lists that the class works on join the teacher's sets. Their keys come too, the latest first."""
    sets, keys = set_choices(user), []
    for codes in lists_in_use(user):
        own = (key for key, each in sets.items() if each.group == OWN and {*each.codes} == {*codes})
        keys.append(next(own, f"class-{crc32(' '.join(codes).encode())}"))
        sets.setdefault(keys[-1], SetChoice(keys[-1], name_for(codes), codes))
    return sets, keys


@dataclass(frozen=True)
class Offer:
    choice: SetChoice
    # The first step, the whole and its sub-regions, each with its label. None where it has no parts.
    parts: list[tuple[SetChoice, str]]
    chosen_part: str

    @property
    def facets(self) -> str:
        """And two words more, by which the page hides what cannot be asked."""
        codes = self.choice.codes
        more = {"towns": has_towns(codes), "seat": common_kind(codes).has_seat}
        return " ".join([*facets_among(codes), *(word for word, holds in more.items() if holds)])


class SetChooser(forms.Widget):
    """Its value is a key of `sets`. A post without a part, as from a plain link, means the whole set."""

    template_name = "parts/set_chooser.html"
    sets: Mapping[str, SetChoice] = {}

    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        return data.get(f"{name}-part-{data.get(name)}") or data.get(name)

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        chosen = self.sets.get(value) or next(iter(self.sets.values()))
        offers = [self._offer(each, chosen) for each in self.sets.values() if not each.part_of]
        groups = [
            (key, title, [offer for offer in offers if offer.choice.group == key])
            for key, title in GROUP_NAMES.items()
        ]
        return {
            "name": name,
            "groups": [group for group in groups if group[2]],
            "offers": offers,
            "chosen": self.sets[chosen.part_of or chosen.key],
        }

    def _offer(self, whole: SetChoice, chosen: SetChoice) -> Offer:
        parts = [(each, each.name) for each in self.sets.values() if each.part_of == whole.key]
        first = self.sets.get(first_step_key(whole.key))
        if parts:
            steps = [(first, _("The best known"))] if first else []
            parts = [*steps, (whole, _("All of them")), *(part for part in parts if part[0] != first)]
        is_chosen = whole.key in (chosen.key, chosen.part_of)
        return Offer(whole, parts, (chosen if is_chosen else first or whole).key)
