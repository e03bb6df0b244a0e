"""What people look up that is no state: parts of the world, territories and disputed areas."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from geography.countries import COUNTRIES
from geography.datafiles import read_table
from geography.languages import Text
from geography.regions import CONTINENTS, REGIONS
from geography.sets import NAMED_SETS, REGION_COUNTRIES


@dataclass(frozen=True, slots=True)
class Area:
    name: Text
    codes: tuple[str, ...]  # the states that it holds, belongs to or is disputed by
    note: Text | None = None
    other_names: tuple[str, ...] = ()


def _parts_of_the_world() -> Iterator[Area]:
    for key in ("nordic", "world", *CONTINENTS):
        yield Area(NAMED_SETS[key].name, NAMED_SETS[key].codes)
    americas = NAMED_SETS["north-america"].codes + NAMED_SETS["south-america"].codes
    yield Area(Text("Amerika", "Amerika", "The Americas"), americas, other_names=("America",))
    for key, name in REGIONS.items():
        if name not in CONTINENTS.values():
            # "East Africa" is as common as "Eastern Africa".
            yield Area(name, REGION_COUNTRIES[key], other_names=_shortened(name.en))


def _shortened(name: str) -> tuple[str, ...]:
    return () if name in ("Southern Africa", "Northern America") else (name.replace("ern ", " "),)


def _listed() -> Iterator[Area]:
    for row in read_table("areas.toml")["area"]:
        codes = tuple(row["countries"].split())
        note = Text.of(row["note"]) if "note" in row else COUNTRIES[codes[0]].notes_by_topic["map"]
        for place in row["places"]:
            names = place.split("|")
            yield Area(Text(*names[:3]) if names[1:] else Text.of(place), codes, note, tuple(names[3:]))


@cache
def areas() -> tuple[Area, ...]:
    return (*_parts_of_the_world(), *_listed())
