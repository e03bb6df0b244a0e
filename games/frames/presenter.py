"""What each game must provide to be shown at a table."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from games.engine import Playthrough
from web.live.feed import Json


@dataclass(frozen=True, slots=True)
class Viewer:
    """Who is looking at a table."""

    # None for someone who only watches.
    seat: int | None
    # What to call each seat, in playing order.
    names: Sequence[str]
    # The table's secret, from which cards get ids that tell nothing.
    secret: str
    # The numbers of the moves that a bot made in the viewer's seat.
    bot_moves: frozenset[int] = frozenset()
    # Several people look at this screen, so nobody is "you" in the result.
    shares_screen: bool = False


class Presenter(Protocol):
    """Turns a game into JSON for one viewer, in the active language, and a tap back into a move.

    It runs on the event loop for every seat after every move, so it is quick and uses no database.
    """

    def show(self, played: Playthrough, viewer: Viewer) -> Json:
        """The keys "view", "choices", "prompt" and, once the game is over, "result"."""

    def show_events(self, events: Sequence[Any], viewer: Viewer) -> list[Json]:
        """What this viewer may see of the engine's events, each with a "sentence" for screen readers."""

    def read_move(self, played: Playthrough, viewer: Viewer, move: object) -> str:
        """The record's move for whatever the browser sent. Raises Refusal, and nothing else, for nonsense."""

    def show_hint(self, played: Playthrough, viewer: Viewer, move: str, reason: str, params: Json) -> Json:
        """A bot's advice as "move", in the browser's form, and a one-line "sentence"."""
