"""How big each state is and how people live there: eight figures, its languages and its climates."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

from geography import numerals
from geography.datafiles import read_table
from geography.languages import Text

_WORDS = read_table("figures.toml")
_ROWS = read_table("figures.json")
# Estimates are not shown to the last person.
_DIGITS = {"people": 2, "km2": 3, "dollars": 2}
_UNDER = Text("under {}", "under {}", "under {}")
_OR_MORE = Text("{} eller mer", "{} eller meir", "{} or more")


@dataclass(frozen=True, slots=True)
class Reading:
    """One figure for one state."""

    value: float  # rounded, as it is shown
    source: str
    year: int | None  # None for an area or a height
    span: tuple[float, float]  # the least and the most that our sources say
    is_doubted: bool  # the sources are far apart, so it is never asked about
    note: Text | None


@dataclass(frozen=True, slots=True)
class Figure:
    key: str
    name: Text
    meaning: Text
    unit: str
    limits: tuple[float, ...]  # where a map's second, third and fourth colour begin
    readings: Mapping[str, Reading]  # by ISO code; a state with no figure is not in it

    def written(self, value: float, language: str) -> str:
        return Text.of(_WORDS["units"][self.unit])(language).format(numerals.written(value, language))

    def is_undisputed(self, code: str) -> bool:
        """Whether it may be asked: the sources agree, and no note on what is counted makes it a trick."""
        reading = self.readings.get(code)
        return bool(reading and not reading.is_doubted and not reading.note)

    def band(self, code: str) -> int:
        """Which of `bands` the state is in, from 0."""
        return bisect_right(self.limits, self.readings[code].value)

    def bands(self, language: str) -> list[str]:
        """A map's key, from the least to the most."""
        return [
            _UNDER(language).format(self.written(self.limits[0], language)),
            *(self._between(least, most, language) for least, most in pairwise(self.limits)),
            _OR_MORE(language).format(self.written(self.limits[-1], language)),
        ]

    def _between(self, least: float, most: float, language: str) -> str:
        # A range in millions says the word once.
        start = least / 10**6 if least >= 10**6 else least
        return f"{numerals.written(start, language)}–{self.written(most, language)}"


def sources_of(readings: Sequence[Reading]) -> str:
    """Such as "The World Factbook, 2024"."""
    years = sorted({str(reading.year) for reading in readings if reading.year})
    return ", ".join([*dict.fromkeys(reading.source for reading in readings), *years])


def note_on(topic: str, code: str) -> Text | None:
    """`topic` is a figure's key, or "climate"."""
    note = _WORDS["notes"].get(topic, {}).get(code)
    return Text.of(note) if note else None


def peak_of(code: str) -> Text | None:
    """The name of the highest point, where it is well known."""
    return Text.of(name) if (name := _ROWS[code]["peak"]) else None


def languages_of(code: str) -> tuple[Text, ...]:
    """Some of them, the most widely spoken first."""
    return tuple(map(Text.of, _ROWS[code]["languages"]))


def climates_of(code: str) -> dict[str, int]:
    """Per cent of the land by key of CLIMATES, the largest first. The smallest islands have none."""
    return dict(_ROWS[code]["climates"])


def _reading(code: str, key: str, unit: str) -> Reading:
    row = _ROWS[code]["figures"][key]
    value = numerals.rounded(row["value"], _DIGITS[unit]) if unit in _DIGITS else round(row["value"])
    said = (row["value"], row.get("second", row["value"]))
    return Reading(
        value=value,
        source=row.get("source", "The World Factbook"),
        year=row["year"],
        span=(min(said), max(said)),
        is_doubted=row.get("doubted", False),
        note=note_on(key, code),
    )


CLIMATES: Mapping[str, Text] = {key: Text.of(name) for key, name in _WORDS["climates"].items()}
FIGURES: Mapping[str, Figure] = {
    key: Figure(
        key=key,
        name=Text.of(row["name"]),
        meaning=Text.of(row["meaning"]),
        unit=row["unit"],
        limits=tuple(row["limits"]),
        readings={code: _reading(code, key, row["unit"]) for code in _ROWS if key in _ROWS[code]["figures"]},
    )
    for key, row in _WORDS["figures"].items()
}
