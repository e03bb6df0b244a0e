"""A game's opponents from the weakest up, and which of them a player should meet next."""

from collections.abc import Iterable

# Stored with tables, so they never change.
OPPONENTS = ("pip", "tuva", "bamse", "ronja", "otto", "luna", "ugla")


def next_opponent(results: Iterable[tuple[str, str]]) -> str:
    """From each game's opponent and outcome, oldest first.

    One step up for a win and one down for a loss settles where the player wins half of the games.
    """
    step = 0
    for opponent, outcome in results:
        met = OPPONENTS.index(opponent)
        if outcome == "won" and met >= step:
            step = min(met + 1, len(OPPONENTS) - 1)
        # Daring a stronger opponent than the one on offer costs nothing.
        elif outcome == "lost" and met <= step:
            step = max(step - 1, 0)
    return OPPONENTS[step]
