"""Asking a bot for a move, in two steps, so that the thinking can happen in another process."""

from random import Random
from typing import Any, NamedTuple

from games.bots import geit, geogo, memory
from games.bots.advice import Advice
from games.bots.bot import Bots
from games.engine import Playthrough

# Those that a program without Django gets. `games.registry` adds any others.
BOTS: dict[str, Bots[Any]] = {"geogo": geogo.BOTS, "geit": geit.BOTS, "memory": memory.BOTS}


class Observation(NamedTuple):
    game: str
    moves_made: int
    recall: Any


def observe(played: Playthrough, seat: int) -> Observation:
    """All that a seat has seen, and nothing more: it is made from its view and from events as it saw them."""
    seen = [event.seen_by(seat) for event in played.history]
    recall = BOTS[played.game].recall(played.state.setup, played.view(seat), seen)
    return Observation(played.game, len(played.moves), recall)


def advise(observation: Observation, level: str, seed: int) -> Advice:
    """What a bot would do for the observing seat, which must be the one to move. Same input, same answer."""
    return advise_as(BOTS[observation.game], observation, level, seed)


def advise_as(bots: Bots[Any], observation: Observation, level: str, seed: int) -> Advice:
    """For another process, where no game has been registered."""
    view = observation.recall.view
    if view.seat != view.to_move:
        raise ValueError("Only the seat to move can be advised.")
    rng = Random(f"{seed} {observation.moves_made}")
    return bots.explain(observation.recall, bots.players[level](observation.recall, rng))
