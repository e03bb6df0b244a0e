"""Every place that can be learnt, by an id that never changes. A state's id is its ISO code."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import Any, Literal

from geography.countries import COUNTRIES, Country
from geography.datafiles import read_table
from geography.facets import FACETS
from geography.kinds import KINDS, Kind
from geography.languages import Text
from geography.sorting import sort_key

STATES = "states"  # the key of their collection


@dataclass(frozen=True, slots=True)
class Place:
    """An area, a line or a point. What it shares with `Country` has the same name there."""

    code: str
    collection: str
    kind: Kind
    name: Text
    capital: Text | None  # or its seat, where `kind.has_seat`
    capital_is_scored: bool  # False where there is none, or it is disputed
    capital_is_outside: bool  # Akershus is run from Oslo
    other_capitals: tuple[Text, ...]  # as right an answer as `capital`
    second_seats: tuple[Text, ...]  # not capitals, but too close to the truth to be a wrong option
    position: tuple[float, float]  # latitude and longitude, inside or on the place
    geometry: Literal["area", "line", "point"]
    continents: tuple[str, ...]  # keys of regions.CONTINENTS; none for Antarctica and its ocean
    states: tuple[str, ...]  # that it lies in or touches
    counties: tuple[str, ...]  # ids in regions-NO, for Norway's towns and nature
    neighbours: tuple[str, ...]  # areas of the same collection that it borders
    part_of: tuple[str, ...]  # of the same collection: a tap on one is fair for the other
    flag: str  # a path under static/, or ""
    map_card: str  # a path under static/; the picture is square
    notes_by_topic: Mapping[str, Text] = field(hash=False)  # "name", "capital", "flag" or "map"

    @property
    def id(self) -> str:
        return self.code

    @property
    def facets(self) -> tuple[str, ...]:
        """The keys of those that can be asked, "country" first."""
        has = {"capital": self.capital_is_scored, "flag": bool(self.flag)}
        return tuple(facet for facet in FACETS if has.get(facet, True))

    @property
    def capital_gives_name_away(self) -> bool:
        """Whether either can be read off the other, as in Oslo and Oslo, or Stockholms län and Stockholm."""
        capitals = (self.capital, *self.other_capitals) if self.capital else ()
        return any(_stems(self.name) & _stems(capital) for capital in capitals)

    def written(self, facet: str) -> Text:
        """What can be typed of it: its name for the facet "country", its capital for "capital"."""
        text = {"country": self.name, "capital": self.capital}.get(facet)
        if text is None:
            raise ValueError(f"{self.name.en} has no {facet!r} that can be written.")
        return text

    def note(self, topic: str, language: str) -> str:
        """What there is to explain about one topic, or an empty string."""
        return self.notes_by_topic[topic](language) if topic in self.notes_by_topic else ""

    def notes(self, language: str) -> tuple[str, ...]:
        return tuple(note(language) for note in self.notes_by_topic.values())


def _stems(text: Text) -> set[str]:
    """How its longer words begin: Tunis and Tunisia begin alike."""
    words = (word for spelling in text.spellings for word in sort_key(spelling)[0].split())
    return {word[:5] for word in words if len(word) > 3} | set(text.spellings)


def _state(country: Country) -> Place:
    return Place(
        code=country.code,
        collection=STATES,
        kind=KINDS["country"],
        name=country.name,
        capital=country.capital,
        capital_is_scored=country.capital_is_scored,
        capital_is_outside=False,
        other_capitals=country.other_capitals,
        second_seats=country.second_seats,
        position=tuple(read_table("state_positions.json")[country.code]),
        geometry="area",
        continents=country.continents,
        states=(country.code,),
        counties=(),
        neighbours=country.neighbours,
        part_of=(),
        flag=country.flag,
        map_card=country.map_card,
        notes_by_topic=country.notes_by_topic,
    )


def _other(code: str, row: Mapping[str, Any]) -> Place:
    capitals = tuple(map(Text.of, row.get("capitals", ())))
    return Place(
        code=code,
        collection=row["collection"],
        kind=KINDS[row["kind"]],
        name=Text.of(row["name"]),
        capital=capitals[0] if capitals else None,
        capital_is_scored=bool(capitals),
        capital_is_outside=row.get("capital_is_outside", False),
        other_capitals=capitals[1:],
        second_seats=tuple(map(Text.of, row.get("second_seats", ()))),
        position=tuple(row["position"]),
        geometry=row["geometry"],
        continents=tuple(row.get("continents", ())),
        states=tuple(row.get("states", ())),
        counties=tuple(row.get("counties", ())),
        neighbours=tuple(row.get("neighbours", ())),
        part_of=tuple(row.get("part_of", ())),
        flag="",
        map_card=row["card"],
        notes_by_topic={topic: Text.of(note) for topic, note in row.get("notes", {}).items()},
    )


# Within each collection, the best known come first.
PLACES: Mapping[str, Place] = MappingProxyType(
    {code: _state(COUNTRIES[code]) for code in read_table("best_known.toml")[STATES].split()}
    | {code: _other(code, row) for code, row in read_table("places.json").items()}
)


def place(code: str) -> Place:
    if code not in PLACES:
        raise ValueError(f"Unknown place {code!r}: use an id that `manage.py places KEY` prints.")
    return PLACES[code]


def by_name(codes: Iterable[str], language: str) -> list[Place]:
    """The places in the alphabetical order of a language."""
    return sorted(map(place, codes), key=lambda found: sort_key(found.name(language)))
