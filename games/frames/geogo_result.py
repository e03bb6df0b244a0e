"""The end of Geogo: what was laid right, why each wrong card moved, and the points stack by stack."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Playthrough, geogo
from games.engine.country_cards import country_of, kind_of
from games.frames.cards import table_cards
from games.frames.common import show_result
from games.frames.presenter import Viewer
from geography.places import PLACES
from learning.wording import capital_name, country_name
from web.live.feed import Json


def show_check(played: Playthrough, viewer: Viewer) -> Json:
    """Everyone gets the scores. A seat's mistakes are shown to that seat alone."""
    if viewer.seat is None:
        return {**show_result(played, viewer, ""), "check": None}
    checked = geogo.check(played.state)[viewer.seat]
    cards = table_cards(viewer.secret)
    check = {
        "corrections": [
            {
                "card": cards[moved.card],
                "from": moved.from_stack,
                "to": moved.to_stack,
                "mistake": moved.mistake,
                "why": _why(moved, checked),
                "names": list(_names_in(moved, checked).values()),
            }
            for moved in checked.corrections
        ],
        "stacks": [
            {
                "number": stack.number,
                "country": country_name(stack.country),
                "cards": [cards[card] for card in stack.cards],
                "doubled": stack.doubled,
                "points": stack.points,
            }
            for stack in checked.stacks
        ],
        "mistake_points": checked.mistake_points,
    }
    return {**show_result(played, viewer, _praise(checked)), "check": check}


def _praise(checked: geogo.SeatCheck) -> str:
    matches = [country_of(card) == country_of(stack[0]) for stack in checked.laid for card in stack[1:]]
    if right := sum(matches):
        if checked.mistakes == 0 and right > 1:
            return _("You laid all %(count)d cards on the right stack!") % {"count": right}
        return ngettext(
            "You laid %(count)d card on the right stack!",
            "You laid %(count)d cards on the right stack!",
            right,
        ) % {"count": right}
    return _("Thank you for the game!")


def _names_in(moved: geogo.Correction, checked: geogo.SeatCheck) -> dict[str, str]:
    country = country_of(moved.card)
    return {
        "country": country_name(country),
        "capital": capital_name(country) if kind_of(moved.card) == "capital" else "",
        "other": country_name(country_of(checked.laid[moved.from_stack][0])),
    }


def _why(moved: geogo.Correction, checked: geogo.SeatCheck) -> str:
    country, names = country_of(moved.card), _names_in(moved, checked)
    if moved.reason == "second_stack":
        return _("You already had a stack for %(country)s, so the card goes there.") % names
    match kind_of(moved.card):
        case "capital" if PLACES[country].kind.has_seat:
            sentence = _("%(capital)s is the seat of %(country)s, not of %(other)s.")
        case "capital":
            sentence = _("%(capital)s is the capital of %(country)s, not of %(other)s.")
        case "flag":
            sentence = _("This is the flag of %(country)s, not of %(other)s.")
        case "map":
            sentence = _("This map shows %(country)s, not %(other)s.")
        case "answer":
            sentence = _("The answer card for %(country)s lay in the stack for %(other)s.")
        case _:
            sentence = _("%(country)s lay in the stack for %(other)s.")
    return str(capfirst(sentence % names))
