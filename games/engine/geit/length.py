"""Fitted to games between bots."""

from games.engine.interface import Length, Options

_MOVES = {2: 82, 3: 107, 4: 102, 5: 81}
_MOVES_IN_A_LAST_TURN = 2


def _expected_moves(players: int, options: Options) -> float:
    return _MOVES[players] + (_MOVES_IN_A_LAST_TURN * players if options["last_round"] else 0)


LENGTH = Length(_expected_moves)
