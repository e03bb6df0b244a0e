"""The world map's file names no country. Its shapes have opaque keys, which are resolved here."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from geography.countries import COUNTRIES
from geography.datafiles import read_table

Codes = str | Iterable[str] | None  # one country, several or none

_MAPS = read_table("maps.json")
_CODES = {_MAPS[code]["shape"]: code for code in COUNTRIES}

WORLD_MAP: str = _MAPS["world"]  # a path under static/


def shape_key(code: str) -> str:
    return str(_MAPS[code]["shape"])


def country_of_shape(key: str) -> str | None:
    """The code of the country that was picked on the map, or None if `key` is no shape."""
    return _CODES.get(key)


def capital_point(code: str) -> tuple[int, int]:
    """Where the capital is, in the world map's own coordinates."""
    x, y = _MAPS[code]["capital_point"]
    return x, y


def by_shape(values: Mapping[str, Any]) -> dict[str, Any]:
    """The same values, by shape key instead of country code."""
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
) -> dict[str, Any]:
    """What a <world-map> should show, as JSON that holds no country code. See docs/developers/map.md."""
    marks = {
        code: mark
        for mark, codes in (("highlight", highlight), ("wrong", wrong), ("right", right))
        for code in _listed(codes)
    }
    labels = {code: COUNTRIES[code].name(language) for code in _listed(labelled, wrong, right)}
    labels |= {code: str(number) for number, code in enumerate(_listed(numbered), 1)}
    names = {code: country.name(language) for code, country in COUNTRIES.items()} if named else {}
    return {
        "frame": sorted(map(shape_key, _worth_framing(_listed(frame) or _listed(marks, numbered, active)))),
        "active": sorted(map(shape_key, _listed(active, numbered))),
        "marks": by_shape(marks),
        "labels": by_shape(labels),
        "names": by_shape(names),
        "levels": by_shape({code: int(level) for code, level in (levels or {}).items()}),
        "legend": [str(entry) for entry in legend],
        "capital": capital_point(capital) if capital and COUNTRIES[capital].capital_is_scored else None,
    }


def _listed(*groups: Codes) -> list[str]:
    return [code for group in groups if group for code in ([group] if isinstance(group, str) else group)]


def _worth_framing(codes: list[str]) -> list[str]:
    """Europe is framed without Siberia; the western ends of Russia and Kazakhstan still show."""
    if len(codes) > 20 and all("europe" in COUNTRIES[code].continents for code in codes):
        return [code for code in codes if code not in ("RU", "KZ")]
    return codes
