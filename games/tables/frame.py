"""What one seat, or someone watching, is sent of a table."""

from dataclasses import replace

from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine import Events, Playthrough
from games.frames.presenter import Viewer
from games.models import Status
from games.opponents import CAST
from games.registry import REGISTRY
from games.tables.cover import wait_seen_from
from games.tables.hints import allows_hints, pointer_for
from games.tables.state import Seat, TableState
from web.live.feed import Json, Version


def viewer_at(table: TableState, seat: int | None) -> Viewer:
    names = [
        _("Player %(number)d") % {"number": index + 1} if place.is_passed_to else place.name
        for index, place in enumerate(table.seats)
    ]
    if table.is_at_home:
        names = [_("The grown-up") if place.is_passed_to else _("The child") for place in table.seats]
    bot_moves = frozenset(mover.move for mover in table.movers if mover.seat == seat and mover.sitter is None)
    return Viewer(seat, names, table.secret, bot_moves, table.one_device)


def frame_of(table: TableState, seat: int | None, since: Version = None) -> Json:
    """The frame, with the events that a page at version `since` has not had."""
    to_move, viewer = table.to_move, viewer_at(table, seat)
    has_turn = seat is not None and seat == to_move
    frame: Json = {
        "version": table.version,
        "game": table.game,
        "status": table.status,
        "you": seat,
        "to_move": to_move,
        "paused": table.paused,
        "in_lesson": table.in_lesson,
        "seats": [_show_seat(place, name) for place, name in zip(table.seats, viewer.names, strict=True)],
        "can_hint": has_turn and allows_hints(table),
        "can_rematch": table.status == Status.OVER and seat is not None and not table.in_lesson,
        "rematch_url": reverse("games:table", args=[table.rematch_key])
        if table.rematch_key and seat is not None
        else None,
        "check_in": table.cover_after if to_move is not None and not has_turn and not table.paused else None,
    }
    if wait := wait_seen_from(table, seat):
        frame["wait"] = wait
    if table.rematch_key and seat is not None:
        sitters = (sitter for place in table.seats for sitter in place.sitters)
        frame["rematch_by"] = next(
            (one.name for one in sitters if one.user_id == table.rematch_host_id), None
        )
    if table.played:
        presenter = REGISTRY[table.game].presenter
        missed = table.played.history[_events_known(table, since) :]
        frame |= presenter.show(table.played, viewer)
        frame["events"] = presenter.show_events(missed, viewer)
        frame["event_count"] = len(table.played.history)
        if table.one_device and has_turn and seat is not None:
            frame["prompt"] = f"{viewer.names[seat]}: {frame['prompt']}"
        if since is None and has_turn and (opening := _opening_turn(table.played, seat)):
            frame["opening"] = [event["sentence"] for event in presenter.show_events(opening, viewer)]
        if table.hint and has_turn:
            frame["hint"] = presenter.show_hint(table.played, viewer, **table.hint)
        elif has_turn and seat is not None and (advice := pointer_for(table, seat)):
            shown = presenter.show_hint(table.played, viewer, advice.move, advice.reason, dict(advice.params))
            frame["pointer"] = shown["move"]
    return frame


def _show_seat(seat: Seat, name: str) -> Json:
    shown: Json = {
        "name": name,
        "bot": seat.is_bot,
        "covered": seat.is_covered,
        "team": len(seat.sitters) > 1,
    }
    if seat.is_bot and (opponent := CAST.get(seat.bot_level)):
        lines = {"greeting": opponent.greeting, "beaten": opponent.when_beaten, "won": opponent.when_winning}
        shown |= {"face": opponent.face, "lines": {key: str(line) for key, line in lines.items()}}
    return shown


def _opening_turn(played: Playthrough, seat: int | None) -> Events:
    """The turn before a seat's first: a bot has made it before any page could connect."""
    actors = [getattr(event, "seat", None) for event in played.history]
    others = [actor for actor in actors if actor is not None]
    return played.history[actors.index(others[-1]) :] if others and seat not in others else ()


def replay_frame(table: TableState, seat: int | None, step: int, played: Playthrough) -> Json:
    """A finished table as it was after `step` moves."""
    then = replace(
        table,
        played=played,
        status=Status.OVER if played.over else Status.PLAYING,
        version=step,
        event_counts=[[step - 1, len(played.history) - len(played.events)]],
        hint=None,
        is_guided_by_pictures=False,
        rematch_key=None,
    )
    switched_off = {"can_hint": False, "can_rematch": False, "check_in": None, "wait": None}
    return frame_of(then, seat, step - 1) | switched_off


def _events_known(table: TableState, since: Version) -> int:
    """A page that is new, or far behind, gets no events: it draws the view as it is."""
    if isinstance(since, int):
        for version, event_count in reversed(table.event_counts):
            if version <= since:
                return event_count
    return len(table.played.history) if table.played else 0
