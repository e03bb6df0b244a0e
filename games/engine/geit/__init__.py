"""Geit 'n' geit: gather flocks of goats, and claim mountains with them."""

from games.engine.geit.cards import COLOURS, DECK, FACES, colour_of, number_of
from games.engine.geit.choices import Preview, claimable, legal_moves, preview
from games.engine.geit.events import Claimed, Dropped, FlockLost, Played, Refilled, Took
from games.engine.geit.length import LENGTH
from games.engine.geit.rules import apply, finish, progress, scores, to_move
from games.engine.geit.state import HAND_LIMIT, ROW_SIZE, SEATS, Setup, State, check_setup, start
from games.engine.geit.views import SeatView, View, view
from games.engine.interface import Game

GAME = Game(
    "geit", SEATS, check_setup, start, to_move, legal_moves, apply, finish, view, scores, progress, LENGTH
)

__all__ = [
    "COLOURS",
    "DECK",
    "FACES",
    "GAME",
    "HAND_LIMIT",
    "ROW_SIZE",
    "Claimed",
    "Dropped",
    "FlockLost",
    "Played",
    "Preview",
    "Refilled",
    "SeatView",
    "Setup",
    "State",
    "Took",
    "View",
    "claimable",
    "colour_of",
    "number_of",
    "preview",
]
