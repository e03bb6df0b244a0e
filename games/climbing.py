"""A player on a game's ladder: whom they meet next, and the deck for that game."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser

from classrooms.models.people import User
from games import decks
from games.bots.ladder import next_opponent
from games.engine import Options
from games.engine.country_cards import fitted
from games.models import Outcome, Player
from games.opponents import CAST, Opponent
from games.registry import Registration
from geography.countries import COUNTRIES
from learning.in_use import lists_in_use
from learning.mastery import Level
from learning.progress import progress_of

# A deck of nothing but strangers is a guessing game, so those half learnt come first.
_MOST_WANTED = (Level.ON_THE_WAY, Level.STARTED, Level.UNTRIED, Level.KNOWN)


@dataclass(frozen=True)
class Standing:
    next: Opponent
    beaten: frozenset[str]


def standing_of(user: User | AnonymousUser, game: Registration) -> Standing | None:
    """None for a game without a ladder."""
    if not game.bots.has_ladder:
        return None
    results: list[tuple[str, str]] = []
    if isinstance(user, User):
        games = Player.objects.filter(user=user, table__game=game.key, table__opponent__in=CAST)
        finished = games.exclude(outcome="").order_by("table__waiting_since")
        results = list(finished.values_list("table__opponent", "outcome"))
    beaten = frozenset(opponent for opponent, outcome in results if outcome == Outcome.WON)
    return Standing(CAST[next_opponent(results)], beaten)


def options_against(opponent: str, player: User, game: Registration) -> Options:
    """A deck of the opponent's size, from the places that the player is learning."""
    if not game.deck:
        return game.options_for()
    size, levels = game.bots.ladder_decks[opponent], progress_of(player).countries
    begun = [code for code, level in levels.items() if level != Level.KNOWN]
    in_class = next(iter(lists_in_use(player)), None)
    pool = decks.of_one_collection(in_class or begun)
    # Whoever has met only a few countries gets more of the standard deck.
    if not in_class and (not pool or pool[0] in COUNTRIES):
        pool = list(dict.fromkeys([*pool, *decks.STANDARD_COUNTRIES]))
    pool = random.sample(pool, len(pool))
    pool.sort(key=lambda code: _MOST_WANTED.index(levels.get(code, Level.UNTRIED)))
    return _deck_of(pool, game.deck, size)


def options_for_two(child: User, game: Registration) -> Options:
    """For a short game with a grown-up, on what the child is learning."""
    return options_against(next(iter(CAST)), child, game)


def _deck_of(wanted: Sequence[str], deck: decks.Deck, size: int) -> Options:
    kinds = fitted(deck.kinds, wanted)
    countries = decks.padded(decks.playable(wanted, kinds)[:size] or wanted, kinds, size)
    return {"countries": countries, "kinds": list(kinds)}
