"""Geit 'n' geit for a browser. Its cards hide nothing in their names, so they go by them: `r1`, `b5`."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Event, Playthrough, geit
from games.frames import geit_wording
from games.frames.common import hint_sentence, show_common_event, show_result, waiting_prompt
from games.frames.presenter import Viewer
from web.live.feed import Json
from web.live.protocol import malformed

_ZONES = {"play": "hand", "take": "row", "drop": "hand", "claim": "mountains"}
_NAMES = tuple(f"{colour}{number}" for colour in geit.COLOURS for number in range(1, 10))
_MOST_CARDS = geit.HAND_LIMIT + geit.ROW_SIZE
_FEW_PENALTIES = 3
_LARGE_FLOCK = 4


class GeitPresenter:
    """A move is `{"verb": "play" | "take" | "drop" | "claim" | "pass", "cards": ["r2", "b2"]}`."""

    def show(self, played: Playthrough, viewer: Viewer) -> Json:
        view: geit.View = played.view(viewer.seat)
        my_turn = viewer.seat is not None and viewer.seat == view.to_move
        shown = {
            "view": _show_view(view, played.state.setup),
            "choices": _show_choices(played, view) if my_turn else None,
            "prompt": geit_wording.prompt(view) if my_turn else waiting_prompt(played, viewer),
        }
        if not played.over:
            return shown
        claims_by_bot = sum(played.moves[number].startswith("claim") for number in viewer.bot_moves)
        return {**shown, "result": show_result(played, viewer, _praise(view, claims_by_bot), _tip(view))}

    def show_events(self, events: Sequence[Any], viewer: Viewer) -> list[Json]:
        return [_show_event(event.seen_by(viewer.seat), viewer) for event in events]

    def read_move(self, played: Playthrough, viewer: Viewer, move: object) -> str:
        match move:
            case {"verb": "play" | "take" | "drop" | "claim" | "pass" as verb, "cards": list(cards)} if len(
                cards
            ) <= _MOST_CARDS and all(card in _NAMES for card in cards):
                return " ".join((verb, *cards))
        raise malformed()

    def show_hint(self, played: Playthrough, viewer: Viewer, move: str, reason: str, params: Json) -> Json:
        verb, *cards = move.split(" ")
        return {"move": {"verb": verb, "cards": cards}, "sentence": hint_sentence(reason, params)}


def _show_view(view: geit.View, setup: geit.Setup) -> Json:
    lowest: dict[str, int] = {}
    for mountain in view.mountains:
        lowest.setdefault(geit.colour_of(mountain), geit.number_of(mountain))
    return {
        "hand": view.hand,
        "row": view.row,
        "mountains": view.mountains,
        "goats_needed": {colour: height + setup.claim_margin for colour, height in lowest.items()},
        "equal_is_enough": not setup.claim_margin,
        "deck_count": view.deck_count,
        "discard_count": len(view.discards),
        "pass_number": view.pass_number,
        "passes": view.passes,
        "seats": [
            {
                "hand": seat.hand_size,
                "flocks": dict(zip(geit.COLOURS, seat.flocks, strict=True)),
                "penalties": seat.penalty_count,
                "mountains": seat.mountains,
                "score": seat.score,
            }
            for seat in view.seats
        ],
    }


def _show_choices(played: Playthrough, view: geit.View) -> Json:
    """Either any `count` cards of the zone, or one of `options`, each with its place in `previews`."""
    choices: Json = {"verb": view.phase, "zone": _ZONES[view.phase]}
    if view.phase == "play":
        return choices | _show_plays(played)
    if view.phase == "claim":
        mountains = geit.claimable(played.state)
        return choices | {
            "options": {mountain: place for place, mountain in enumerate(mountains)},
            "previews": [_show_claim(mountain, played.state) for mountain in mountains],
        }
    return choices | {"count": view.due}


def _show_plays(played: Playthrough) -> Json:
    # Many plays lead to the same, so each outcome is worded and sent once.
    places: dict[geit.Preview, int] = {}
    options = {
        move.removeprefix("play "): places.setdefault(geit.preview(played.state, move), len(places))
        for move in played.legal_moves()
    }
    previews = [
        {
            "lost": dict(outcome.lost),
            "take": outcome.take,
            "penalties": outcome.penalties,
            "sentence": geit_wording.play_preview(outcome),
        }
        for outcome in places
    ]
    return {"options": options, "previews": previews}


def _show_claim(mountain: str, state: geit.State) -> Json:
    return {"sentence": geit_wording.claim_preview(mountain, len(state.mover.flock_for(mountain)))}


def _show_event(event: Event, viewer: Viewer) -> Json:
    sentence = geit_wording.event_sentence(event, viewer)
    if sentence is None:
        return show_common_event(event, viewer)
    return {"kind": event.kind, **asdict(event), "sentence": sentence}


def _tip(view: geit.View) -> str:
    if view.seat is None:
        return ""
    own = view.seats[view.seat]
    if own.penalty_count > _FEW_PENALTIES:
        return _("Penalty cards cost you most. Begin each flock with low numbers, so that it can grow.")
    if max(map(len, own.flocks)) >= _LARGE_FLOCK:
        return _("A large flock was left over. Claim a mountain before the draw pile runs out.")
    return _("Play several goats with the same number at once, and your flocks grow faster.")


def _praise(view: geit.View, claims_by_bot: int) -> str:
    if view.seat is None:
        return ""
    if count := len(view.seats[view.seat].mountains) - claims_by_bot:
        return ngettext(
            "Your goats climbed %(count)d mountain!", "Your goats climbed %(count)d mountains!", count
        ) % {"count": count}
    return _("Well played!")
