"""The committed flags and maps, read back as a browser would get them."""

import gzip
import hashlib
import json
import re
from itertools import accumulate
from math import asin, cos, radians, sin, sqrt
from pathlib import Path

import pytest

from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.datafiles import read_table
from geography.places import PLACES
from geography.sets import NAMED_SETS
from geography.worldmap import GRIDS, MAPS, WORLD_MAP, capital_point, country_of_shape, shape_key

STATIC = Path(__file__).parents[2] / "static"
PICTURES = [path for country in COUNTRIES.values() for path in (country.flag, country.map_card)]
WORLD = json.loads((STATIC / WORLD_MAP).read_text())
SHAPES = {country_of_shape(shape["key"]): shape for shape in WORLD["shapes"]}


def covers(path, x, y):
    crossings = 0
    for ring in path.split("z")[:-1]:
        numbers = [int(number) for number in re.findall(r"-?\d+", ring)]
        points = list(zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True))
        for (x1, y1), (x2, y2) in zip(points, points[1:] + points[:1], strict=True):
            crossings += (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
    return crossings % 2 == 1


def equal_earth(latitude, longitude):
    t = asin(sqrt(3) / 2 * sin(radians(latitude)))
    slope = 1.340264 - 3 * 0.081106 * t**2 + 7 * 0.000893 * t**6 + 9 * 0.003796 * t**8
    height = 1.340264 * t - 0.081106 * t**3 + 0.000893 * t**7 + 0.003796 * t**9
    return radians(longitude) * cos(t) / (sqrt(3) / 2 * slope), height


def on_world_map(latitude, longitude):
    _, _, width, height = WORLD["box"]
    scale = width / 2 / equal_earth(0, 180)[0]
    x, y = equal_earth(latitude, (longitude - 11 + 180) % 360 - 180)
    return width / 2 + scale * x, height / 2 - scale * y


def card_covers(code, latitude, longitude):
    centre_longitude, centre_latitude, scale, left, top = read_table("maps.json")[code]["card_view"]
    turn, north, centre = radians(longitude - centre_longitude), radians(latitude), radians(centre_latitude)
    scale *= sqrt(2 / (1 + sin(centre) * sin(north) + cos(centre) * cos(north) * cos(turn)))
    x = left + scale * cos(north) * sin(turn)
    y = top - scale * (cos(centre) * sin(north) - sin(centre) * cos(north) * cos(turn))
    svg = (STATIC / COUNTRIES[code].map_card).read_text()
    return covers(re.search(r'<path fill="#0d5c5a"[^>]* d="([^"]+)"', svg)[1], x, y)


def test_every_file_is_used_and_named_by_its_content():
    files = [*STATIC.glob("flags/*"), *STATIC.glob("maps/**/*.*")]
    maps = [json.loads((STATIC / path).read_text()) for path in MAPS.values()]
    used = {
        *PICTURES,
        *MAPS.values(),
        *GRIDS.values(),
        *(file["relief"]["path"] for file in maps if "relief" in file),
    }
    used |= {place.map_card for place in PLACES.values()} | {found.cover for found in COLLECTIONS.values()}
    assert {file.relative_to(STATIC).as_posix() for file in files} == used
    for file in files:
        assert hashlib.sha256(file.read_bytes()).hexdigest().startswith(file.stem)


def test_no_picture_gives_its_country_away_or_breaks_the_content_policy():
    for country in COUNTRIES.values():
        for path in (country.flag, country.map_card):
            if path.endswith(".svg"):
                svg = (STATIC / path).read_text()
                assert not re.search(r"<title|<desc|<text|<script|style|class=|NaN|id=\"[^\"]{3}", svg), path
                assert country.name("en").lower() not in svg.lower()


def test_flags_keep_their_proportions():
    ratios = {"CH": 1, "NO": 22 / 16, "QA": 28 / 11, "US": 1.9, "SY": 3 / 2, "KG": 5 / 3, "NP": 0.82}
    for code, ratio in ratios.items():
        width, height = COUNTRIES[code].flag_size
        assert width / height == pytest.approx(ratio, abs=0.01)


def test_a_first_game_and_the_world_map_are_light():
    def weight(path):
        return len(gzip.compress((STATIC / path).read_bytes()))

    deck = [COUNTRIES[code] for code in NAMED_SETS["geogo"].codes]
    assert sum(weight(country.flag) + weight(country.map_card) for country in deck) < 100_000
    assert weight(WORLD_MAP) < 60_000


@pytest.mark.parametrize(
    ("latitude", "longitude", "owners"),
    [
        (45.0, 34.1, ["UA"]),  # Crimea
        (9.6, 44.1, ["SO"]),  # Somaliland
        (35.25, 33.6, ["CY"]),  # Northern Cyprus
        (33.0, 35.78, ["SY"]),  # the Golan
        (42.6, 20.9, ["XK"]),
        (4.0, -53.0, ["FR"]),  # French Guiana
        (78.7, 16.9, ["NO"]),  # Svalbard
        (26.5, -13.0, []),  # Western Sahara
    ],
)
def test_the_world_map_follows_the_un(latitude, longitude, owners):
    point = on_world_map(latitude, longitude)
    assert [code for code, shape in SHAPES.items() if covers(shape["path"], *point)] == owners


def test_the_map_cards_follow_the_un():
    assert card_covers("RU", 55.75, 37.6) and card_covers("UA", 45.0, 34.1) and card_covers("SY", 33.0, 35.78)
    assert not card_covers("RU", 45.0, 34.1) and not card_covers("IL", 33.0, 35.78)


def test_every_country_is_framed_in_one_piece_with_its_capital():
    assert set(SHAPES) == set(COUNTRIES)
    for code, shape in SHAPES.items():
        left, top, right, bottom = shape["box"]
        x, y = capital_point(code)
        assert left - 9 <= x <= right + 9 and top - 9 <= y <= bottom + 9, code
        assert right - left < WORLD["box"][2] * 0.35, code


def test_small_states_have_markers():
    assert all(SHAPES[code]["marker"] for code in ("VA", "MT", "TV", "SG", "MC"))
    assert not SHAPES["NO"]["marker"]


def test_shape_keys_resolve_on_the_server_only():
    assert country_of_shape(shape_key("NO")) == "NO"
    assert country_of_shape("NO") is None
    assert not re.search(r'"[A-Z]{2}"', (STATIC / WORLD_MAP).read_text())
