"""A map's file names no place. Its shapes have opaque keys, which are resolved here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.datafiles import read_table
from geography.languages import Text
from geography.places import PLACES, STATES, place

Codes = str | Iterable[str] | None  # one place, several or none

_FILES = read_table("map_files.json")
_ROWS = read_table("maps.json") | read_table("places.json")
_CODES = {_ROWS[code]["shape"]: code for code in PLACES}

# Paths under static/. The keys are "world", each continent's and each collection's.
MAPS: Mapping[str, str] = {key: row["path"] for key, row in _FILES.items()}
GRIDS: Mapping[str, str] = {key: row["grid"] for key, row in _FILES.items()}
WORLD_MAP: str = MAPS["world"]


def shape_key(code: str) -> str:
    return str(_ROWS[code]["shape"])


def place_of_shape(key: str) -> str | None:
    """The id of the place that was picked on any map, or None if `key` is no shape."""
    return _CODES.get(key)


def country_of_shape(key: str) -> str | None:
    """The code of the country that was picked on the map, or None if `key` is no state's shape."""
    code = place_of_shape(key)
    return code if code in COUNTRIES else None


def map_key_for(codes: Codes) -> str:
    """The collection's own map, or a continent's for states that all lie in it."""
    places = [place(code) for code in _listed(codes)]
    collections = sorted({found.collection for found in places}) or [STATES]
    if len(collections) > 1:
        raise ValueError(f"A map shows one collection, but these are from {' and '.join(collections)}.")
    if places and collections == [STATES]:
        for continent in places[0].continents:
            if continent in MAPS and all(continent in found.continents for found in places):
                return continent
    return COLLECTIONS[collections[0]].map


def map_for(codes: Codes) -> str:
    """The path under static/ of the map that suits these places."""
    return MAPS[map_key_for(codes)]


def capital_point(code: str, on: str | None = None) -> tuple[int, int]:
    """Where the capital is on the map with the key `on`: by default, its collection's."""
    on = on or COLLECTIONS[place(code).collection].map
    x, y = _ROWS[code]["capital_point"] if on == "world" else _FILES[on]["capitals"][code]
    return x, y


def by_shape(values: Mapping[str, Any]) -> dict[str, Any]:
    """The same values, by shape key instead of id."""
    return {shape_key(code): value for code, value in values.items()}


def scene(
    language: str,
    *,
    frame: Codes = (),
    active: Codes = (),
    highlight: Codes = (),
    right: Codes = (),
    wrong: Codes = (),
    labelled: Codes = (),
    numbered: Codes = (),
    levels: Mapping[str, int] | None = None,
    legend: Sequence[object] = (),
    named: bool = False,
    capital: str | None = None,
    on: str | None = None,
) -> dict[str, Any]:
    """What a <world-map> should show, as JSON that holds no place's id. See docs/developers/map.md."""
    marks = {
        code: mark
        for mark, codes in (("highlight", highlight), ("wrong", wrong), ("right", right))
        for code in _listed(codes)
    }
    labels = {code: PLACES[code].name(language) for code in _listed(labelled, wrong, right)}
    labels |= {code: str(number) for number, code in enumerate(_listed(numbered), 1)}
    area = _listed(frame, active, numbered)
    shown = _listed(area, marks, labels, levels, capital)
    collection = COLLECTIONS[place(shown[0]).collection if shown else STATES]
    suited = map_key_for(shown)
    # A continent's map is for a scene about several of its states, not for one to roam in.
    on = on or (suited if len(area) > 1 and not named else collection.map)
    roamed = COLLECTIONS.get(on, collection).codes
    names = {code: PLACES[code].name(language) for code in roamed} if named else {}
    return {
        "map": MAPS[on],
        "insets": _inset_labels(on, language, asks_for_a_name=bool(numbered or (highlight and not named))),
        "frame": sorted(map(shape_key, _worth_framing(_listed(frame) or _listed(marks, numbered, active)))),
        "active": sorted(map(shape_key, _listed(active, numbered))),
        "marks": by_shape(marks),
        "labels": by_shape(labels),
        "names": by_shape(names),
        "levels": by_shape({code: int(level) for code, level in (levels or {}).items()}),
        "legend": [str(entry) for entry in legend],
        "capital": capital_point(capital, on) if capital and PLACES[capital].capital_is_scored else None,
    }


def _inset_labels(on: str, language: str, *, asks_for_a_name: bool) -> dict[str, str]:
    """Alaska's frame is not labelled while a pupil is asked what a marked state is called."""
    insets = {} if asks_for_a_name else _FILES[on]["insets"]
    return {key: Text.of(label)(language) for key, label in insets.items()}


def _listed(*groups: Codes) -> list[str]:
    return [code for group in groups if group for code in ([group] if isinstance(group, str) else group)]


def _worth_framing(codes: list[str]) -> list[str]:
    """Europe is framed without Siberia; the western ends of Russia and Kazakhstan still show."""
    if len(codes) > 20 and all(
        code in COUNTRIES and "europe" in COUNTRIES[code].continents for code in codes
    ):
        return [code for code in codes if code not in ("RU", "KZ")]
    return codes
