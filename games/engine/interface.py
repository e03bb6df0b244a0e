"""The one interface that every game has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random, SystemRandom
from typing import Generic, TypeVar

from games.engine.events import Events

Cards = tuple[str, ...]
Options = Mapping[str, object]
Shuffle = Callable[[Cards], Sequence[str]]
"""Gives the same cards in a new order, top card first. It is a game's only source of chance."""

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")


def shuffler(rng: Random) -> Shuffle:
    return lambda cards: rng.sample(cards, len(cards))


secure_shuffle = shuffler(SystemRandom())


@dataclass(frozen=True)
class Length:
    """How long a game takes. Fit the moves to games between bots."""

    moves: Callable[[int, Options], float] = lambda players, options: 20 * players
    """For this many seats, with checked options."""
    seconds_for_a_child: float = 7


@dataclass(frozen=True)
class Game(Generic[StateT, ViewT]):
    """A game's rules, as pure functions of immutable states. Seat 0 always starts."""

    name: str
    seats: range
    check_setup: Callable[[int, Options], Options]
    """The options as a record holds them, with the defaults filled in. Raises RefusedSetup."""
    start: Callable[[int, Options, Shuffle], StateT]
    to_move: Callable[[StateT], int | None]
    """None when the game is over."""
    legal_moves: Callable[[StateT], list[str]]
    apply: Callable[[StateT, str, Shuffle], tuple[StateT, Events]]
    """Raises IllegalMove."""
    finish: Callable[[StateT], tuple[StateT, Events]]
    """Ends the game early: a turn under way is completed, and then every seat has one last turn."""
    view: Callable[[StateT, int | None], ViewT]
    """What a seat sees, or a spectator (None)."""
    scores: Callable[[StateT], tuple[int, ...]]
    """The scores if the game ended now. Geogo's tell which cards match: keep them back until the end."""
    progress: Callable[[StateT], float]
    """From 0 to 1. It never falls, and is 1 only when the game is over."""
    length: Length = Length()
