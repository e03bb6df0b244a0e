"""Fitted to games between bots."""

from games.engine.interface import Length, Options
from games.engine.setup import read_countries


def _expected_moves(players: int, options: Options) -> float:
    pairs = len(read_countries(options))
    return 1.2 * pairs + 0.39 * pairs**2


LENGTH = Length(_expected_moves, seconds_for_a_child=4)
