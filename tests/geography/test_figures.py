"""The figures against what is well known, and against the states' own outlines."""

from itertools import pairwise
from math import radians, sin

import pytest

from geography import globe, numerals
from geography.countries import COUNTRIES
from geography.figures import FIGURES, climates_of, languages_of, peak_of
from geography.outlines import outlines


def value(key, code):
    return FIGURES[key].readings[code].value


def square_km(ring):
    edges = pairwise((*ring, ring[0]))
    swept = sum(radians(b[1] - a[1]) * (sin(radians(a[0])) + sin(radians(b[0]))) / 2 for a, b in edges)
    return swept * globe.EARTH_RADIUS_KM**2


def test_every_area_agrees_with_the_outline():
    drawn = {code: abs(sum(map(square_km, outlines()[code].rings))) for code in COUNTRIES}
    # The coarse outlines lose too much of a small country's islands.
    large = [code for code, area in drawn.items() if area > 30_000]
    off = {code for code in large if not 0.85 < value("area", code) / drawn[code] < 1.16}
    assert off == {"AE", "LR", "YE"}
    assert all(FIGURES["area"].readings[code].is_doubted for code in off)


def test_the_people_add_up_to_the_world():
    assert 8.0e9 < sum(reading.value for reading in FIGURES["people"].readings.values()) < 8.3e9


@pytest.mark.parametrize(
    ("key", "least", "most"),
    [
        ("children", 9, 50),
        ("towns", 10, 100),
        ("electricity", 5, 100),
        ("life_expectancy", 50, 90),
        ("income", 500, 150_000),
        ("people", 500, 1.5e9),
    ],
)
def test_a_figure_is_plausible_and_recent(key, least, most):
    readings = FIGURES[key].readings.values()
    assert len(readings) >= 185
    assert all(least <= reading.value <= most and 2021 <= reading.year <= 2025 for reading in readings)


def test_heights_are_read_past_the_other_numbers_in_their_text():
    heights = {"NO": 2469, "NP": 8849, "BS": 64, "KW": 300, "FR": 4810, "NZ": 3724, "MV": 5, "PK": 8611}
    assert {code: value("highest", code) for code in heights} == heights
    assert peak_of("NO")("nb") == "Galdhøpiggen"


def test_figures_follow_our_borders():
    assert value("area", "MA") < 450_000
    assert "IL" not in FIGURES["highest"].readings
    assert value("people", "PS") == 5_500_000


def test_what_cannot_be_compared_is_missing():
    assert not {"YE", "KP", "MC", "VA"} & set(FIGURES["income"].readings)


def test_languages_and_climates():
    assert [name("en") for name in languages_of("NO")] == ["Norwegian", "Northern Sami"]
    assert [name("nb") for name in languages_of("CH")] == ["tysk", "fransk", "italiensk", "retoromansk"]
    assert all(map(languages_of, COUNTRIES))
    commonest = {"AU": "dry", "BR": "tropical", "RU": "cold", "IS": "polar", "IE": "mild", "FJ": "tropical"}
    assert {code: next(iter(climates_of(code))) for code in commonest} == commonest


@pytest.mark.parametrize(
    ("number", "english", "bokmal"),
    [
        (0.44, "0.44", "0,44"),
        (2469, "2,469", "2\u00a0469"),
        (924_000, "924,000", "924\u00a0000"),
        (1e6, "1 million", "1 million"),
        (5.5e6, "5.5 million", "5,5 millioner"),
        (1.4e9, "1.4 billion", "1,4 milliarder"),
    ],
)
def test_numbers_are_written_for_the_language(number, english, bokmal):
    assert (numerals.written(number, "en"), numerals.written(number, "nb")) == (english, bokmal)


def test_a_key_has_four_bands():
    people = FIGURES["people"]
    assert people.bands("en") == [
        "under 10 million",
        "10–50 million",
        "50–100 million",
        "100 million or more",
    ]
    assert [people.band(code) for code in ("NO", "PL", "DE", "IN")] == [0, 1, 2, 3]
