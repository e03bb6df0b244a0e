"""Geogo: collect the cards of a country in a stack."""

from games.engine.geogo.events import Discarded, Drew, Saved
from games.engine.geogo.length import LENGTH
from games.engine.geogo.placements import Placement, placement
from games.engine.geogo.points import POINTS
from games.engine.geogo.rules import apply, finish, legal_moves, progress, to_move
from games.engine.geogo.scoring import Correction, ScoredStack, SeatCheck, check, scores
from games.engine.geogo.state import SEATS, Setup, State, check_setup, read_setup, start
from games.engine.geogo.views import SeatView, View, view
from games.engine.interface import Game

GAME = Game(
    "geogo", SEATS, check_setup, start, to_move, legal_moves, apply, finish, view, scores, progress, LENGTH
)

__all__ = [
    "GAME",
    "POINTS",
    "Correction",
    "Discarded",
    "Drew",
    "Placement",
    "Saved",
    "ScoredStack",
    "SeatCheck",
    "SeatView",
    "Setup",
    "State",
    "View",
    "check",
    "placement",
    "read_setup",
]
