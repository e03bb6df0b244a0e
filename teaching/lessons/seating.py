"""Who sits where. Plain Python: pupils are ids, and a place is counted through all the tables."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count
from math import ceil
from random import Random
from typing import NamedTuple

_Seat = list[int]


class Layout(NamedTuple):
    seats: int
    pupils_per_seat: int = 1

    @property
    def places_per_table(self) -> int:
        return self.seats * self.pupils_per_seat

    def places_at(self, table: int) -> list[range]:
        """The places of each seat."""
        firsts = range(
            table * self.places_per_table, (table + 1) * self.places_per_table, self.pupils_per_seat
        )
        return [range(first, first + self.pupils_per_seat) for first in firsts]

    def table_count(self, taken: Collection[int]) -> int:
        return max(taken, default=-1) // self.places_per_table + 1


def layout_for(way: str, seats: int) -> Layout:
    return Layout(seats, 2 if way == "teams" else 1)


def arrange(mastery: Mapping[int, float], way: str, seats: int, random: Random) -> dict[int, int]:
    """A place for every pupil, at as few tables as will do, and with the gaps spread evenly."""
    pupils = random.sample(sorted(mastery), len(mastery))
    if way != "random":
        pupils.sort(key=lambda pupil: -mastery[pupil])
    filled = _paired(pupils, random) if way == "teams" else [[pupil] for pupil in pupils]
    table_count = ceil(len(filled) / seats)
    tables = _snaked(filled, table_count) if way == "mixed" else _in_runs(filled, table_count)
    # Neither a table's number nor a seat may tell the class who is strong.
    random.shuffle(tables)
    layout = layout_for(way, seats)
    return {
        pupil: place
        for index, table in enumerate(tables)
        for seat, places in zip(random.sample(table, len(table)), layout.places_at(index), strict=False)
        for pupil, place in zip(random.sample(seat, len(seat)), places, strict=False)
    }


def first_free(taken: Collection[int]) -> int:
    return next(place for place in count() if place not in taken)


def _paired(strongest_first: Sequence[int], random: Random) -> list[_Seat]:
    """The strongest with the weakest, so that teams are even. An odd one out is the strongest."""
    odd = len(strongest_first) % 2
    rest = strongest_first[odd:]
    teams = [[rest[index], rest[-1 - index]] for index in range(len(rest) // 2)]
    teams += [[pupil] for pupil in strongest_first[:odd]]
    return random.sample(teams, len(teams))


def _in_runs(seats: Sequence[_Seat], table_count: int) -> list[list[_Seat]]:
    return [
        list(seats[table * len(seats) // table_count : (table + 1) * len(seats) // table_count])
        for table in range(table_count)
    ]


def _snaked(seats: Sequence[_Seat], table_count: int) -> list[list[_Seat]]:
    """Dealt there and back, so that every table gets some of each level."""
    tables: list[list[_Seat]] = [[] for _ in range(table_count)]
    for index, seat in enumerate(seats):
        lap, table = divmod(index, table_count)
        tables[-1 - table if lap % 2 else table].append(seat)
    return tables
