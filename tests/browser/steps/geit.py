"""Playing Geit 'n' geit in a browser, by taps (`use=tap`) or by keyboard alone (`use=press`)."""

from playwright.sync_api import expect

from games.engine import geit
from games.tables import play, state
from tests.browser.steps.keyboard import press
from tests.browser.steps.table import let_the_move_stand, see_the_result, tap, wait_for_turn
from tests.support import cast
from tests.support.tables import make_table, next_action, play_on, played_until

_ZONES = {"play": "hand", "take": "row", "drop": "hand", "claim": "mountains"}
_CARD = '[data-zone="{}"] button[data-key="{}-{}"]'


def card(page, zone, name, copy=0):
    """The button of a card such as "r2", in "hand", "row" or "mountains"."""
    return page.locator(_CARD.format(zone, name, copy))


def skip_animations(page, use):
    """Any button on the board catches up. This one does nothing else until cards are chosen."""
    table = page.locator("#table")
    if table.evaluate("table => table.dataset.shown !== table.dataset.version"):
        (press if use is press else _force_a_click)(page.locator("#confirm"))


def _force_a_click(button):
    button.dispatch_event("click")


def _selectors_of(verb, cards):
    return [_CARD.format(_ZONES[verb], name, cards[:place].count(name)) for place, name in enumerate(cards)]


def selectors_for(sent):
    """The buttons that send this move, in order."""
    return [*_selectors_of(sent["verb"], sent["cards"]), "#pass" if sent["verb"] == "pass" else "#confirm"]


def choose(page, verb, cards, use=tap):
    for selector in _selectors_of(verb, cards):
        use(page.locator(selector))


def make_move(page, table, move=None, use=tap):
    """Make a move as a record writes it ("play r1 b1") or, by default, a sensible one."""
    sent = next_action(table, move)["move"]
    skip_animations(page, use)
    version = page.locator("#table").get_attribute("data-version")
    for selector in selectors_for(sent):
        use(page.locator(selector))
    let_the_move_stand(page)
    expect(page.locator("#table:not([data-sending])")).not_to_have_attribute("data-version", version)


def play_to_the_end(page, table, use=tap):
    """Play this page's seat while bots, or others, play the rest. Returns the scores shown."""
    while wait_for_turn(page):
        make_move(page, table, use=use)
    return see_the_result(page)


def plays_that(played, is_wanted):
    moves = played.legal_moves() if played.state.phase == "play" else []
    return [move for move in moves if is_wanted(geit.preview(played.state, move))]


def costly_plays(played):
    return plays_that(played, lambda preview: preview.lost and preview.lost[0][1] > 1)


def table_with_a_full_hand(player):
    """Five seats, and the first must drop several cards."""
    rivals = [cast.make_guest(f"Kristoffer-Alexander {number}") for number in range(4)]
    table = make_table("geit", [player, *rivals], seed=3)
    played = played_until(table, lambda played: plays_that(played, lambda it: it.drop >= 2))
    play.advance(state.load(table.key), plays_that(played, lambda it: it.drop >= 2)[-1], player)
    play_on(table, 1)
    return table
