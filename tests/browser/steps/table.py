"""What a player does at any game's table."""

from playwright.sync_api import expect

# Spares a test the moment in which a move can be taken back, as leaving the window does.
LET_THE_MOVE_STAND = "() => { dispatchEvent(new Event('blur')); }"
_MY_TURN_OR_THE_END = "#table[data-my-turn]:not([data-sending]), #skip:visible, #result:visible"


def wait_for_turn(page):
    """True when it is this page's turn, False when the game is over."""
    page.locator(_MY_TURN_OR_THE_END).first.wait_for()
    return page.locator("#table[data-my-turn]").count() == 1


def wait_until_shown(page):
    """Wait until the animations have caught up with the latest frame."""
    page.wait_for_function(
        "table => table.dataset.version && table.dataset.shown === table.dataset.version",
        arg=page.locator("#table").element_handle(),
    )


def tap(target):
    target.click()


def let_the_move_stand(page):
    page.evaluate(LET_THE_MOVE_STAND)


def see_the_result(page):
    """Skip the closing animation, if it still runs. Returns the scores by seat; None where kept private."""
    page.locator("#skip:visible, #result:visible").first.wait_for()
    # The skip button has the focus. Should the animation end first, the key does no harm.
    page.keyboard.press("Enter")
    expect(page.locator("#result")).to_be_visible()
    scores = [line.get_attribute("data-score") for line in page.locator(".result-list li").all()]
    return [None if score is None else int(score) for score in scores]


def look_again(page):
    """The test's own changes reach no socket, so the page checks as it does on waking."""
    page.evaluate("dispatchEvent(new Event('online'))")
