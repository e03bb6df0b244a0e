"""WCAG 2.2 AA on every kind of page and state, and every game and quiz form by keyboard alone."""

import json
import re

import pytest
from django.urls import get_resolver
from playwright.sync_api import expect

from games.tables import state
from quizzes.rounds import start_round
from tests.browser.looking import LISTEN, axe_violations, photograph, reflow_faults
from tests.browser.scenes import SCENES
from tests.browser.scenes.not_pages import NOT_PAGES
from tests.browser.scenes.tour import Tour
from tests.browser.steps import geit, geogo, memory
from tests.browser.steps.keyboard import press
from tests.browser.steps.quiz import MODULES, NORDIC, answer, go_on, round_on, waiting_question
from tests.browser.steps.table import look_again, see_the_result, wait_for_turn
from tests.support import cast, lessons
from tests.support.tables import make_table, stored_moves

_WATCH_MOTION = """window.motion = [];
    addEventListener("animationstart", event => motion.push(event.animationName), true);
    addEventListener("transitionrun", event => motion.push(event.propertyName), true);
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        motion.push(this.className);
        return animate.apply(this, given);
    };"""
# From the first key on, the focus must be on something that shows, at each key and each drawing.
_WATCH_FOCUS = """window.focusLosses = new Set();
    function checkFocus() {
        const focused = document.activeElement;
        if (focused !== document.body && focused.checkVisibility()) window.lastFocused = focused;
        else if (window.lastFocused) focusLosses.add(lastFocused.outerHTML.slice(0, 120));
    }
    addEventListener("keyup", checkFocus, true);
    new MutationObserver(() => requestAnimationFrame(checkFocus))
        .observe(document, {childList: true, subtree: true, attributes: true});"""
_MAPS_ARE_DRAWN = """() => [...document.querySelectorAll("world-map")]
    .every(map => !map.checkVisibility() || map.querySelector(".map-land"))"""

GAMES = {
    "geogo": (geogo, ["medium"], geogo.SHORT),
    "geit": (geit, ["easy"] * 4, None),
    "memory": (memory, [], memory.THREE_PAIRS),
}


def route_names(resolver, namespace=""):
    for pattern in resolver.url_patterns:
        if hasattr(pattern, "url_patterns"):
            yield from route_names(pattern, f"{pattern.namespace}:" if pattern.namespace else namespace)
        else:
            yield f"{namespace}{pattern.name}"


def test_every_route_is_in_a_scene_or_is_known_not_to_be_a_page():
    shown = {route for scene in SCENES for route in scene.routes}
    assert set(route_names(get_resolver())) - shown == NOT_PAGES


@pytest.mark.parametrize("scene", SCENES, ids=lambda scene: scene.__name__)
def test_each_state_passes_axe_reflows_and_keeps_still_under_reduced_motion(site, visit, scene):
    page = visit(site, None, reduced_motion="reduce")
    page.add_init_script(_WATCH_MOTION)
    tour, routes, faults = Tour(site, page), set(), []
    for name in scene(tour):
        page.wait_for_function(_MAPS_ARE_DRAWN)
        routes.add(tour.route)
        photograph(page, name)
        moving = [f"{what} moves" for what in page.evaluate("motion")]
        faults += [f"{name}: {fault}" for fault in axe_violations(page) + reflow_faults(page) + moving]
    assert not faults, "\n".join(faults)
    assert routes - {None} == scene.routes


@pytest.fixture
def by_keyboard(site, visit):
    """Opens a page that notes what is announced and what moves, and must never lose the focus."""
    pages = []

    def open_page(user, **options):
        page = visit(site, None, user, **options)
        page.add_init_script(LISTEN + _WATCH_FOCUS + _WATCH_MOTION)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        assert_focus_was_kept(page)


def assert_focus_was_kept(page):
    assert page.evaluate("[...focusLosses]") == []


def sentences_sent_to(page):
    sentences = {}

    def note(message):
        frame = json.loads(message).get("frame") or {}
        for place, event in enumerate(frame.get("events", [])):
            sentences[frame["version"], place] = event["sentence"]

    page.on("websocket", lambda socket: socket.on("framereceived", note))
    return sentences


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_the_end_by_keyboard_and_every_move_is_announced(by_keyboard, game):
    steps, bots, options = GAMES[game]
    player = cast.make_guest()
    table = make_table(game, [player, *bots], options)
    page = by_keyboard(player)
    sent = sentences_sent_to(page)
    page.goto(table.get_absolute_url())

    while wait_for_turn(page):
        steps.make_move(page, table, use=press)

    assert tuple(see_the_result(page)) == state.load(table.key).played.scores()
    expect(page.locator("#result-headline")).to_be_focused()
    heard = page.evaluate("heard")
    assert len(sent) >= len(stored_moves(table))
    assert set(heard) >= set(sent.values())
    assert len(heard) >= len(stored_moves(table))
    assert all(heard)
    assert page.evaluate("motion") == []


def test_the_same_watch_sees_cards_fly_when_motion_is_welcome(by_keyboard):
    player = cast.make_guest()
    table = make_table("geogo", [player, cast.make_guest()], geogo.SHORT)
    page = by_keyboard(player, reduced_motion="no-preference")
    page.goto(table.get_absolute_url())
    wait_for_turn(page)
    geogo.make_move(page, table, use=press)
    page.wait_for_function("() => motion.some(what => what.includes('flying'))")


@pytest.mark.parametrize("form", MODULES)
def test_a_round_is_finished_by_keyboard_and_each_verdict_is_read_out(by_keyboard, form):
    guest = cast.make_guest()
    page = by_keyboard(guest)
    page.goto(start_round(guest, NORDIC, seed=1, **MODULES[form]).get_absolute_url())

    rightly = False
    while question := waiting_question(page):
        expect(page.locator(":focus")).to_have_accessible_name(re.compile(r"\w"))
        answer(page, question, by="keyboard", rightly=rightly)
        expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", str(rightly).lower())
        expect(page.locator("#next")).to_be_focused()
        verdict = page.locator(".quiz-verdict h2").inner_text()
        expect(page.locator("#next")).to_have_accessible_description(re.compile(re.escape(verdict)))
        assert ("Bare tekst" in " ".join(page.evaluate("heard"))) == (form == "map")
        assert_focus_was_kept(page)
        go_on(page, "keyboard")
        rightly = True
    expect(page.locator(".summary-top")).to_be_visible()
    assert round_on(page).finished_at


def test_a_live_quiz_is_answered_by_keyboard_through_a_pause(by_keyboard):
    classroom = cast.make_classroom(cast.make_teacher())
    pupils = lessons.make_pupils(classroom, 2)
    lesson = lessons.start_lesson(classroom, pupils)
    quiz = lessons.open_quiz(lesson, pupils, length=5)
    page = by_keyboard(pupils[0])
    page.goto(quiz.get_absolute_url())
    focused = page.locator(":focus")
    expect(focused).to_have_text("Du er klar!")

    def pause(is_paused):
        lessons.teach(lesson, "pause", paused=is_paused)
        look_again(page)

    for number in range(5):
        lessons.advance(quiz)
        look_again(page)
        expect(focused).to_have_id("quiz-prompt")
        if number == 0:
            pause(True)
            expect(focused).to_have_id("eyes-up-title")
            pause(False)
            expect(focused).to_have_id("quiz-prompt")
        answer(page, quiz.question, by="keyboard")
        expect(page.get_by_role("status").filter(has_text="Svaret ditt er levert!")).to_be_visible()
        lessons.advance(quiz)
        look_again(page)
        expect(focused).to_have_id("quiz-verdict")
    lessons.advance(quiz)
    look_again(page)
    expect(focused).to_have_text("Du fikk 5 riktige!")
