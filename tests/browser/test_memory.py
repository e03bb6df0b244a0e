import pytest
from playwright.sync_api import Locator, expect

from games.tables import state
from tests.browser.looking import LISTEN, PHONE, photograph
from tests.browser.steps.fitting import assert_fits
from tests.browser.steps.memory import THIRTY_PAIRS, THREE_PAIRS, card, make_move, miss, play_to_the_end
from tests.browser.steps.table import wait_for_turn, wait_until_shown
from tests.support import cast
from tests.support.tables import feed_path, make_table, play_on, stored_moves

_TIME_THE_MISSES = """grid => {
    const lengths = [];
    let since = null;
    new MutationObserver(() => {
        const isUp = grid.querySelector('[data-state="missed"]');
        if (isUp) since ??= performance.now();
        else if (since) [lengths[lengths.length], since] = [performance.now() - since, null];
    }).observe(grid, {subtree: true, attributes: true});
    return lengths;
}"""
_PLACES = "all => all.map(it => [it.offsetLeft > all[0].offsetLeft, it.offsetTop > all[0].offsetTop])"


@pytest.fixture
def player(site):
    return cast.make_guest()


def test_a_game_alone_is_explained_and_ends_with_the_number_of_tries(site, visit, player):
    table = make_table("memory", [player], THREE_PAIRS, guided=True)
    page = visit(site, table.get_absolute_url(), player)
    expect(page.locator("#note")).to_contain_text("To kort som hører sammen, er et par.")
    expect(page.locator("#board img")).to_have_count(0)

    play_on(table)
    page.reload()
    expect(page.locator("#result-headline")).to_have_text(
        f"Du fant alle parene på {len(stored_moves(table)) // 2} forsøk!"
    )
    expect(page.locator(".memory-pairs li")).to_have_count(3)


def test_a_child_who_cannot_read_follows_a_finger_to_the_first_pair(site, visit, player):
    table = make_table("memory", [player], {**THREE_PAIRS, "kinds": ["flag", "answer"]}, guided=True)
    page = visit(site, table.get_absolute_url(), player, size=PHONE, has_touch=True)
    finger = page.locator(".memory-place:has(> .icon)")
    while not state.load(table.key).played.scores()[0]:
        wait_until_shown(page)
        photograph(page, f"memory-finger-{len(stored_moves(table))}")
        make_move(page, table, f"turn {finger.get_attribute('data-key')}", Locator.tap)
    assert len(stored_moves(table)) <= 6
    wait_until_shown(page)
    expect(finger).to_have_count(0)


def test_a_whole_game_by_touch_against_a_bot(site, visit, player):
    table = make_table("memory", [player, "easy"], THREE_PAIRS)
    page = visit(
        site, table.get_absolute_url(), player, size=PHONE, has_touch=True, reduced_motion="no-preference"
    )
    assert tuple(play_to_the_end(page, table, Locator.tap)) == state.load(table.key).played.scores()


def test_missed_pairs_stay_up_for_a_child_to_see_and_an_eager_tap_skips_none(site, visit, player):
    table = make_table("memory", [player, "easy", "easy"], THIRTY_PAIRS)
    page = visit(site, table.get_absolute_url(), player)
    wait_for_turn(page)
    lengths = page.locator(".memory-grid").evaluate_handle(_TIME_THE_MISSES)
    miss(page, table)
    wait_for_turn(page)
    moves = stored_moves(table)
    card(page, 59).evaluate("card => card.closest('[data-unhurried]') && card.click()")

    wait_until_shown(page)
    assert stored_moves(table) == moves
    assert [length > 2000 for length in lengths.json_value()] == [True, True]
    expect(page.locator('[data-state="missed"]')).to_have_count(2)
    expect(page.locator(".verdict")).to_have_text("Ikke et par")


def test_a_move_that_comes_in_two_replies_is_shown_once(site, visit, player):
    table = make_table("memory", [player], THIRTY_PAIRS)
    page = visit(site, None, player)
    page.add_init_script(LISTEN + "window.WebSocket = null")
    page.goto(table.get_absolute_url())
    wait_for_turn(page)
    # As if every poll had been under way since the deal.
    stale = {"type": "sync", "id": 1, "version": state.load(table.key).version}
    page.route(f"**{feed_path(table)}", lambda route: route.continue_(post_data=stale))
    for _ in range(2):
        version = play_on(table, 1).version
        expect(page.locator("#table")).to_have_attribute("data-shown", str(version))
    turned = [line for line in page.evaluate("heard") if line.startswith("Kort ")]
    assert len(turned) == len(set(turned)) == 2


def test_a_hint_points_at_a_card_and_moves_none(site, visit, player):
    table = make_table("memory", [player], THIRTY_PAIRS)
    page = visit(site, table.get_absolute_url(), player, size=PHONE)
    make_move(page, table, "turn 3")
    before = page.locator(".memory-place").evaluate_all(_PLACES)
    page.locator("#hint").click()
    expect(page.locator("#note")).to_be_visible()
    expect(page.locator(".hinted")).to_have_attribute("data-state", "down")
    assert page.locator(".memory-place").evaluate_all(_PLACES) == before


def test_sixty_cards_and_four_seats_fit_without_scrolling(site, visit, player):
    rivals = [cast.make_guest(f"Kristoffer-Alexander {number}") for number in range(3)]
    page = visit(site, make_table("memory", [player, *rivals], THIRTY_PAIRS).get_absolute_url(), player)
    wait_for_turn(page)
    assert_fits(page)
