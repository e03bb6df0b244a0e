"""Fitted to games between bots."""

from games.engine.geogo.state import read_setup
from games.engine.interface import Length, Options


def _expected_moves(players: int, options: Options) -> float:
    deck = read_setup(players, options).first_deck_size
    return players + deck * (2.3 if deck >= 30 else 1.7)


LENGTH = Length(_expected_moves)
