"""Builds geography/data/home_names/: what CLDR and Natural Earth call our places in each home language."""

import gettext
import json
import re
import tomllib
from functools import cache

import pycountry
import shapely
from babel import Locale
from babel.core import get_global

from geography.home_languages import HOME_LANGUAGES
from geography.languages import Text
from geography.lexicon import accepted_forms
from geography.places import PLACES, STATES, Place
from geography.spelling import fold, forms
from scripts.geography_build.country_table import CONTINENTS
from scripts.geography_build.place_build import sources
from scripts.geography_build.place_build.files import BUILD, DATA, Row, read_table, write_table

_LAYERS = (sources.SEAS, sources.LAKES, sources.RIVERS, sources.FEATURES)
# In degrees: a namesake further off is another place.
_NEAR = 3
# The source gives the names of the one island, and of the city.
_MISNAMED = ("island-hawaii", "ua-kyiv")


@cache
def _territories(language: str) -> Row:
    path = BUILD / f"node_modules/cldr-localenames-full/main/{language}/territories.json"
    return dict(json.loads(path.read_text("utf-8"))["main"][language]["localeDisplayNames"]["territories"])


def _of_state(code: str, language: str) -> list[str]:
    # CLDR's usual name for Palestine is "the Palestinian Territories".
    endings = ("-alt-short", "") if code == "PS" else ("", "-alt-short", "-alt-variant")
    names = [_territories(language).get(code + ending, "") for ending in endings]
    iso = gettext.translation("iso3166-1", pycountry.LOCALES_DIR, [language], fallback=True)
    if listed := pycountry.countries.get(alpha_2=code):
        english = [getattr(listed, field, "") for field in ("common_name", "name", "official_name")]
        names += [iso.gettext(name) for name in english if name and iso.gettext(name) != name]
    # "Myanmar (Burma)" may be typed as either, but "Congo (Republic)" only whole.
    return names + [part for name in names if code == "MM" for part in re.split(r" ?[()]", name)]


def _of_town(town: Text, place: Place, language: str) -> list[str]:
    """CLDR names the town of each time zone."""
    zones = [zone for zone, state in get_global("zone_territories").items() if state in place.states]
    english, own = Locale("en").time_zones, Locale(language).time_zones
    for zone in zones:
        spellings = (zone.rpartition("/")[2].replace("_", " "), english.get(zone, {}).get("city", ""))
        if fold(town.en) in map(fold, spellings):
            return [own.get(zone, {}).get("city", "")]
    return []


@cache
def _record(place: Place) -> Row:
    """Natural Earth's row for a place: one with its English name, where the place is."""
    ours, point = set(accepted_forms(place.code, "country")), shapely.Point(place.position[::-1])
    layers = (sources.REGIONS,) if place.collection.startswith("regions-") else _LAYERS
    near = [
        (shape.distance(point), row)
        for layer in layers
        for row, shape in sources.records(layer)
        if row["name_es"] and not ours.isdisjoint(_forms(row["name_en"] or "") | _forms(row["name"] or ""))
    ]
    iso = read_table("places.json")[place.code].get("iso")
    exact = [found for found in near if iso and found[1]["iso_3166_2"] == iso]
    distance, row = min(exact or near, key=lambda found: found[0], default=(_NEAR, {}))
    return row if distance < _NEAR else {}


_forms = cache(forms)


def _names_of(place: Place, language: str) -> list[str]:
    if place.collection == STATES:
        return _of_state(place.code, language)
    if place.collection == "continents":
        return [_territories(language).get(CONTINENTS[place.continents[0]] if place.continents else "AQ", "")]
    if place.collection in ("cities", "towns-NO"):
        return _of_town(place.name, place, language)
    name = "" if place.code in _MISNAMED else _record(place).get(f"name_{language}") or ""
    return [name.title() if name.isupper() else name]


def main() -> None:
    (DATA / "home_names").mkdir(exist_ok=True)
    for language in HOME_LANGUAGES:
        table: Row = {}
        for place in PLACES.values():
            capital = _of_town(place.capital, place, language) if place.capital else []
            for facet, names in (("country", _names_of(place, language)), ("capital", capital)):
                if kept := list(dict.fromkeys(filter(None, names))):
                    table.setdefault(place.code, {})[facet] = kept
        if language == "se":
            table |= tomllib.loads((BUILD / "sami_names.toml").read_text("utf-8"))
        write_table(f"home_names/{language}.json", table)
        print(language, *(sum(facet in row for row in table.values()) for facet in ("country", "capital")))


if __name__ == "__main__":
    main()
