"""A tiny game that the product has never heard of: add one or two, and whoever reaches ten wins."""

from typing import NamedTuple

from games.bots import Advice
from games.bots.bot import LEVELS, Bots
from games.engine import Game, IllegalMove
from games.engine.interface import Length

TARGET = 10


class State(NamedTuple):
    players: int
    total: int = 0
    turn: int = 0
    setup: None = None


class View(NamedTuple):
    seat: int | None
    to_move: int | None
    total: int


class Recall(NamedTuple):
    view: View


def to_move(state):
    return state.turn % state.players if state.total < TARGET else None


def apply(state, move, shuffle):
    if move not in ("1", "2"):
        raise IllegalMove("unknown_move")
    return state._replace(total=state.total + int(move), turn=state.turn + 1), ()


def add_one(recall, random):
    return "1"


def recall(setup, view, events):
    return Recall(view)


def explain(recall, move):
    return Advice(move, "least_useful")


RULES = Game(
    name="counting",
    seats=range(2, 5),
    check_setup=lambda players, options: {},
    start=lambda players, options, shuffle: State(players),
    to_move=to_move,
    legal_moves=lambda state: ["1", "2"],
    apply=apply,
    finish=lambda state: (state, ()),
    view=lambda state, seat: View(seat, to_move(state), state.total),
    scores=lambda state: tuple(int((state.turn - 1) % state.players == s) for s in range(state.players)),
    progress=lambda state: min(1, state.total / TARGET),
    length=Length(lambda players, options: 36, seconds_for_a_child=10),
)
BOTS = Bots(recall, dict.fromkeys(LEVELS, add_one), explain)
