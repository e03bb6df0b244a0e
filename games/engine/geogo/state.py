"""Geogo's state and set-up."""

from math import ceil
from typing import Literal, NamedTuple

from games.engine.country_cards import KINDS, deck_of
from games.engine.errors import RefusedSetup
from games.engine.geogo.points import GENTLE_POINTS, POINTS
from games.engine.interface import Cards, Options, Shuffle
from games.engine.piles import deal
from games.engine.rotation import Rotation
from games.engine.setup import check_seats, read_countries, read_kinds, read_switch

SEATS = range(2, 7)
_FULL_HAND = 10
_SMALLEST_HAND = 3

Phase = Literal["lay", "draw", "last", "over"]
Stacks = tuple[Cards, ...]
"""A seat's stacks in the order they were begun, each from the bottom up."""


class Setup(NamedTuple):
    countries: tuple[str, ...]
    kinds: tuple[str, ...]
    mistakes_cost: bool
    hand_size: int
    first_deck_size: int
    no_minus: bool = False

    @property
    def points(self) -> tuple[int, ...]:
        """By the cards in a stack."""
        return (GENTLE_POINTS if self.no_minus else POINTS)[len(self.kinds)]


class State(NamedTuple):
    setup: Setup
    rotation: Rotation
    hands: tuple[Cards, ...]
    stacks: tuple[Stacks, ...]
    deck: Cards
    """Top card first."""
    discards: Cards = ()
    """Top card last."""
    reshuffled: bool = False
    must_draw: bool = False

    @property
    def phase(self) -> Phase:
        if self.rotation.last_round:
            return "over" if self.rotation.to_move is None else "last"
        return "draw" if self.must_draw else "lay"


def read_setup(players: int, options: Options) -> Setup:
    check_seats(players, SEATS)
    countries = read_countries(options)
    kinds = read_kinds(options, KINDS, countries)
    if len(kinds) < 2:
        raise RefusedSetup("too_few_kinds")
    cards = len(countries) * len(kinds)
    hand_size = min(_FULL_HAND, 2 * cards // (3 * players))
    if hand_size < _SMALLEST_HAND:
        needed = ceil(3 * players * _SMALLEST_HAND / (2 * len(kinds)))
        raise RefusedSetup("deck_too_small", players=players, countries=needed)
    no_minus = read_switch(options, "no_minus")
    mistakes_cost = read_switch(options, "mistakes_cost") and not no_minus
    return Setup(countries, kinds, mistakes_cost, hand_size, cards - players * hand_size, no_minus)


def check_setup(players: int, options: Options) -> Options:
    setup = read_setup(players, options)
    return {
        "countries": list(setup.countries),
        "kinds": list(setup.kinds),
        "mistakes_cost": setup.mistakes_cost,
        # Left out when it is off, so that a game by the printed rules has the record that it always had.
        **({"no_minus": True} if setup.no_minus else {}),
    }


def start(players: int, options: Options, shuffle: Shuffle) -> State:
    setup = read_setup(players, options)
    hands, deck = deal(tuple(shuffle(deck_of(setup.countries, setup.kinds))), [setup.hand_size] * players)
    return State(setup, Rotation(players), hands, ((),) * players, deck)
