"""A browser that translates a page swaps its text nodes for its own, wherever it is not told to keep off."""

import pytest
from playwright.sync_api import expect

from quizzes.practice import start_practice
from quizzes.rounds import start_round
from tests.browser.steps import geogo
from tests.browser.steps.quiz import NORDIC, answer, finish_round, go_on, waiting_question
from tests.browser.steps.table import wait_for_turn
from tests.support import cast
from tests.support.tables import make_table

_TRANSLATE = """window.translated = new Set();
    function translate() {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            const keptOff = "[translate=no], font, script, style, svg, option, .visually-hidden";
            if (!node.data.trim() || node.parentElement.closest(keptOff)) continue;
            translated.add(node.data.trim());
            node.replaceWith(Object.assign(document.createElement("font"), {textContent: node.data}));
        }
    }
    addEventListener("DOMContentLoaded", () => {
        document.documentElement.lang = "uk";
        translate();
        new MutationObserver(translate).observe(document.body, {childList: true, subtree: true});
    });"""
NAMES = {"Norge", "Sverige", "Danmark", "Finland", "Island", "Oslo", "Stockholm", "København", "Reykjavik"}


@pytest.fixture
def newcomer(site):
    return cast.make_pupil(cast.make_classroom(cast.make_teacher()), "Sol Berg")


@pytest.fixture
def translating(site, visit, newcomer):
    def opened(path):
        page = visit(site, None, newcomer, has_touch=True)
        page.add_init_script(_TRANSLATE)
        page.goto(path)
        return page

    return opened


def names_translated(page):
    page.wait_for_function("() => translated.size")
    translated = page.evaluate("[...translated]")
    return [text for text in translated if text in NAMES or "Sol" in text.replace("!", " ").split()]


def test_practice_works_and_leaves_the_names_alone(translating, newcomer):
    page = translating(start_practice(newcomer, seed=1).get_absolute_url())
    answer(page, waiting_question(page), by="touch", rightly=False)
    expect(page.locator("#next")).to_be_visible()
    assert names_translated(page) == []
    go_on(page, "touch")
    finish_round(page, by="touch")
    assert names_translated(page) == []
    for path in ("/", "/atlas/no/", "/atlas/study/?set=nordic", "/quiz/mystery/"):
        page.goto(path)
        assert names_translated(page) == [], path


def test_a_typed_answer_stays_as_it_was_typed(translating, newcomer):
    round_ = start_round(newcomer, NORDIC, shown="map", asked="capital", form="typed", length=1)
    page = translating(round_.get_absolute_url())
    answer(page, waiting_question(page), by="touch", rightly=False)
    expect(page.locator("#next")).to_be_visible()
    assert "Lima" not in page.evaluate("[...translated]") and names_translated(page) == []


def test_a_card_game_goes_on(translating, newcomer):
    table = make_table("geogo", [newcomer, "easy"], {"countries": list(NORDIC)})
    page = translating(table.get_absolute_url())
    for _ in range(4):
        assert wait_for_turn(page)
        geogo.make_move(page, table)
    assert names_translated(page) == []
