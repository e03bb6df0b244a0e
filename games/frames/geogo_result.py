"""The end of Geogo: what was laid right, why each wrong card moved, and the points stack by stack."""

from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.engine import Cards, Playthrough, geogo
from games.engine.country_cards import ANSWER, country_of, kind_of
from games.frames.cards import TableCards, table_cards
from games.frames.common import show_result
from games.frames.presenter import Viewer
from geography.places import PLACES
from learning.wording import capital_name, country_name
from web.live.feed import Json


def show_check(played: Playthrough, viewer: Viewer) -> Json:
    """Everyone gets the scores and the stacks as counted. A seat's mistakes are shown to that seat alone."""
    every_check, cards = geogo.check(played.state), table_cards(viewer.secret)
    counted = [_show_count(checked, cards) for checked in every_check]
    if viewer.seat is None:
        return {**show_result(played, viewer, ""), "check": None, "counted": counted}
    checked = every_check[viewer.seat]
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
        **counted[viewer.seat],
    }
    saves = (played.moves[number].split(" ") for number in viewer.bot_moves)
    praise = _praise(checked, laid_by_bot={move[1] for move in saves if move[0] == "save"})
    tip = _tip(checked, played.state.setup, played.state.hands[viewer.seat])
    return {**show_result(played, viewer, praise, tip), "check": check, "counted": counted}


def _show_count(checked: geogo.SeatCheck, cards: TableCards) -> Json:
    return {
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


def _tip(checked: geogo.SeatCheck, setup: geogo.Setup, hand: Cards) -> str:
    """The one change that would have helped most."""
    begun = {country_of(stack[0]) for stack in checked.laid}
    has_answers = ANSWER in setup.kinds
    if not begun:
        return _("Only stacks give points. Begin one as soon as you hold two cards that belong together.")
    if checked.mistakes > 1:
        if has_answers:
            return _("Unsure of a card? The purple answer card shows what belongs together.")
        return _("Unsure of a card? Discard it, and lay those that you know.")
    if any(stack.points < 0 for stack in checked.stacks):
        return _("Small stacks give minus. Try beginning fewer stacks.")
    if any(country_of(card) in begun for card in hand):
        return _("You still held cards that fitted your stacks. Lay them before the draw pile runs out.")
    if has_answers and not all(stack.doubled for stack in checked.stacks):
        return _("Begin a stack with the purple answer card: it doubles the points.")
    return _("Watch the discards: a card that you need may lie on top.")


def _praise(checked: geogo.SeatCheck, laid_by_bot: set[str]) -> str:
    matches = [
        country_of(card) == country_of(stack[0])
        for stack in checked.laid
        for card in stack[1:]
        if card not in laid_by_bot
    ]
    if right := sum(matches):
        if checked.mistakes == 0 and right > 1:
            return _("You laid %(count)d cards on top of others, and all were right!") % {"count": right}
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
