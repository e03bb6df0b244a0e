"""Which facts a class should practise, from who missed what. Plain Python."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from learning.mastery import Fact, facts_in, facts_of

# What this share of the pupils missed is always in, however much there is.
_MANY = Fraction(1, 3)
# A shorter list is filled up with what fewer missed.
_USUAL_COUNTRIES = 8


class Miss(NamedTuple):
    pupil: int
    country: str
    shown: str
    asked: str


def facts_to_practise(misses: Iterable[Miss], pupils: int) -> list[Fact]:
    """The country that most pupils missed comes first. `pupils` is how many answered anything."""
    by_country: dict[str, set[int]] = defaultdict(set)
    by_fact: dict[Fact, set[int]] = defaultdict(set)
    for miss in misses:
        by_country[miss.country].add(miss.pupil)
        for fact in facts_in(miss.country, miss.shown, miss.asked):
            by_fact[fact].add(miss.pupil)
    many = pupils * _MANY
    most_missed = sorted(by_country, key=lambda code: (-len(by_country[code]), code))
    chosen = []
    for rank, code in enumerate(most_missed):
        if rank < _USUAL_COUNTRIES or len(by_country[code]) >= many:
            missed_by = {fact: len(by_fact[fact]) for fact in facts_of([code])}
            # One pupil's slip on the flag does not join what many missed: the capital.
            enough = min(many, Fraction(max(missed_by.values()), 2))
            chosen += [fact for fact, count in missed_by.items() if count >= enough]
    return chosen
