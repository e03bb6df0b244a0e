"""How long a game will take."""

from games.engine.catalogue import game_named
from games.engine.interface import Options

_SECONDS_FOR_A_BOT = 1.5
_MINUTES_TO_BEGIN_AND_END = 1


def expected_minutes(game: str, players: int, options: Options, bots: int = 0) -> int:
    """For a table where `bots` of the seats are bots. Raises RefusedSetup."""
    rules = game_named(game)
    moves = rules.length.moves(players, rules.check_setup(players, options))
    seconds = ((players - bots) * rules.length.seconds_for_a_child + bots * _SECONDS_FOR_A_BOT) / players
    return _MINUTES_TO_BEGIN_AND_END + round(moves * seconds / 60)
