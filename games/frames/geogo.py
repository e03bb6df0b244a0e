"""Geogo for a browser. Until the game is over, nothing here may tell which cards match."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.engine import Event, IllegalMove, Playthrough, geogo
from games.frames.cards import TableCards, mention, table_cards
from games.frames.common import hint_sentence, show_common_event, waiting_prompt
from games.frames.geogo_result import show_check
from games.frames.presenter import Viewer
from games.wording import refusal_for
from web.live.feed import Json
from web.live.protocol import malformed

# What may be tapped in each phase. Any card may go to any of them, so cards are not listed.
_CHOICES = {"lay": ("stack", "new", "discard"), "draw": ("draw",), "last": ("stack", "pass")}


class GeogoPresenter:
    """A move is `{"card": id, "to": 2 | "new" | "discard"}`, `{"draw": pile}` or `{"pass": true}`."""

    def show(self, played: Playthrough, viewer: Viewer) -> Json:
        view: geogo.View = played.view(viewer.seat)
        my_turn = viewer.seat is not None and viewer.seat == view.to_move
        shown = {
            "view": _show_view(view, played.state.setup, table_cards(viewer.secret)),
            "choices": _CHOICES[view.phase] if my_turn else (),
            "prompt": _prompt(view) if my_turn else waiting_prompt(played, viewer),
        }
        return {**shown, "result": show_check(played, viewer)} if view.to_move is None else shown

    def show_events(self, events: Sequence[Any], viewer: Viewer) -> list[Json]:
        cards = table_cards(viewer.secret)
        return [_show_event(event.seen_by(viewer.seat), viewer, cards) for event in events]

    def read_move(self, played: Playthrough, viewer: Viewer, move: object) -> str:
        match move:
            case {"draw": "deck" | "discard" as pile}:
                return f"draw {pile}"
            case {"pass": True}:
                return "pass"
            case {"card": str(card_id), "to": "discard"}:
                return f"discard {_held_card(played, viewer, card_id)}"
            case {"card": str(card_id), "to": stack} if stack == "new" or type(stack) is int:
                return f"save {_held_card(played, viewer, card_id)} {stack}"
        raise malformed()

    def show_hint(self, played: Playthrough, viewer: Viewer, move: str, reason: str, params: Json) -> Json:
        return {"move": _write_move(move, viewer), "sentence": hint_sentence(reason, params)}


def _show_view(view: geogo.View, setup: geogo.Setup, cards: TableCards) -> Json:
    return {
        "phase": view.phase,
        "hand": [cards[card] for card in view.hand],
        "stacks": [[cards[card] for card in stack] for stack in view.stacks],
        "others": [
            {
                "seat": seat,
                "hand": seen.hand_size,
                "tops": [cards[card] for card in seen.tops],
                "heights": seen.heights,
            }
            for seat, seen in enumerate(view.seats)
            if seat != view.seat
        ],
        "top_discard": cards[view.top_discard] if view.top_discard else None,
        "discard_count": view.discard_count,
        "deck_count": view.deck_count,
        "reshuffled": view.reshuffled,
        "points": setup.points[1:],
        "doubles": "answer" in setup.kinds,
        "mistakes_cost": setup.mistakes_cost,
    }


def _prompt(view: geogo.View) -> str:
    if view.phase == "draw":
        return _("Draw a card from the draw pile or the discards.")
    if view.phase == "lay":
        return _("Your turn! Choose a card.")
    if view.stacks:
        return _("Last round! Lay one card on a stack, or pass.")
    return _("Last round! You have no stack to lay a card on, so pass.")


def _show_event(event: Event, viewer: Viewer, cards: TableCards) -> Json:
    if not isinstance(event, geogo.Saved | geogo.Discarded | geogo.Drew):
        return show_common_event(event, viewer)
    card = cards[event.card] if event.card else None
    shown: Json = {"kind": event.kind, "seat": event.seat, "card": card}
    if isinstance(event, geogo.Saved):
        shown["stack"] = event.stack
    elif isinstance(event, geogo.Drew):
        shown["source"] = event.source
    sentence = _sentence(event, mine=event.seat == viewer.seat)
    gaps = {"name": viewer.names[event.seat], "stack": shown.get("stack", 0) + 1}
    if card and event.card and card["kind"] not in ("country", "capital"):
        shown["caption"] = sentence % {**gaps, "card": mention(event.card)}
    return {**shown, "sentence": sentence % {**gaps, "card": card and card["label"]}}


def _sentence(event: Event, *, mine: bool) -> str:
    match event:
        case geogo.Saved(new=True):
            return (
                _("You began a stack with %(card)s.") if mine else _("%(name)s began a stack with %(card)s.")
            )
        case geogo.Saved() if mine:
            return _("You laid %(card)s on stack %(stack)d.")
        case geogo.Saved():
            return _("%(name)s laid %(card)s on stack %(stack)d.")
        case geogo.Discarded():
            return _("You discarded %(card)s.") if mine else _("%(name)s discarded %(card)s.")
        case geogo.Drew(source="discard") if not mine:
            return _("%(name)s took %(card)s from the discards.")
    return _("You drew %(card)s.") if mine else _("%(name)s drew a card.")


def _held_card(played: Playthrough, viewer: Viewer, card_id: str) -> str:
    cards = table_cards(viewer.secret)
    view: geogo.View = played.view(viewer.seat)
    for card in view.hand:
        if cards[card]["id"] == card_id:
            return card
    raise refusal_for(IllegalMove("not_in_hand"))


def _write_move(move: str, viewer: Viewer) -> Json:
    cards = table_cards(viewer.secret)
    match move.split(" "):
        case ["draw", pile]:
            return {"draw": pile}
        case ["discard", card]:
            return {"card": cards[card]["id"], "to": "discard"}
        case ["save", card, stack]:
            return {"card": cards[card]["id"], "to": stack if stack == "new" else int(stack)}
    return {"pass": True}
