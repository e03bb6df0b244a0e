"""A teacher's list of sets to choose from: what the class uses first, and the rest in groups."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from django import forms
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from classrooms.models.people import User
from geography.grouping import by_collection
from learning.country_sets import OWN, SetChoice, grouped, name_for, read_codes, set_choices
from learning.fitting import facet_names_for

# Comes before the ids in the key of a list that is no set.
PICKED = "picked:"
# Two places that were mixed up are good homework, but no suggestion for a lesson.
_FEWEST_SUGGESTED = 5
FIRST_SET = "geogo"

Group = tuple[StrOrPromise, list[tuple[str, StrOrPromise]]]


class SetMenu:
    def __init__(
        self, teacher: User, in_use: Iterable[Sequence[str]], extra: Iterable[SetChoice] = ()
    ) -> None:
        self._sets = set_choices(teacher)
        self._in_use = [self._as_set(codes) for codes in in_use]
        self._first = {each.key: each for each in (*self._in_use, *extra)}

    @property
    def suggested(self) -> SetChoice:
        large = (each for each in self._in_use if len(each.codes) >= _FEWEST_SUGGESTED)
        return next(large, self._sets[FIRST_SET])

    def find(self, key: str) -> SetChoice | None:
        """A picked list is found, and offered from then on, even if the class has moved on from it."""
        if key.startswith(PICKED) and (codes := read_codes(key.removeprefix(PICKED))):
            self._first.setdefault(key, SetChoice(key, name_for(codes), tuple(codes)))
        return self._first.get(key) or self._sets.get(key)

    def groups(self, collection: str | None = None) -> list[Group]:
        """As Django's choices. With `collection`, only the sets that have places in it."""
        first = [replace(each, part_of="") for each in self._first.values()]
        groups: list[Group] = []
        for title, sets in [(_("For your class"), first), *grouped(self._sets.values())]:
            options: list[tuple[str, StrOrPromise]] = [
                (each.key, each.menu_name)
                for each in sets
                if not collection or collection in by_collection(each.codes)
            ]
            if options:
                groups.append((title, options))
        return groups

    def _as_set(self, codes: Sequence[str]) -> SetChoice:
        same = [each for each in self._sets.values() if {*each.codes} == {*codes}]
        unnamed = SetChoice(PICKED + ",".join(codes), name_for(codes), tuple(codes))
        return min(same, key=lambda each: each.group != OWN, default=unnamed)


class SetSelect(forms.Select):
    """Each option says what its places can be asked, for static/js/learning/fitting.js."""

    def __init__(
        self, menu: SetMenu, attrs: dict[str, Any] | None = None, choices: Iterable[Any] = ()
    ) -> None:
        super().__init__(attrs, list(choices))
        self.menu = menu

    def create_option(self, name: str, value: Any, *rest: Any, **options: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *rest, **options)
        if (found := self.menu.find(value)) and found.codes:
            option["attrs"] |= self.data_of(found)
        return option

    def data_of(self, found: SetChoice) -> dict[str, str]:
        return {"data-facets": json.dumps(facet_names_for(found.codes), ensure_ascii=False)}
