"""Which collection a report's page shows. One map holds one, and so does each list beside it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from geography.collections import COLLECTIONS, Collection
from geography.grouping import common_kind
from geography.kinds import Kind
from geography.places import PLACES, STATES
from learning.fitting import facet_names_for
from learning.reports.shape import Cell, Total


@dataclass(frozen=True)
class Subject:
    collection: Collection
    # To choose among: this one, and those that have answers.
    offered: list[Collection]

    @property
    def key(self) -> str:
        return self.collection.key

    @property
    def kind(self) -> Kind:
        return common_kind(self.collection.codes)

    @cached_property
    def facet_names(self) -> dict[str, str]:
        return facet_names_for(self.collection.codes)


def answered_collections(results: Mapping[str, Cell] | Mapping[str, Total]) -> list[str]:
    """The one with most answers first."""
    answers: Counter[str] = Counter()
    for code in results.keys() & PLACES.keys():
        answers[PLACES[code].collection] += results[code].answers
    return sorted(answers, key=lambda key: (-answers[key], key))


def subject_for(
    asked: str, results: Mapping[str, Cell] | Mapping[str, Total], in_use: Sequence[str]
) -> Subject:
    """The one asked for, or else the latest in use that has answers, or else the one with most answers."""
    answered = answered_collections(results)
    in_order = list(dict.fromkeys([*(key for key in in_use if key in answered), *answered]))
    key = next(key for key in (asked, *in_order, *in_use, STATES) if key in COLLECTIONS)
    return Subject(COLLECTIONS[key], [COLLECTIONS[each] for each in dict.fromkeys([*in_order, key])])
