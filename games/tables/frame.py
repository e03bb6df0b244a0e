"""What one seat, or someone watching, is sent of a table."""

from dataclasses import replace

from django.urls import reverse

from games.engine import Playthrough
from games.frames.presenter import Viewer
from games.models import Status
from games.registry import REGISTRY
from games.tables.hints import allows_hints
from games.tables.state import TableState
from web.live.feed import Json, Version


def viewer_at(table: TableState, seat: int | None) -> Viewer:
    return Viewer(seat, [place.name for place in table.seats], table.secret)


def frame_of(table: TableState, seat: int | None, since: Version = None) -> Json:
    """The frame, with the events that a page at version `since` has not had."""
    to_move = table.to_move
    has_turn = seat is not None and seat == to_move
    frame: Json = {
        "version": table.version,
        "game": table.game,
        "status": table.status,
        "you": seat,
        "to_move": to_move,
        "paused": table.paused,
        "in_lesson": table.in_lesson,
        "seats": [
            {
                "name": place.name,
                "bot": not place.sitters,
                "covered": place.is_covered,
                "team": len(place.sitters) > 1,
            }
            for place in table.seats
        ],
        "can_hint": has_turn and allows_hints(table),
        "can_rematch": table.status == Status.OVER and seat is not None and not table.in_lesson,
        "rematch_url": reverse("games:table", args=[table.rematch_key])
        if table.rematch_key and seat is not None
        else None,
        "check_in": table.cover_after if to_move is not None and not has_turn and not table.paused else None,
    }
    if table.played:
        presenter, viewer = REGISTRY[table.game].presenter, viewer_at(table, seat)
        missed = table.played.history[_events_known(table, since) :]
        frame |= presenter.show(table.played, viewer)
        frame["events"] = presenter.show_events(missed, viewer)
        if table.hint and has_turn:
            frame["hint"] = presenter.show_hint(table.played, viewer, **table.hint)
    return frame


def replay_frame(table: TableState, seat: int | None, step: int, played: Playthrough) -> Json:
    """A finished table as it was after `step` moves."""
    then = replace(
        table,
        played=played,
        status=Status.OVER if played.over else Status.PLAYING,
        version=step,
        event_counts=[[step - 1, len(played.history) - len(played.events)]],
        hint=None,
        rematch_key=None,
    )
    return frame_of(then, seat, step - 1) | {"can_hint": False, "can_rematch": False, "check_in": None}


def _events_known(table: TableState, since: Version) -> int:
    """A page that is new, or far behind, gets no events: it draws the view as it is."""
    if isinstance(since, int):
        for version, event_count in reversed(table.event_counts):
            if version <= since:
                return event_count
    return len(table.played.history) if table.played else 0
