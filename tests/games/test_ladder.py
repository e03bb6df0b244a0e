"""The ladder of opponents, and the games for the youngest."""

import json
from io import StringIO
from itertools import pairwise
from random import Random

import pytest
from django.core.management import CommandError, call_command
from django.urls import reverse

from games.bots import advise, observe
from games.bots.arena import ladder_share
from games.bots.ladder import OPPONENTS, next_opponent
from games.climbing import options_against, standing_of
from games.engine import Playthrough, shuffler
from games.models import Outcome, Table
from games.opponents import CAST
from games.registry import REGISTRY
from games.tables import state
from geography.sets import NAMED_SETS
from learning.country_sets import set_choices
from tests.support.homework import give_homework
from tests.support.server import ROOT
from tests.support.tables import make_table, win_memory

GAMES = ["geogo", "geit", "memory"]
PIP, TUVA, BAMSE, *_, UGLA = OPPONENTS


def quick(client, game="geogo", **asked):
    client.post(reverse("games:quick", args=[game]), asked)
    return Table.objects.latest("pk")


def test_the_arena_prints_a_line_for_each_neighbouring_pair():
    out = StringIO()
    call_command("arena", "memory", "--ladder", "--games", "4", stdout=out)
    lines = [json.loads(line) for line in out.getvalue().splitlines()]
    assert [(line["lower"], line["upper"]) for line in lines] == list(pairwise(OPPONENTS))
    assert all(0 <= line["wins"] <= 1 for line in lines)
    with pytest.raises(CommandError, match="Name none"):
        call_command("arena", "memory", "easy", "hard", "--ladder")


@pytest.mark.parametrize("game", GAMES)
def test_three_steps_up_wins_most_games(game):
    assert all(ladder_share(game, OPPONENTS[low + 3], OPPONENTS[low], 12, 0, {}) > 0.6 for low in (0, 3))


def test_every_opponent_has_a_face():
    assert tuple(CAST) == OPPONENTS
    assert all((ROOT / "static/art/opponents" / f"{key}.svg").exists() for key in CAST)


@pytest.mark.parametrize(
    ("results", "offered"),
    [
        ([], PIP),
        ([(PIP, "lost")], PIP),
        ([(PIP, "won"), (TUVA, "won")], BAMSE),
        ([(PIP, "won"), (TUVA, "tied")], TUVA),
        ([(PIP, "won"), (TUVA, "won"), (BAMSE, "lost")], TUVA),
        ([(PIP, "won"), (UGLA, "lost"), (PIP, "won")], TUVA),
        ([(UGLA, "won")], UGLA),
    ],
)
def test_a_win_moves_up_and_a_loss_down(results, offered):
    assert next_opponent(results) == offered


def test_a_won_game_brings_the_next_opponent_and_a_larger_deck(pupil, client_for):
    client, geogo = client_for(pupil), REGISTRY["geogo"]
    first = quick(client)
    assert first.opponent == PIP
    assert "Pip" in {seat.name for seat in state.load(first.key).seats}

    won = make_table("memory", [pupil, PIP], opponent=PIP)
    scores = win_memory(won, pupil).played.scores()
    assert (won.players.get().score, won.players.get().outcome) == (scores[0], Outcome.WON)
    assert "Tuva" in client.get(reverse("games:what_next", args=[won.key])).text
    second = quick(client, "memory")
    assert (second.opponent, len(second.options["countries"])) == (TUVA, 8)
    assert standing_of(pupil, REGISTRY["memory"]).beaten == {PIP}
    assert standing_of(pupil, geogo).next.key == PIP


def test_geogos_decks_grow_and_take_about_five_minutes(guest):
    geogo = REGISTRY["geogo"]
    decks = [options_against(opponent, guest, geogo) for opponent in OPPONENTS]
    assert [len(deck["countries"]) for deck in decks] == [8, 9, 9, 10, 10, 11, 12]
    assert {geogo.minutes(2, deck, bots=1) for deck in decks[:5]} <= {4, 5, 6}


@pytest.mark.parametrize("name", ["nordic", "south-america", "regions-NO"])
def test_the_deck_has_the_places_of_the_homework(name, classroom, pupil):
    places = set(set_choices(pupil)[name].codes)
    give_homework(classroom, countries=list(places))
    for game in ("geogo", "memory"):
        options = options_against(TUVA, pupil, REGISTRY[game])
        assert not Playthrough.begin(game, 2, options).over
        assert len(places & set(options["countries"])) == min(len(places), len(options["countries"]))


def played_with_pictures(seed, choose):
    rng = Random(seed)
    played = Playthrough.begin("geogo", 2, REGISTRY["geogo"].picture_options(), shuffler(rng))
    while not played.over:
        is_child = played.to_move == 0
        move = choose(played, rng) if is_child else advise(observe(played, 1), PIP, seed).move
        played = played.after(move, shuffler(rng))
    return played


@pytest.mark.parametrize("seed", range(10))
def test_careless_play_with_pictures_never_ends_in_minus(seed):
    played = played_with_pictures(seed, lambda played, rng: rng.choice(played.legal_moves()))
    assert min(played.scores()) >= 0
    assert Playthrough.from_record(played.to_record()).scores() == played.scores()


def test_discarding_every_card_loses_with_pictures():
    games = [played_with_pictures(seed, lambda played, rng: played.legal_moves()[-1]) for seed in range(20)]
    assert sum(played.scores()[0] < played.scores()[1] for played in games) >= 19


def test_a_game_by_the_printed_rules_has_the_options_that_it_always_had():
    played = Playthrough.begin("geogo", 2, {"countries": NAMED_SETS["geogo"].codes})
    assert set(played.to_record()["options"]) == {"countries", "kinds", "mistakes_cost"}


def test_picture_games_need_no_reading_and_have_no_minus(guest, client_for):
    client = client_for(guest)
    assert quick(client, "memory", guided="1").options["kinds"] == ["flag", "answer"]
    assert quick(client, deck="pictures").options["no_minus"]
    own = {"deck": "own", "countries": NAMED_SETS["nordic"].codes, "kinds": ["flag", "map"]}
    seating = {"company": "bots", "seats": 2, "level": "easy", "starter": "me"}
    client.post(reverse("games:new", args=["geogo"]), own | seating | {"mistakes_cost": "on"})
    options = Table.objects.latest("pk").options
    assert (options["kinds"], options["no_minus"], options["mistakes_cost"]) == (["flag", "map"], True, False)
