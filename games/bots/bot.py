"""What the bots of every game have in common."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, TypeVar

from games.bots.advice import Advice
from games.bots.ladder import OPPONENTS
from games.engine import Event

LEVELS = ("easy", "medium", "hard")

RecallT = TypeVar("RecallT")


@dataclass(frozen=True)
class Bots(Generic[RecallT]):
    recall: Callable[[Any, Any, Iterable[Event]], RecallT]
    """Sums up a game's set-up, a seat's view and the events that the seat saw."""
    players: Mapping[str, Callable[[RecallT, Random], str]]
    """Each of LEVELS, the arena's sparring partners and, in a game with a ladder, each of OPPONENTS."""
    explain: Callable[[RecallT, str], Advice]
    ladder_decks: Mapping[str, int] = field(default_factory=dict)
    """By opponent: how many places it plays with, in a game that has places."""

    @property
    def has_ladder(self) -> bool:
        return all(opponent in self.players for opponent in OPPONENTS)
