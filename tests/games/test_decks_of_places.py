"""Geogo and Memory with counties, rivers and every other collection."""

import json
from random import Random

import pytest
from django.urls import reverse
from django.utils import translation

from classrooms.models.evidence import Evidence
from games.bots import advise, observe
from games.engine import Playthrough, RefusedSetup, shuffler
from games.engine.country_cards import card_of, country_of, kind_of, kinds_of
from games.frames.cards import face, table_cards
from games.models import Table
from games.registry import REGISTRY
from games.tables.frame import viewer_at
from geography.collections import COLLECTIONS
from geography.places import PLACES, STATES
from tests.support.tables import make_table, play_on

OTHERS = [key for key in COLLECTIONS if key != STATES]
COUNTIES, RIVERS = COLLECTIONS["regions-NO"].codes, COLLECTIONS["rivers"].codes


def test_a_cards_name_gives_back_its_place_and_kind():
    for code in PLACES:
        for kind in kinds_of(code):
            assert (country_of(card_of(code, kind)), kind_of(card_of(code, kind))) == (code, kind)


@pytest.mark.parametrize(
    ("game", "codes", "kinds", "size"),
    [
        ("geogo", COUNTIES, ["country", "capital", "map", "answer"], 15),
        ("geogo", RIVERS, ["country", "map", "answer"], 18),
        ("memory", COUNTIES, ["country", "capital"], 10),
        ("memory", RIVERS, ["country", "map"], 10),
    ],
)
def test_a_deck_has_the_kinds_of_card_that_its_collection_has(game, codes, kinds, size):
    options = REGISTRY[game].options_for(codes)
    assert (options["kinds"], len(options["countries"])) == (kinds, size)
    assert REGISTRY[game].rules.check_setup(2, {"countries": options["countries"]})["kinds"] == kinds


@pytest.mark.parametrize("key", OTHERS)
def test_bots_play_any_collection_to_the_end_and_no_two_cards_look_alike(key):
    codes = COLLECTIONS[key].codes
    faces = [json.dumps(face(card_of(code, kind))) for code in codes for kind in kinds_of(code)]
    assert len(set(faces)) == len(faces)
    for game in ("geogo", "memory"):
        for pool in (codes, codes[-1:]):
            shuffle = shuffler(Random(key))
            played = Playthrough.begin(game, 2, REGISTRY[game].options_for(pool), shuffle)
            while not played.over:
                move = advise(observe(played, played.to_move), ("easy", "medium")[played.to_move], 1).move
                played = played.after(move, shuffle)
            assert {PLACES[code].collection for code in played.state.setup.countries} == {key}


def test_two_rivers_are_filled_up_with_their_nearest_for_six_seats():
    options = REGISTRY["geogo"].options_for(["river-rhine", "river-danube"], 6)
    assert REGISTRY["geogo"].rules.check_setup(6, options)
    assert all("europe" in PLACES[code].continents for code in options["countries"])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"countries": ["NO", "SE", "river-nile"]}, "from one map"),
        (
            {"countries": RIVERS[:9], "kinds": ["country", "flag"]},
            "“river-nile” has no card of the kind “flag”",
        ),
    ],
)
def test_an_impossible_deck_is_refused_with_its_cause(options, cause):
    with pytest.raises(RefusedSetup, match=cause):
        REGISTRY["geogo"].rules.check_setup(2, options)


def test_a_countys_cards_say_what_they_are():
    with translation.override("nb"):
        assert [face(f"no-akershus-{kind}")["band"] for kind in ("country", "capital")] == [
            "Fylke",
            "Adm.senter",
        ]
        assert face("no-akershus-capital")["text"] == "Oslo (utenfor fylket)"
        assert "Nilen" not in table_cards("secret")["river-nile-map"]["label"]


@pytest.mark.parametrize("codes", [COUNTIES, RIVERS])
def test_a_game_gives_evidence_and_a_result(pupil, codes):
    table = make_table("geogo", [pupil, "medium"], REGISTRY["geogo"].options_for(codes))
    over = play_on(table)
    result = REGISTRY["geogo"].presenter.show(over.played, viewer_at(over, 0))["result"]
    assert {stack["country"] for stack in result["check"]["stacks"]} <= {PLACES[c].name.en for c in codes}
    met = set(Evidence.objects.values_list("country", flat=True))
    assert met and met <= set(codes)


def test_a_set_is_chosen_from_pictures_or_picked_by_hand(client_for, pupil):
    def deal(**choices):
        usual = {"company": "bots", "seats": 2, "level": "easy", "starter": "me"}
        return client_for(pupil).post(reverse("games:new", args=["geogo"]), usual | choices)

    deal(deck="set", set="regions-NO")
    assert set(Table.objects.latest("pk").options["countries"]) == set(COUNTIES)
    every_kind = ["country", "capital", "flag", "map", "answer"]
    deal(deck="own", countries=RIVERS[:6], kinds=every_kind)
    assert Table.objects.latest("pk").options["kinds"] == ["country", "map", "answer"]
    assert (
        "these are from several: Rivers, Countries"
        in deal(deck="own", countries=[*RIVERS[:6], "NO"], kinds=every_kind).text
    )
