"""Memory: turn two cards, and keep them if they are of one country."""

from games.engine.interface import Game
from games.engine.memory.events import Matched, Missed, Turned
from games.engine.memory.length import LENGTH
from games.engine.memory.rules import (
    SEATS,
    Setup,
    State,
    apply,
    check_setup,
    finish,
    legal_moves,
    progress,
    scores,
    start,
    to_move,
)
from games.engine.memory.views import View, view

GAME = Game(
    "memory", SEATS, check_setup, start, to_move, legal_moves, apply, finish, view, scores, progress, LENGTH
)

__all__ = ["GAME", "Matched", "Missed", "Setup", "State", "Turned", "View"]
