"""What a seat sees of Geogo."""

from dataclasses import dataclass
from functools import lru_cache

from games.engine.geogo.state import Phase, Stacks, State
from games.engine.interface import Cards


@dataclass(frozen=True, slots=True)
class SeatView:
    """What everyone sees of a seat: each stack's top card and height, in the order they were begun."""

    hand_size: int
    tops: Cards
    heights: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class View:
    seat: int | None
    to_move: int | None
    phase: Phase
    finishing: bool
    """The last round begins when the turn under way ends."""
    hand: Cards
    """In the order drawn, which says nothing of what matches."""
    stacks: Stacks
    seats: tuple[SeatView, ...]
    top_discard: str | None
    discard_count: int
    deck_count: int
    reshuffled: bool


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        to_move=state.rotation.to_move,
        phase=state.phase,
        finishing=state.rotation.finishing,
        hand=() if seat is None else state.hands[seat],
        stacks=() if seat is None else state.stacks[seat],
        seats=tuple(map(_seat_view, map(len, state.hands), state.stacks)),
        top_discard=state.discards[-1] if state.discards else None,
        discard_count=len(state.discards),
        deck_count=len(state.deck),
        reshuffled=state.reshuffled,
    )


@lru_cache(maxsize=2048)
def _seat_view(hand_size: int, stacks: Stacks) -> SeatView:
    """Kept, since every seat sees every other after each move, and only one has changed."""
    return SeatView(hand_size, tuple([stack[-1] for stack in stacks]), tuple(map(len, stacks)))
