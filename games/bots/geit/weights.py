"""The numbers behind the playout policy, as found by self-play (see docs/developers/bots.md)."""

from typing import NamedTuple


class Weights(NamedTuple):
    """The order matters: for speed, policy.py unpacks these by position."""

    goat: float
    """For each goat played."""
    climb: float
    """Against each step by which a flock's top number rises."""
    strand: float
    """Against each lower goat of the colour that is left in the hand."""
    lose: float
    """Against each goat in a flock that is lost."""
    summit: float
    """For each point of the mountain that a flock can then claim."""
    stuck: float
    """Against a flock that is too small for a mountain, for each step of its top number."""
    draw: float
    """For each card taken, less as the hand fills."""
    crowd: float
    overflow: float
    last_summit: float
    """Added to `summit` in the last turns."""
    fits: float
    """For taking a goat that its flock can have."""
    near: float
    """Against each step from the flock's top number up to that goat's."""
    twin: float
    """For each copy of that goat in the hand."""
    same_number: float
    big_flock: float
    high: float
    """For each step of a goat's number."""
    patience: float
    """The least height worth claiming with a flock of 1s."""
    patience_per_step: float
    """How much less each step of the flock's top number makes it."""
    patience_per_fit: float
    """How much more each goat in hand that fits the flock makes it."""
    patience_per_blocked: float
    hurry: float
    """With fewer turns left than this for each flock that can claim, it claims."""


WEIGHTS = Weights(
    goat=1.38,
    climb=0.54,
    strand=0.81,
    lose=3.22,
    summit=0.47,
    stuck=1.0,
    draw=0.41,
    crowd=-0.02,
    overflow=2.9,
    last_summit=0.28,
    fits=1.64,
    near=0.44,
    twin=0.79,
    same_number=0.42,
    big_flock=0.31,
    high=-0.01,
    patience=6.98,
    patience_per_step=1.26,
    patience_per_fit=1.61,
    patience_per_blocked=1.81,
    hurry=1.79,
)
