"""Short seeded matches that catch a broken bot. The full figures are in docs/developers/bots.md."""

import pytest

from games.bots import advise, observe
from games.bots.arena import Match, Tally
from games.bots.geogo.thumb import childs_guess
from games.engine import Playthrough, geogo
from games.engine.country_cards import deck_of
from tests.games.engine.samples import KINDS, STANDARD, after, stacked

OPTIONS = {"countries": STANDARD}


def played_match(game, names, games):
    match = Match(game, names, OPTIONS, seed=0)
    return match, [match.play(number) for number in range(games)]


@pytest.mark.parametrize("game", ["geogo", "geit", "memory"])
@pytest.mark.parametrize(("rival", "least"), [("easy", 0.75), ("random", 0.95)])
def test_medium_beats_weaker_play(game, rival, least):
    match, _ = played_match(game, ["medium", rival], 20)
    assert match.tallies[0].win_rate >= least


@pytest.mark.parametrize(
    ("game", "rival"), [("geogo", "medium"), ("geogo", "hoarder"), ("geit", "medium"), ("memory", "medium")]
)
def test_hard_outscores_its_rivals_even_with_the_fewest_playouts(game, rival, monkeypatch):
    for search in ("games.bots.geogo.hard", "games.bots.geit.hard"):
        monkeypatch.setattr(f"{search}.TURNS_TO_SIMULATE", 0)
    match, _ = played_match(game, ["hard", rival], 40 if game == "memory" else 8)
    hard, other = match.tallies
    assert hard.points > other.points


def test_easy_misplaces_cards_and_medium_never_does():
    _, games = played_match("geogo", ["easy", "medium"], 10)
    easy, medium = (
        sum(geogo.check(played.state)[(number + side) % 2].mistakes for number, played in enumerate(games))
        for side in (0, 1)
    )
    assert easy >= 10
    assert medium == 0


def test_easy_knows_the_same_facts_in_every_deal():
    cards = deck_of(STANDARD, KINDS)
    no_answers = [card for card in cards if "answer" not in card]
    guesses = []
    for hand in (no_answers[:10], no_answers[-10:]):
        known = observe(Playthrough.begin("geogo", 2, OPTIONS, stacked(*hand)), 0).recall
        guesses.append([childs_guess(known, card) for card in cards])
    assert guesses[0] == guesses[1]
    assert (
        0.5 < sum(guess == card[:2] for guess, card in zip(guesses[0], cards, strict=True)) / len(cards) < 0.9
    )


def test_hard_remembers_a_pair_that_easy_has_forgotten():
    played = Playthrough.begin("memory", 1, OPTIONS, stacked())
    seen = observe(after(played, *(f"turn {place}" for place in (0, 2, 4, 6, 1))), 0)
    assert advise(seen, "hard", 0)[:2] == ("turn 0", "known_match")
    assert {advise(seen, "easy", seed).move for seed in range(5)} != {"turn 0"}


def test_a_match_plays_each_deal_from_every_seat_and_is_repeatable():
    _, games = played_match("geit", ["medium", "easy", "random"], 4)
    assert games[0].shuffles[0] == games[1].shuffles[0] == games[2].shuffles[0] != games[3].shuffles[0]
    assert played_match("geit", ["medium", "easy", "random"], 4)[1] == games


def test_the_interval_is_wilsons():
    assert Tally("hard", games=100, wins=80).interval == pytest.approx((0.7112, 0.8666), abs=1e-4)
