"""The collections as they are committed: their lists, maps and descriptions."""

import gzip
import json
import re
from itertools import accumulate, pairwise
from math import dist

import pytest

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.descriptions import describe_map
from geography.languages import LANGUAGES
from geography.places import PLACES, STATES
from geography.sets import SETS
from geography.worldmap import MAPS, capital_point, map_key_for, place_of_shape, scene
from tests.geography.test_pictures import SHAPES as STATE_SHAPES
from tests.geography.test_pictures import STATIC, covers, on_world_map

FILES = {key: json.loads((STATIC / path).read_text()) for key, path in MAPS.items()}
SHAPES = {key: {place_of_shape(s["key"]): s for s in file["shapes"]} for key, file in FILES.items()}
OTHERS = [place for place in PLACES.values() if place.collection != STATES]


def shape_of(code):
    return SHAPES[COLLECTIONS[PLACES[code].collection].map][code]


def distance(shape, point):
    """In the map's units; 0 inside an area."""
    if not shape["path"]:
        return dist(shape["at"], point)
    if covers(shape["path"], *point):
        return 0
    nearest = []
    for line in shape["path"].split("M")[1:]:
        numbers = [int(number) for number in re.findall(r"-?\d+", line)]
        corners = list(map(complex, accumulate(numbers[::2]), accumulate(numbers[1::2])))
        for start, end in pairwise(corners + corners[:1] * line.endswith("z")):
            along = ((complex(*point) - start) / (end - start)).real if end != start else 0
            nearest.append(abs(start + min(1, max(0, along)) * (end - start) - complex(*point)))
    return min(nearest)


def test_each_state_has_as_many_regions_as_today():
    counts = {key[8:]: len(found.codes) for key, found in COLLECTIONS.items() if key.startswith("regions-")}
    assert counts == {
        **{"NO": 15, "SE": 21, "DK": 4, "FI": 19, "GB": 4, "DE": 16, "AT": 9, "CH": 26, "FR": 18, "ES": 19},
        **{"IT": 20, "NL": 12, "PL": 16, "UA": 27, "US": 51, "CA": 13, "MX": 32, "BR": 27, "AR": 24},
        **{"JP": 47, "AU": 8, "ZA": 9},
    }


def test_norway_has_the_counties_of_2024():
    assert sorted(PLACES[code].name.nb for code in COLLECTIONS["regions-NO"].codes) == [
        *("Agder", "Akershus", "Buskerud", "Finnmark", "Innlandet", "Møre og Romsdal", "Nordland", "Oslo"),
        *("Rogaland", "Telemark", "Troms", "Trøndelag", "Vestfold", "Vestland", "Østfold"),
    ]


def test_denmark_has_the_regions_of_2027():
    regions = [PLACES[code] for code in COLLECTIONS["regions-DK"].codes]
    assert {region.name.nb: region.capital.nb for region in regions} == {
        "Østdanmark": "Sorø",
        "Nordjylland": "Aalborg",
        "Midtjylland": "Viborg",
        "Syddanmark": "Vejle",
    }


def test_no_great_city_is_a_capital():
    capitals = {city.en for c in COUNTRIES.values() for city in (c.capital, *c.other_capitals)}
    assert capitals.isdisjoint(PLACES[code].name.en for code in COLLECTIONS["cities"].codes)


def test_neighbours_are_mutual():
    for place in OTHERS:
        assert all(place.code in PLACES[other].neighbours for other in place.neighbours), place.code
    assert PLACES["no-oslo"].neighbours == ("no-akershus", "no-buskerud")
    assert "us-colorado" not in PLACES["us-arizona"].neighbours


@pytest.mark.parametrize("key", MAPS)
def test_a_map_is_light_and_names_no_place(key):
    content, relief = (STATIC / MAPS[key]).read_bytes(), FILES[key].get("relief")
    assert len(content) < 150_000
    assert (
        len(gzip.compress(content)) + (len((STATIC / relief["path"]).read_bytes()) if relief else 0) < 150_000
    )
    assert not any(f'"{code}"'.encode() in content for code in SHAPES[key])


def test_every_place_is_on_its_map_with_its_label_on_its_shape():
    for place in OTHERS:
        assert distance(shape_of(place.code), shape_of(place.code)["at"]) < 5, place.code


def test_positions_lie_on_the_shapes_of_the_world_maps():
    for place in PLACES.values():
        if place.collection == STATES or FILES[place.collection].get("world"):
            shape = shape_of(place.code)
            slack = 15 if shape["marker"] and place.collection == STATES else 5
            assert distance(shape, on_world_map(*place.position)) < slack, place.code


def test_peaks_and_cities_lie_in_their_states():
    for place in OTHERS:
        # The world map is too coarse to have Ceuta, which is a region with an outline of its own.
        if place.kind.key in ("peak", "city", "town") and place.geometry == "point":
            point = on_world_map(*place.position)
            assert all(distance(STATE_SHAPES[state], point) < 5 for state in place.states), place.code


def test_norways_towns_and_peaks_lie_in_their_counties():
    assert FILES["regions-NO"]["box"] == FILES["towns-NO"]["box"] == FILES["nature-NO"]["box"]
    for place in OTHERS:
        if place.counties and place.geometry == "point":
            nearest = min(distance(shape_of(county), shape_of(place.code)["at"]) for county in place.counties)
            assert nearest < 15, place.code


def test_capitals_lie_in_their_regions():
    far = [
        place.code
        for place in OTHERS
        if place.capital and distance(shape_of(place.code), capital_point(place.code)) > 20
    ]
    assert far == ["ua-kyiv"]


@pytest.mark.parametrize(
    ("inner", "outer"),
    [
        ("de-berlin", "de-brandenburg"),
        ("at-vienna", "at-lower-austria"),
        ("au-australian-capital-territory", "au-new-south-wales"),
        ("sea-adriatic", "sea-mediterranean"),
    ],
)
def test_a_place_inside_another_is_known_to_be(inner, outer):
    assert shape_of(outer)["key"] in shape_of(inner)["inside"]


def test_what_is_too_small_for_a_finger_has_a_marker():
    small = ("us-district-of-columbia", "us-rhode-island", "no-oslo", "sea-gibraltar", "lake-garda")
    assert all(shape_of(code)["marker"] for code in small)
    assert not shape_of("us-texas")["marker"]


def test_alaska_and_hawaii_are_in_labelled_insets():
    labels = scene("en", active=COLLECTIONS["regions-US"].codes)["insets"]
    for inset in FILES["regions-US"]["insets"]:
        left, top, right, bottom = inset["box"]
        x, y = shape_of(f"us-{labels[inset['label']].lower()}")["at"]
        assert left < x < right and top < y < bottom
    assert sorted(labels.values()) == ["Alaska", "Hawaii"]


def test_crimea_is_ukraines():
    assert PLACES["ua-crimea"].states == PLACES["peninsula-crimea"].states == ("UA",)


def test_norway_stands_upright_and_asia_has_a_map_of_its_own():
    _, _, width, height = FILES["regions-NO"]["box"]
    assert height > 1.35 * width
    assert map_key_for(["JP", "CN"]) == "asia"


def test_sets_open_with_the_best_known():
    assert SETS["europe"].first_step[:3] == ("NO", "SE", "DK")
    assert "RU" not in SETS["asia"].first_step
    assert SETS["rivers"].first_step[0] == "river-nile"
    for found in SETS.values():
        assert found.first_step and set(found.first_step) <= set(found.codes), found.key


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_description_tells_places_apart_without_naming_them(language):
    for key in set(COLLECTIONS) - {STATES}:
        described = {code: describe_map(code, language) for code in COLLECTIONS[key].codes}
        assert len(set(described.values())) == len(described), key
        for code, words in described.items():
            assert not re.search(rf"\b{re.escape(PLACES[code].name(language))}\b", words), words
