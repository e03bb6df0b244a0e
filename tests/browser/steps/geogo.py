"""Playing Geogo in a browser, by taps (`use=tap`) or by keyboard alone (`use=press`)."""

from playwright.sync_api import expect

from games.frames.cards import table_cards
from games.tables import play, state
from geography.sets import NAMED_SETS
from tests.browser.steps.table import let_the_move_stand, tap
from tests.support import cast
from tests.support.tables import make_table, next_action

SHORT = {"countries": ["NO", "SE", "DK", "FI", "IS"], "kinds": ["country", "flag", "map", "answer"]}
_PLACE = '#board [data-place="{}"]'


def place(page, name):
    """A button on the board: "deck", "discard", "new", "pass", "stack 2", "seat 1" or "card ID"."""
    return page.locator(_PLACE.format(name))


def card(page, table, name):
    """The button of a card in the hand, such as "IN-flag"."""
    return place(page, f"card {table_cards(state.load(table.key).secret)[name]['id']}")


def hand(page):
    """What the cards in the hand are called, from left to right."""
    page.locator(".held").first.wait_for()
    return page.locator(".held .card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def selectors_for(sent):
    """The buttons that send this move, in order."""
    target = sent.get("to", sent.get("draw", "pass"))
    names = [f"card {sent['card']}"] if "card" in sent else []
    names.append(f"stack {target}" if isinstance(target, int) else target)
    return [_PLACE.format(name) for name in names]


def make_move(page, table, move=None, use=tap):
    """Make a move as a record writes it ("save IN-flag 2") or, by default, a sensible one."""
    sent = next_action(table, move)["move"]
    version = page.locator("#table").get_attribute("data-version")
    for selector in selectors_for(sent):
        use(page.locator(selector))
    let_the_move_stand(page)
    expect(page.locator("#table:not([data-sending])")).not_to_have_attribute("data-version", version)


def crowded_table():
    """Six seats, four of them with 18 stacks, and the first to lay a card."""
    guests = [cast.make_guest(f"Kristoffer-Alexander {number}") for number in range(6)]
    table = make_table(
        "geogo", guests, {"countries": list(NAMED_SETS["africa"].codes[:30]), "mistakes_cost": True}
    )
    now = state.load(table.key)
    while now.to_move != 0 or now.played.state.phase != "lay" or len(now.played.view(0).stacks) < 18:
        view = now.played.view(now.to_move)
        # Two seats discard and the others take those cards, or the deck would not last.
        lay = f"discard {view.hand[0]}" if now.to_move in (3, 5) else f"save {view.hand[0]} new"
        move = "draw discard" if view.phase == "draw" else lay
        now = play.advance(now, move, guests[now.to_move])
    return table, guests[0]
