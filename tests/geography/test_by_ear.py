import tomllib
from pathlib import Path

import pytest
from rapidfuzz import process
from rapidfuzz.distance import OSA

from geography.answers import Reason, judge
from geography.countries import COUNTRIES
from geography.datafiles import read_text
from geography.lexicon import lexicon
from geography.spelling import fold, is_slip

SPELLINGS = tomllib.loads(Path(__file__).with_name("spelt_by_ear.toml").read_text("utf-8"))


def spellings(part):
    return [
        (code, facet, text)
        for facet, by_code in SPELLINGS[part].items()
        for code, texts in by_code.items()
        for text in texts.split("|")
    ]


@pytest.mark.parametrize(
    ("code", "facet", "text"),
    [
        ("CM", "capital", "Jaunde"),
        ("CV", "capital", "Praja"),
        ("NA", "capital", "Vindhuk"),
        ("SS", "capital", "Yuba"),
        ("NE", "capital", "Niami"),
        ("BF", "capital", "Wagadogo"),
        ("CI", "capital", "Jamosokro"),
        ("SE", "country", "Sverje"),
        ("PL", "capital", "Varsjava"),
        ("GH", "capital", "Akra"),
    ],
)
def test_a_spelling_by_ear_is_accepted_and_put_right(code, facet, text):
    verdict = judge(code, facet, text, "nb")
    assert (verdict.accepted, verdict.reason, verdict.nearly) == (True, Reason.SPELLING, False)
    assert verdict.answer in verdict.explanation


@pytest.mark.parametrize(("part", "fewest"), [("tuning", 103), ("held_out", 171)])
def test_nearly_all_spellings_by_ear_are_accepted(part, fewest):
    assert sum(judge(*spelling, "nb").accepted for spelling in spellings(part)) >= fewest


def test_a_spelling_by_ear_is_right_for_no_other_country():
    for code, facet, text in spellings("tuning"):
        others = (other for other in COUNTRIES[code].neighbours)
        assert not any(judge(other, facet, text, "nb").accepted for other in others), text


def test_no_town_or_region_passes_for_a_capital_that_it_resembles():
    places = [place for place in map(fold, read_text("gazetteer.txt").splitlines()) if place not in lexicon()]
    accepted, tempting = set(), 0
    for code, country in COUNTRIES.items():
        capital = fold(country.capital.en)
        for place, _, _ in process.extract(capital, places, scorer=OSA.distance, score_cutoff=1, limit=None):
            tempting += is_slip(place, capital)
            if judge(code, "capital", place, "en").accepted:
                accepted.add(place)
    assert tempting > 30
    assert accepted <= {"akra", "praya", "suwa"}


@pytest.mark.parametrize(
    ("code", "facet", "text"),
    [
        ("NE", "capital", "Miami"),
        ("BN", "country", "Bryne"),
        ("QA", "capital", "Dover"),
        ("PL", "country", "Öland"),
        ("CZ", "capital", "Praja"),
    ],
)
def test_another_place_is_never_accepted(code, facet, text):
    assert not judge(code, facet, text, "nb").accepted


@pytest.mark.parametrize(
    ("code", "facet", "text", "remark"),
    [
        ("MG", "capital", "Antanarov", "Look at how it is written"),
        ("SI", "capital", "Lubjanka", "Look at how it is written"),
        ("GD", "country", "Granada", "another place"),
    ],
)
def test_a_near_miss_is_wrong_but_is_told_that_it_was_close(code, facet, text, remark):
    verdict = judge(code, facet, text, "en")
    assert (verdict.accepted, verdict.reason, verdict.nearly) == (False, Reason.WRONG, True)
    assert remark in verdict.explanation


@pytest.mark.parametrize(
    ("code", "facet", "text"),
    [
        ("CH", "capital", "Bergen"),
        ("IR", "country", "Irak"),
        ("NO", "capital", "vet ikke"),
        ("TL", "country", "Vest-Timor"),
        ("IL", "capital", "Jerosolamo"),
    ],
)
def test_another_answer_is_no_near_miss(code, facet, text):
    assert not judge(code, facet, text, "nb").nearly
