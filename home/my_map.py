"""The map on My world, which shows one collection at a time."""

from dataclasses import dataclass

from geography.collections import COLLECTIONS, Collection
from geography.grouping import by_collection
from geography.places import PLACES, STATES
from learning.mastery import Level
from learning.progress import Progress


@dataclass(frozen=True)
class MyMap:
    collection: Collection
    # Those that the pupil has tried, the most visited first.
    visited: list[Collection]
    levels: dict[str, int]

    @property
    def known(self) -> list[str]:
        return [code for code, level in self.levels.items() if level == Level.KNOWN]


def my_map(progress: Progress, wanted: str) -> MyMap:
    parts = by_collection(code for code in progress.countries if code in PLACES)
    key = wanted if wanted in parts else next(iter(parts), STATES)
    levels = {code: int(progress.countries[code]) for code in parts.get(key, ())}
    return MyMap(COLLECTIONS[key], [COLLECTIONS[each] for each in parts], levels)
