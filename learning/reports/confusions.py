"""What is mixed up with what."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from geography.places import PLACES
from learning.mastery import facts_in
from learning.wording import capital_name, country_name

MixUp = tuple[str, str, str]
"""Two countries in the order of their codes, and "capital", "flag", "map" or just "country"."""


class Confusion(NamedTuple):
    first: str
    second: str
    facet: str
    pupils: int
    answers: int

    @property
    def countries(self) -> tuple[str, str]:
        return self.first, self.second

    @property
    def collection(self) -> str:
        return PLACES[self.first].collection

    @property
    def subject(self) -> str:
        """Such as "Dhaka and Jakarta", or "the flags of Chad and Romania"."""
        # Oslo is the seat of two counties.
        names_towns = self.facet == "capital" and capital_name(self.first) != capital_name(self.second)
        name = capital_name if names_towns else country_name
        names = {"first": name(self.first), "second": name(self.second)}
        if self.facet == "flag":
            return gettext("the flags of %(first)s and %(second)s") % names
        if self.facet == "map":
            return gettext("%(first)s and %(second)s on the map") % names
        return gettext("%(first)s and %(second)s") % names

    @property
    def sentence(self) -> str:
        return ngettext(
            "%(count)d pupil mixes up %(subject)s", "%(count)d pupils mix up %(subject)s", self.pupils
        ) % {"count": self.pupils, "subject": self.subject}


@lru_cache(maxsize=20_000)
def mix_up(country: str, shown: str, asked: str, confused_with: str) -> MixUp | None:
    """What a wrong answer mixed up, if it named another country at all."""
    if confused_with == country or country not in PLACES or confused_with not in PLACES:
        return None
    facts = facts_in(country, shown, asked)
    facet = facts[0][1] if len(facts) == 1 else "country"
    if facet != "country" and not facts_in(confused_with, shown, asked):
        facet = "country"  # a disputed capital is not named
    return min(country, confused_with), max(country, confused_with), facet


def commonest(by_pupil: Iterable[Counter[MixUp]]) -> list[Confusion]:
    """From each pupil's mix-ups. A pair of countries comes once, and names a facet only if all share it."""
    pupils: Counter[tuple[str, str]] = Counter()
    answers: Counter[tuple[str, str]] = Counter()
    facets = defaultdict(set)
    for mix_ups in by_pupil:
        pupils.update({(first, second) for first, second, _facet in mix_ups})
        for (first, second, facet), count in mix_ups.items():
            answers[first, second] += count
            facets[first, second].add(facet)
    found = [
        Confusion(*pair, shared.pop() if len(shared) == 1 else "country", pupils[pair], answers[pair])
        for pair, shared in facets.items()
    ]
    return sorted(found, key=lambda each: (-each.pupils, -each.answers, each))


def first_in_each_collection(confusions: Iterable[Confusion], count: int) -> Iterator[Confusion]:
    """So that a year's mix-ups of countries do not crowd out this week's counties."""
    taken: Counter[str] = Counter()
    for confusion in confusions:
        taken[confusion.collection] += 1
        if taken[confusion.collection] <= count:
            yield confusion
