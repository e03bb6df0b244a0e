"""Coarse outlines of all land in degrees, for maps that the server draws."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from geography.datafiles import read_table
from geography.globe import Position

_UNITS_PER_DEGREE = 50


@dataclass(frozen=True, slots=True)
class Outline:
    # Filled by the even-odd rule. Longitudes run from -169 to 191, so that no ring is torn.
    rings: tuple[tuple[Position, ...], ...]
    # Deep inside a state's largest piece of land. Other land has none.
    middle: Position | None


@cache
def outlines() -> Mapping[str, Outline]:
    """By ISO code. Land outside the states has keys like "area 304"."""
    return {
        key: Outline(tuple(map(_ring, row["rings"])), _ring(row["middle"])[0] if "middle" in row else None)
        for key, row in read_table("outlines.json").items()
    }


def _ring(steps: list[int]) -> tuple[Position, ...]:
    points = zip(accumulate(steps[1::2]), accumulate(steps[::2]), strict=True)
    return tuple((y / _UNITS_PER_DEGREE, x / _UNITS_PER_DEGREE) for y, x in points)
