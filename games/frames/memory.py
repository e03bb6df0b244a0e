"""Memory for a browser, which gets a card's face only while it is turned up."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Event, Playthrough, memory
from games.engine.country_cards import MAX_COUNTRIES, card_of, country_of
from games.frames.cards import TableCards, mention, table_cards
from games.frames.common import hint_sentence, show_common_event, show_result, waiting_prompt
from games.frames.presenter import Viewer
from web.live.feed import Json
from web.live.protocol import malformed

_PLACES = range(2 * MAX_COUNTRIES)


class MemoryPresenter:
    """A move is `{"place": 7}`, counted from 0."""

    def show(self, played: Playthrough, viewer: Viewer) -> Json:
        view: memory.View = played.view(viewer.seat)
        cards = table_cards(viewer.secret)
        my_turn = viewer.seat is not None and viewer.seat == view.to_move
        face_up = view.missed if view.turned is None else (view.turned,)
        shown = {
            "view": {
                "owners": view.owners,
                "turned": [{"place": place, "card": cards[view.faces[place] or ""]} for place in face_up],
                "missed": bool(view.missed),
                "pairs": view.pairs,
            },
            "choices": _free_places(view) if my_turn else [],
            "prompt": _prompt(view) if my_turn else waiting_prompt(played, viewer),
        }
        if not played.over:
            return shown
        result = show_result(played, viewer, _praise(view, _pairs_by_bot(played, viewer)), _tip(view))
        return {**shown, "result": {**result, "pairs": _show_pairs(view, played.state.setup, cards)}}

    def show_events(self, events: Sequence[Any], viewer: Viewer) -> list[Json]:
        cards = table_cards(viewer.secret)
        return [_show_event(event.seen_by(viewer.seat), viewer, cards) for event in events]

    def read_move(self, played: Playthrough, viewer: Viewer, move: object) -> str:
        match move:
            case {"place": place} if type(place) is int and place in _PLACES:
                return f"turn {place}"
        raise malformed()

    def show_hint(self, played: Playthrough, viewer: Viewer, move: str, reason: str, params: Json) -> Json:
        return {"move": {"place": int(move.removeprefix("turn "))}, "sentence": hint_sentence(reason, params)}


def _free_places(view: memory.View) -> list[int]:
    return [place for place, owner in enumerate(view.owners) if owner is None and place != view.turned]


def _prompt(view: memory.View) -> str:
    if view.turned is not None:
        return _("Turn one more. Which card goes with it?")
    return _("Last round! Turn a card.") if view.last_round else _("Your turn! Turn a card.")


def _show_event(event: Event, viewer: Viewer, cards: TableCards) -> Json:
    if not isinstance(event, memory.Turned | memory.Matched | memory.Missed):
        return show_common_event(event, viewer)
    mine = event.seat == viewer.seat
    shown: Json = {"kind": event.kind, "seat": event.seat}
    gaps: Json = {"name": viewer.names[event.seat]}
    if isinstance(event, memory.Turned):
        shown |= {"place": event.place, "card": cards[event.card]}
        gaps |= {"place": event.place + 1, "card": cards[event.card]["label"]}
        caption = _("You turned %(card)s.") if mine else _("%(name)s turned %(card)s.")
        shown["caption"] = caption % {**gaps, "card": mention(event.card)}
        sentence = (
            _("Card %(place)d is %(card)s.") if mine else _("%(name)s turned card %(place)d: %(card)s.")
        )
    elif isinstance(event, memory.Matched):
        sentence = _("You found a pair!") if mine else _("%(name)s found a pair.")
    else:
        sentence = _("Not a pair. Remember where they are!")
    return {**shown, "sentence": sentence % gaps}


def _show_pairs(view: memory.View, setup: memory.Setup, cards: TableCards) -> list[list[list[Json]]]:
    """By seat, the pairs that it won."""
    winners = {
        country_of(card): owner
        for card, owner in zip(view.faces, view.owners, strict=True)
        if card and owner is not None
    }
    return [
        [
            [cards[card_of(country, kind)] for kind in setup.kinds]
            for country, owner in winners.items()
            if owner == seat
        ]
        for seat in range(len(view.pairs))
    ]


def _pairs_by_bot(played: Playthrough, viewer: Viewer) -> int:
    """Each move turns one card, and a pair goes to whoever turned its second."""
    move, pairs = -1, 0
    for event in played.history:
        move += isinstance(event, memory.Turned)
        pairs += isinstance(event, memory.Matched) and move in viewer.bot_moves
    return pairs


def _tip(view: memory.View) -> str:
    if view.seat is None:
        return ""
    if view.pairs[view.seat] < max(view.pairs):
        return _("Watch the cards that the others turn. You may need them later.")
    return _("Turn a card that you have not seen first. Then you may know where its partner lies.")


def _praise(view: memory.View, pairs_by_bot: int) -> str:
    if view.seat is None:
        return ""
    count = view.pairs[view.seat] - pairs_by_bot
    if not count:
        return _("Well played!")
    if len(view.pairs) == 1 and None not in view.owners:
        return _("You found every pair in %(tries)d tries!") % {"tries": count + view.misses}
    return ngettext("You found %(count)d pair!", "You found %(count)d pairs!", count) % {"count": count}
