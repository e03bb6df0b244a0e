"""Geit 'n' geit's ladder: opponents who forget their flocks or mix them up, each less than the one before."""

from dataclasses import dataclass, replace
from random import Random

from games.bots.geit import hard
from games.bots.geit.recall import Recall
from games.bots.geit.thumb import RuleOfThumb
from games.bots.ladder import OPPONENTS
from games.engine.piles import replaced

_HASTY = RuleOfThumb(ambition=3, carelessness=0.3)


@dataclass(frozen=True)
class Learner:
    slips: float
    """The share of its moves that it makes with a wrong idea of its flocks."""

    def __call__(self, known: Recall, rng: Random) -> str:
        if rng.random() >= self.slips:
            return hard.first_thought(known)
        # With a wrong idea of the flocks a claim might be illegal, so it just takes the first mountain.
        return _HASTY(known if known.view.phase == "claim" else _muddled(known, rng), rng)


def _muddled(known: Recall, rng: Random) -> Recall:
    """It has forgotten its flocks, or takes each for another."""
    own = known.view.seats[known.seat]
    flocks = rng.choice([((),) * len(own.flocks), (*own.flocks[1:], own.flocks[0])])
    seats = replaced(known.view.seats, known.seat, replace(own, flocks=flocks))
    return replace(known, view=replace(known.view, seats=seats))


LEARNERS = dict(zip(OPPONENTS, map(Learner, (1, 0.77, 0.57, 0.39, 0.23, 0.1, 0)), strict=True))
