"""What children do at a table of their own choosing."""

import pytest
from playwright.sync_api import expect

from games.tables import state
from tests.browser.steps import geit
from tests.browser.steps.fitting import assert_fits, out_of_reach
from tests.browser.steps.geogo import SHORT, card, hand, make_move
from tests.browser.steps.memory import THREE_PAIRS
from tests.browser.steps.table import wait_for_turn, wait_until_shown
from tests.games.tables.test_cover import wait
from tests.support import cast
from tests.support.tables import make_table, played_until, stored_moves, win_memory

SMALL_SCREENS = {"phone": {"width": 390, "height": 664}, "on its side": {"width": 844, "height": 390}}


@pytest.fixture
def player(site):
    return cast.make_guest("Ada")


def held(table, seat=0):
    return state.load(table.key).played.view(seat).hand


def test_a_mis_tap_is_taken_back_and_a_full_stack_is_cheered_whatever_is_in_it(site, visit, player):
    table = make_table("geogo", [player, "pip"], SHORT, guided=True)
    page = visit(site, table.get_absolute_url(), player)
    wait_for_turn(page)
    card(page, table, held(table)[0]).click()
    # In one go, so that a slow machine cannot miss the moment.
    page.evaluate("['[data-place=discard]', '#undo'].forEach(name => document.querySelector(name).click())")
    expect(page.locator("#table:not([data-sending])")).to_be_visible()
    expect(page.locator(".laid-loosely")).to_have_count(0)
    assert stored_moves(table) == []

    said = []
    for target in ("new", 0, 0, 0):
        wait_for_turn(page)
        wait_until_shown(page)
        said += page.locator("#note:visible").all_inner_texts()
        make_move(page, table, f"save {held(table)[0]} {target}")
        if target == 0 and len(state.load(table.key).played.view(0).stacks[0]) == 4:
            expect(page.locator("#bubbles")).to_contain_text("Et stikk på 4!")
        elif state.load(table.key).played.state.phase == "draw" and state.load(table.key).to_move == 0:
            make_move(page, table, "draw deck")
    assert len(said) == len(set(said)) >= 3
    assert all(any(words in line for line in said) for words in ("nederste kortet", "Spillet slutter"))


def test_a_tablet_that_is_passed_round_hides_each_hand_from_the_one_before(site, visit, player):
    table = make_table("geogo", [player, "easy"], SHORT, one_device=True)
    page = visit(site, table.get_absolute_url(), player)
    show = page.get_by_role("button", name="Vis kortene mine")
    show.click()
    first = hand(page)
    make_move(page, table, f"discard {held(table)[0]}")
    expect(page.get_by_role("dialog", name="Gi skjermen til Spiller 2")).to_be_visible()
    show.click()
    assert not set(first) & set(hand(page))
    make_move(page, table, f"discard {held(table, 1)[0]}")
    expect(page.get_by_role("dialog", name="Gi skjermen til Ada")).to_be_visible()


def test_partners_see_a_lifted_card_and_a_waiting_rival_nudges_and_gets_a_bot(site, visit, player):
    partner, rival = cast.make_guest("Bo"), cast.make_guest("Cato")
    table = make_table("geogo", [[player, partner], rival], SHORT, teams=True)
    wait(table, 40)
    ada, bo, cato = (visit(site, table.get_absolute_url(), user) for user in (player, partner, rival))
    card(ada, table, held(table)[1]).click()
    expect(card(bo, table, held(table)[1])).to_contain_text("Ada")

    expect(cato.locator("#countdown")).to_contain_text("En robot tar over om")
    cato.locator("#reactions summary").click()
    cato.get_by_role("button", name="Hei!").click()
    expect(ada.locator("#announcements")).to_contain_text("Cato: Hei!")
    cato.get_by_role("button", name="Minn på").click()
    expect(bo.locator("#announcements")).to_contain_text("Cato: Jeg venter på trekket ditt!")
    cato.get_by_role("button", name="La en robot spille").click()
    assert wait_for_turn(cato)


@pytest.mark.parametrize("game", ["geogo", "geit", "memory"])
def test_a_guided_game_fits_a_phone_both_ways(site, visit, player, game):
    table = make_table(game, [player, cast.make_guest("Bo")], guided=True)
    page = visit(site, table.get_absolute_url(), player)
    wait_for_turn(page)
    assert_fits(page, SMALL_SCREENS)
    if game == "geit":
        played_until(table, lambda played: played.state.phase == "claim")
        page.reload()
        wait_for_turn(page)
        for size in SMALL_SCREENS.values():
            assert out_of_reach(page, size, ".range .pick, .goat-action button") == []


def test_five_seats_and_a_hand_that_is_too_full_fit_a_phone_both_ways(site, visit, player):
    page = visit(site, geit.table_with_a_full_hand(player).get_absolute_url(), player)
    wait_for_turn(page)
    for size in SMALL_SCREENS.values():
        assert out_of_reach(page, size, '[data-zone="hand"] button, #confirm') == []


def test_the_result_leads_up_the_ladder_and_the_replay_plays_by_itself(site, visit, player):
    table = make_table(
        "memory", [player, "pip"], THREE_PAIRS | {"kinds": ["country", "answer"]}, opponent="pip"
    )
    win_memory(table, player)
    page = visit(site, table.get_absolute_url(), player)
    page.locator('#result .card[data-kind="answer"]').first.click()
    assert (
        page.locator("dialog .card-capital").evaluate("text => parseFloat(getComputedStyle(text).fontSize)")
        > 20
    )
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Spill mot Tuva").click()
    expect(page.locator(".memory-seats")).to_contain_text("Tuva")

    page.goto(f"{table.get_absolute_url()}replay/")
    page.get_by_role("button", name="Spill av").click()
    expect(page.locator("#prompt")).to_contain_text("Du snudde")
    expect(page.locator("#step-label")).to_contain_text("Trekk 2 av")
