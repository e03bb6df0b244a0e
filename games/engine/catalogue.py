"""The games, by the names that records use."""

from typing import Any

from games.engine import geit, geogo, memory
from games.engine.errors import RefusedSetup
from games.engine.interface import Game

# Those that a program without Django gets. `games.registry` adds any others.
GAMES: dict[str, Game[Any, Any]] = {game.name: game for game in (geogo.GAME, geit.GAME, memory.GAME)}


def game_named(name: str) -> Game[Any, Any]:
    if name not in GAMES:
        raise RefusedSetup("unknown_game")
    return GAMES[name]
