"""What every game's presenter says in the same way."""

from django.utils.text import get_text_list
from django.utils.translation import gettext as _

from games.bots import REASONS
from games.engine import Event, LastRoundBegan, Passed, Playthrough, Reshuffled
from games.frames.presenter import Viewer
from web.live.feed import Json


def hint_sentence(reason: str, params: Json) -> str:
    return _(REASONS[reason]).format(**params)


def waiting_prompt(played: Playthrough, viewer: Viewer) -> str:
    """The large sentence for someone who is not to move."""
    if played.to_move is None:
        return _("The game is over.")
    return _("%(name)s is playing …") % {"name": viewer.names[played.to_move]}


def show_common_event(event: Event, viewer: Viewer) -> Json:
    """One of the events in `games.engine.events`."""
    match event:
        case Passed(seat):
            sentence = _("You passed.") if seat == viewer.seat else _("%(name)s passed.")
            return {"kind": event.kind, "seat": seat, "sentence": sentence % {"name": viewer.names[seat]}}
        case Reshuffled(size):
            sentence = _("The discards are shuffled and become a new draw pile.")
            return {"kind": event.kind, "size": size, "sentence": sentence}
        case LastRoundBegan():
            return {"kind": event.kind, "sentence": _("Last round!")}
    return {"kind": event.kind, "sentence": _("The game is over.")}


def show_result(played: Playthrough, viewer: Viewer, praise: str, tip: str = "") -> Json:
    """What the result panel needs. `praise` says what the viewer did well, and comes first."""
    scores = played.scores()
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    words = {"headline": _headline(winners, viewer), "praise": praise, "tip": tip}
    if viewer.shares_screen:
        words |= {"praise": _("Well played, everyone!"), "tip": ""}
    return {"scores": scores, "winners": winners, **words}


def _headline(winners: list[int], viewer: Viewer) -> str:
    if len(viewer.names) == 1:
        return _("Well played!")
    if viewer.seat in winners and viewer.bot_moves and len(winners) == 1:
        return _("You and the bot won together!")
    if viewer.seat in winners and not viewer.shares_screen:
        return _("You won!") if len(winners) == 1 else _("You share the win!")
    names = get_text_list([viewer.names[seat] for seat in winners], _("and"))
    return (_("%(names)s won") if len(winners) == 1 else _("%(names)s share the win")) % {"names": names}
