"""Playing Geogo against a bot: by taps, by keyboard and by dragging."""

import json
import re

import pytest
from django.utils import translation
from playwright.sync_api import expect

from games.frames.common import hint_sentence
from games.tables import play, state
from tests.browser.looking import PHONE
from tests.browser.steps.geogo import SHORT, card, hand, make_move, place
from tests.browser.steps.keyboard import press
from tests.browser.steps.table import look_again, see_the_result, wait_for_turn, wait_until_shown
from tests.browser.steps.touch import flick, middle_of
from tests.support import cast
from tests.support.tables import make_table, play_on, stored_moves
from tests.support.waiting import eventually


@pytest.fixture
def player(site):
    return cast.make_guest()


@pytest.fixture
def sit_down(site, visit, player):
    def at_a_new_table(options=SHORT, guided=False, **browser):
        table = make_table("geogo", [player, "medium"], options, guided=guided)
        page = visit(site, table.get_absolute_url(), player, **browser)
        wait_for_turn(page)
        return page, table

    return at_a_new_table


def held(table):
    return state.load(table.key).played.view(0).hand


def test_a_whole_game_by_taps_ends_in_the_check_the_score_and_a_rematch(sit_down):
    page, table = sit_down(size=PHONE, reduced_motion="no-preference")
    expect(page).to_have_title(re.compile("Din tur!"))
    while wait_for_turn(page):
        make_move(page, table)

    expect(page.locator(".finale")).to_be_visible()
    expect(page.locator("#announcements")).to_contain_text(re.compile("i riktig stikk!|alle var riktige!"))
    assert see_the_result(page) == list(state.load(table.key).played.scores())
    expect(page).not_to_have_title(re.compile("Din tur!"))
    expect(page.locator(".flying")).to_have_count(0)

    page.get_by_role("button", name="Se bordet").click()
    expect(place(page, "stack 0")).to_be_visible()
    page.get_by_role("button", name="Se resultatet").click()
    page.get_by_role("button", name="Spill igjen").click()
    page.wait_for_url(lambda address: table.key not in address)
    expect(page.locator(".held")).to_have_count(6)


def test_the_keyboard_is_led_from_card_to_target_and_back(sit_down):
    page, table = sit_down()
    first, second = (card(page, table, name) for name in held(table)[:2])
    press(first)
    expect(place(page, "new")).to_be_focused()
    page.keyboard.press("Escape")
    expect(first).to_be_focused()
    expect(first).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("ArrowRight")
    expect(second).to_be_focused()


def test_cards_are_dragged_to_a_target_or_to_another_place_in_the_hand(sit_down):
    page, table = sit_down()
    names, before = held(table), hand(page)
    card(page, table, names[0]).drag_to(card(page, table, names[2]))
    assert hand(page) == [before[1], before[2], before[0], *before[3:]]
    assert stored_moves(table) == []

    page.reload()
    assert hand(page) == [before[1], before[2], before[0], *before[3:]]
    card(page, table, names[1]).drag_to(place(page, "new"))
    expect(place(page, "stack 0")).to_be_visible()
    assert stored_moves(table)[0] == f"save {names[1]} new"


def test_the_tap_after_a_flicked_card_is_not_lost(sit_down):
    page, table = sit_down(has_touch=True)
    cards = [card(page, table, name) for name in held(table)]
    first, fourth, last = (middle_of(cards[number]) for number in (0, 3, 5))
    flick(page, first, fourth)
    page.touchscreen.tap(*last)
    expect(cards[5]).to_have_attribute("aria-pressed", "true")


def test_a_second_tab_follows_and_a_double_tap_is_one_move(sit_down):
    page, table = sit_down()
    other_tab = page.context.new_page()
    other_tab.goto(table.get_absolute_url())
    first = held(table)[0]
    card(page, table, first).dblclick()
    place(page, "new").dblclick()

    expect(place(other_tab, "stack 0")).to_be_visible()
    wait_for_turn(page)
    for tab in (page, other_tab):
        expect(tab.locator("#table")).to_have_attribute("data-shown", str(state.load(table.key).version))
    assert sorted(hand(other_tab)) == sorted(hand(page))
    assert [move for move in stored_moves(table) if first in move] == [f"save {first} new"]
    assert state.load(table.key).played.view(0).stacks == ((first,),)
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_tap_made_while_a_move_is_on_its_way_is_not_lost(sit_down):
    page, table = sit_down()
    make_move(page, table, f"discard {held(table)[0]}")
    wait_for_turn(page)
    make_move(page, table, f"discard {held(table)[0]}")
    wait_for_turn(page)
    wait_until_shown(page)
    saved, moves_before = held(table)[0], len(stored_moves(table))

    card(page, table, saved).click()
    # Both taps come before the page can have heard from the server.
    page.evaluate(
        "['new', 'discard'].forEach(name => document.querySelector(`[data-place=${name}]`).click())"
    )
    assert eventually(lambda: stored_moves(table)[moves_before + 1 :])[0] == "draw discard"


def test_a_tap_during_an_animation_is_not_lost(site, visit, player):
    friend = cast.make_guest("Calm Owl 3")
    table = make_table("geogo", [player, friend], SHORT)
    page = visit(site, table.get_absolute_url(), player)
    wait_for_turn(page)
    make_move(page, table, f"discard {held(table)[0]}")
    wait_until_shown(page)

    # Without timers, the friend's move is never played out: the old top discard stays until the tap.
    page.evaluate("() => { window.setTimeout = () => 0; }")
    now = state.load(table.key)
    play.advance(now, f"discard {now.played.view(1).hand[0]}", friend)
    look_again(page)
    wait_for_turn(page)
    expect(page.locator("#prompt")).to_have_text("Calm Owl 3 spiller …")
    move = f"discard {held(table)[0]}"
    make_move(page, table, move)
    assert stored_moves(table)[2:] == [move]


def test_a_guided_game_explains_each_step_and_hints_give_a_reason(sit_down):
    page, table = sit_down(guided=True)
    note = page.locator("#note")
    expect(note).to_contain_text("Samle kort som hører sammen")
    place(page, "deck").click()
    expect(page.locator("#toasts")).to_contain_text("Velg først et kort")
    page.locator(".held").first.click()
    expect(note).to_contain_text("Trykk på «Nytt stikk»")

    page.get_by_role("button", name="Hint").click()
    hint = eventually(lambda: state.load(table.key).hint)
    with translation.override("nb"):
        expect(note).to_have_text(hint_sentence(hint["reason"], hint["params"]))
    page.locator(".hinted").click()
    assert eventually(lambda: stored_moves(table))[0] == hint["move"]


def test_a_seat_looks_through_its_own_stack(sit_down):
    page, table = sit_down()
    for target in ("new", 0):
        make_move(page, table, f"save {held(table)[0]} {target}")
        if len(held(table)) < 6:
            make_move(page, table, "draw deck")
        wait_for_turn(page)
    place(page, "stack 0").click()
    expect(page.get_by_role("dialog", name="Stikk 1").get_by_role("img")).to_have_count(2)
    page.keyboard.press("Escape")
    expect(place(page, "stack 0")).to_be_focused()


def test_a_finished_game_is_stepped_through_and_downloaded(site, visit, player):
    table = make_table("geogo", [player, "medium"], SHORT)
    dealt, moves = len(held(table)), len(play_on(table).played.moves)
    page = visit(site, f"{table.get_absolute_url()}replay/", player)
    expect(page.locator(".held")).to_have_count(dealt)
    expect(page.locator(".fan")).to_have_count(0)

    page.get_by_role("button", name="Neste trekk").click()
    expect(page.locator("#prompt")).to_contain_text("Du kastet")
    expect(place(page, "discard").get_by_role("img")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator("#step-label")).to_have_text(f"Trekk {moves} av {moves}")
    expect(page.locator("#result")).to_be_visible()
    page.get_by_role("button", name="Forrige trekk").click()
    expect(page.locator("#result")).to_be_hidden()

    with page.expect_download() as download:
        page.get_by_role("link", name="Last ned").click()
    assert json.loads(download.value.path().read_text())["moves"] == stored_moves(table)
