"""Memory's state, set-up and moves."""

from typing import NamedTuple

from games.engine.country_cards import country_of, deck_of
from games.engine.errors import IllegalMove, RefusedSetup
from games.engine.events import Events
from games.engine.interface import Cards, Options, Shuffle
from games.engine.memory.events import Matched, Missed, Turned
from games.engine.piles import replaced
from games.engine.rotation import Rotation
from games.engine.setup import check_seats, read_countries, read_kinds

SEATS = range(1, 5)
MAX_MISSES = 1000
"""The last round begins after this many, so that every game ends and no record grows without limit."""


class Setup(NamedTuple):
    countries: tuple[str, ...]
    kinds: tuple[str, ...]


class State(NamedTuple):
    setup: Setup
    rotation: Rotation
    cards: Cards
    """By place on the table."""
    owners: tuple[int | None, ...]
    """By place: the seat that won the card."""
    turned: int | None = None
    """The first card of the turn under way."""
    missed: tuple[int, ...] = ()
    """The two cards of a miss stay face up until the next card is turned."""
    misses: int = 0


def check_setup(players: int, options: Options) -> Options:
    countries, kinds = _read_setup(players, options)
    return {"countries": list(countries), "kinds": list(kinds)}


def start(players: int, options: Options, shuffle: Shuffle) -> State:
    setup = _read_setup(players, options)
    cards = tuple(shuffle(deck_of(setup.countries, setup.kinds)))
    return State(setup, Rotation(players), cards, (None,) * len(cards))


def to_move(state: State) -> int | None:
    return state.rotation.to_move


def legal_moves(state: State) -> list[str]:
    if to_move(state) is None:
        return []
    return [
        f"turn {place}" for place, owner in enumerate(state.owners) if owner is None and place != state.turned
    ]


def apply(state: State, move: str, shuffle: Shuffle) -> tuple[State, Events]:
    seat = to_move(state)
    if seat is None:
        raise IllegalMove("game_over")
    place, first = _read_place(state, move), state.turned
    turned = Turned(seat, place, state.cards[place])
    if first is None:
        return state._replace(turned=place, missed=()), (turned,)
    places = (first, place)
    if country_of(state.cards[first]) != country_of(state.cards[place]):
        misses = state.misses + 1
        rotation, ending = state.rotation.next_turn(begin_last_round=misses >= MAX_MISSES)
        state = state._replace(rotation=rotation, turned=None, missed=places, misses=misses)
        return state, (turned, Missed(seat, places), *ending)
    owners: tuple[int | None, ...] = replaced(replaced(state.owners, first, seat), place, seat)
    rotation, ending = (state.rotation, ()) if None in owners else state.rotation.stop()
    return state._replace(rotation=rotation, owners=owners, turned=None), (
        turned,
        Matched(seat, places),
        *ending,
    )


def finish(state: State) -> tuple[State, Events]:
    rotation, events = state.rotation.finish(mid_turn=state.turned is not None)
    return state._replace(rotation=rotation), events


def scores(state: State) -> tuple[int, ...]:
    return tuple(state.owners.count(seat) // 2 for seat in range(state.rotation.players))


def progress(state: State) -> float:
    return state.rotation.progress(1 - state.owners.count(None) / len(state.owners))


def _read_setup(players: int, options: Options) -> Setup:
    check_seats(players, SEATS)
    countries = read_countries(options)
    kinds = read_kinds(options, ("country", "capital"), countries)
    if len(kinds) != 2:
        raise RefusedSetup("not_two_kinds")
    return Setup(countries, kinds)


def _read_place(state: State, move: str) -> int:
    verb, _, word = move.partition(" ")
    if verb != "turn":
        raise IllegalMove("unknown_move")
    if word not in map(str, range(len(state.cards))):
        raise IllegalMove("no_such_card")
    place = int(word)
    if place == state.turned or state.owners[place] is not None:
        raise IllegalMove("already_turned")
    return place
