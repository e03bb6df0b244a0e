"""What players tell each other without words: fixed reactions, a nudge, and a team's lifted card."""

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classrooms.models.people import User
from games.friends.settings import require
from games.tables import cover
from games.tables.changes import changing
from games.tables.state import Signal, TableState
from web.limits import Limit
from web.live.feed import Json, Version
from web.live.protocol import malformed
from web.refusal import Refusal

# By key: a name in static/icons.svg, and the words. None can be used to gloat.
REACTIONS = {
    "hello": ("hand", _("Hello!")),
    "nice": ("star", _("Nice move!")),
    "fun": ("smile", _("This is fun!")),
    "thanks": ("party-popper", _("Thank you for the game!")),
}
REACTING = Limit("reactions", count=6, seconds=30)
NUDGING = Limit("nudges", count=2, seconds=30)
_KEPT = 8
_MOST_LIFTED = 14
_LONGEST_CARD_KEY = 12


def react(table: TableState, user: User, reaction: object) -> None:
    if not isinstance(reaction, str) or reaction not in REACTIONS:
        raise malformed()
    _check_allowed(table, user)
    REACTING.spend(user.pk)
    _send(table, user, "reaction", reaction)


def nudge(table: TableState, user: User) -> None:
    if not cover.wait_seen_from(table, table.seat_of(user.pk)):
        raise Refusal(gettext("You are not waiting for anyone now."), "not_waiting")
    _check_allowed(table, user)
    NUDGING.spend(user.pk)
    _send(table, user, "nudge", table.to_move)


def lift(table: TableState, user: User, cards: object) -> None:
    """`cards` are the page's own keys. They go only to a partner, whose page marks those that it has."""
    if not isinstance(cards, list) or len(cards) > _MOST_LIFTED or not all(map(_is_card_key, cards)):
        raise malformed()
    seat, _sitter = table.place_of(user.pk)
    if len(table.seats[seat].sitters) > 1 and table.to_move is not None:
        _send(table, user, "lift", cards)


def shown_to(table: TableState, user_id: int, since: Version) -> Json:
    """The keys that a frame gets, for someone who has a seat."""
    seat, sitter = table.place_of(user_id)
    fresh = [signal for signal in table.signals if isinstance(since, int) and signal.version > since]
    shown: Json = {}
    if reactions := [_show_reaction(table, signal) for signal in fresh if signal.kind == "reaction"]:
        shown["reactions"] = reactions
    for signal in fresh:
        if signal.kind == "nudge" and signal.value == seat == table.to_move:
            shown["nudged_by"] = table.name_at(signal.seat, signal.sitter)
    for signal in table.signals:
        is_partners = signal.seat == seat and signal.sitter != sitter
        if signal.kind == "lift" and is_partners and table.no_move_since(signal.version):
            shown["partner_lifts"] = {"name": table.name_at(seat, signal.sitter), "cards": signal.value}
    if table.movers and table.played and not table.no_move_since(since) and since is not None:
        move, moved_at, by = table.movers[-1]
        if move == len(table.played.moves) - 1 and moved_at == seat and by is not None and by != sitter:
            shown["moved_by"] = table.name_at(seat, by)
    return shown


def _show_reaction(table: TableState, signal: Signal) -> Json:
    symbol, words = REACTIONS[signal.value]
    return {"name": table.name_at(signal.seat, signal.sitter), "icon": symbol, "words": str(words)}


def _is_card_key(key: object) -> bool:
    return (
        isinstance(key, str)
        and len(key) <= _LONGEST_CARD_KEY
        and key.isascii()
        and key.replace("-", "").isalnum()
    )


def _check_allowed(table: TableState, user: User) -> None:
    require(table.classroom_id or user.classroom_id, "reactions")
    if table.paused:
        raise Refusal(gettext("The teacher has paused the game."), "paused")


def _send(table: TableState, user: User, kind: str, value: object) -> None:
    seat, sitter = table.place_of(user.pk)
    with changing(table.key) as stored:
        # Each person's newest of a kind is enough.
        kept = [signal for signal in stored.signals if signal[1:4] != [kind, seat, sitter]]
        stored.signals = [*kept[-_KEPT:], list(Signal(stored.version + 1, kind, seat, sitter, value))]
