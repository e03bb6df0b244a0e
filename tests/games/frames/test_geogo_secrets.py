"""Nothing that a browser gets tells of a hidden card, or of which cards match."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from games.engine import Playthrough
from games.engine.country_cards import card_of, country_of, kind_of
from games.frames import Viewer
from games.frames.cards import face, table_cards
from games.registry import REGISTRY
from geography.countries import COUNTRIES
from tests.games.engine.samples import KINDS, STANDARD, random_game

GEOGO = REGISTRY["geogo"].presenter
SECRET = "a table's secret"
SEEDS = range(8)


def sent(played, seat):
    viewer = Viewer(seat, [f"Player {number}" for number in range(played.players)], SECRET)
    return {**GEOGO.show(played, viewer), "events": GEOGO.show_events(played.events, viewer)}


def moments(seed):
    """Every third step of a random game before its end, for each seat and an onlooker."""
    for played in random_game("geogo", seed)[:-1][::3]:
        for seat in (None, *range(played.players)):
            yield played, seat


def hidden_from(state, seat):
    others = [other for other in range(len(state.hands)) if other != seat]
    return [
        *state.deck,
        *state.discards[:-1],
        *(card for other in others for card in state.hands[other]),
        *(card for other in others for stack in state.stacks[other] for card in stack[:-1]),
    ]


def swapped(cards, swaps):
    if isinstance(cards, str):
        return swaps.get(cards, cards)
    return tuple(swapped(card, swaps) for card in cards)


@pytest.mark.parametrize("seed", SEEDS)
def test_reordering_unseen_cards_changes_no_frame(seed):
    rng = Random(seed)
    for played, seat in moments(seed):
        hidden = hidden_from(played.state, seat)
        swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        places = ("hands", "stacks", "deck", "discards")
        state = played.state._replace(
            **{name: swapped(getattr(played.state, name), swaps) for name in places}
        )
        assert sent(replace(played, state=state), seat) == sent(played, seat)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_is_sent_no_country_code_and_no_hidden_card(seed):
    cards = table_cards(SECRET)
    for played, seat in moments(seed):
        text = json.dumps(sent(played, seat), ensure_ascii=False)
        assert not set(re.findall(r"\b[A-Z]{2}\b", text)) & set(COUNTRIES)
        just_seen = {getattr(event.seen_by(seat), "card", None) for event in played.events}
        for card in set(hidden_from(played.state, seat)) - just_seen:
            assert cards[card]["id"] not in text


def without_faces(shown):
    match shown:
        case {"id": _, "kind": kind}:
            return kind
        case dict():
            return {
                key: without_faces(value)
                for key, value in shown.items()
                if key not in ("sentence", "caption")
            }
        case list() | tuple():
            return [without_faces(value) for value in shown]
    return shown


@pytest.mark.parametrize("seed", SEEDS[:4])
def test_a_game_with_other_matches_differs_only_in_the_faces(seed):
    rng, steps = Random(seed), random_game("geogo", seed)
    record, countries = steps[-1].to_record(), steps[-1].options["countries"]
    swaps = {
        card_of(old, kind): card_of(new, kind)
        for kind in KINDS
        for old, new in zip(countries, rng.sample(countries, len(countries)), strict=True)
    }
    twin = json.loads(re.sub(r"[A-Z]{2}-[a-z]+", lambda card: swaps[card[0]], json.dumps(record)))
    for played, twin_played in list(zip(steps, Playthrough.steps(twin), strict=True))[:-1]:
        assert without_faces(sent(twin_played, 0)) == without_faces(sent(played, 0))


def test_ids_differ_between_tables_and_share_nothing_within_a_country():
    deck = [card_of(country, kind) for country in COUNTRIES for kind in KINDS]
    ids = {card: table_cards(SECRET)[card]["id"] for card in deck}
    assert len(set(ids.values())) == len(deck)
    assert not set(ids.values()) & {table_cards("another table")[card]["id"] for card in deck}
    in_order = [country_of(card) for card in sorted(deck, key=ids.get)]
    assert sum(one == other for one, other in pairwise(in_order)) < 15


@pytest.mark.parametrize("kind", ["flag", "map"])
def test_a_picture_does_not_name_its_country(kind):
    for code in STANDARD:
        shown = table_cards(SECRET)[card_of(code, kind)]
        assert set(shown) == {"id", "kind", "label", kind}
        assert COUNTRIES[code].name("en").lower() not in json.dumps(shown).lower()
        assert re.fullmatch(r"/static/\w+/[0-9a-f]{10}\.\w+", shown[kind])


def test_an_answer_card_tells_a_screen_reader_which_pictures_it_shows():
    cards = table_cards(SECRET)
    for card in ("IN-flag", "IN-map"):
        number = cards[card]["label"].partition(" (")[0]
        assert re.fullmatch(rf"{kind_of(card)} number \d+", number)
        assert re.search(rf"{number}\b", cards["IN-answer"]["label"])
        assert face("IN-answer")[kind_of(card)] == face(card)[kind_of(card)]
