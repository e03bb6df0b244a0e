"""What a class does most, in the engines of the iPad and of Firefox."""

from contextlib import ExitStack

import pytest
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation

from games.frames.cards import face
from games.tables import state
from geography.countries import COUNTRIES
from quizzes.models.live import LiveAnswer
from quizzes.questions import right_answer
from quizzes.questions.run import Run
from quizzes.rounds import start_round
from tests.browser.looking import LAPTOP
from tests.browser.steps import geit, geogo
from tests.browser.steps.fitting import OUT_OF_REACH, SCROLLING
from tests.browser.steps.table import LET_THE_MOVE_STAND
from tests.browser.steps.window import Window
from tests.browser.steps.world_map import ON_SCREEN, anchor_of
from tests.support import cast, lessons
from tests.support.other_browsers import Firefox, WebKit
from tests.support.tables import make_table, next_action

# Watching every flight of four bots would take minutes. The button does nothing else until cards are chosen.
_CATCH_UP = """() => table.dataset.shown !== table.dataset.version
    && document.querySelector("#confirm")?.dispatchEvent(new MouseEvent("click", {bubbles: true}))"""
_OVERLAPPING = """faces => faces.filter(face => {
    const [around, ...boxes] = [face, ...face.children].map(part => part.getBoundingClientRect());
    const shared = (a, b) => Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
    return boxes.some((box, place) => box.height < 5
        || box.top < around.top - 1 || box.bottom > around.bottom + 1
        || boxes.slice(0, place).some(other => shared(box, other) > 1));
}).map(face => face.textContent)"""


@pytest.fixture(scope="module", params=[WebKit, Firefox], ids=lambda kind: kind.name)
def other_browser(request, tmp_path_factory):
    with ExitStack() as stack:
        yield request.param(tmp_path_factory.mktemp(request.param.name), stack)


@pytest.fixture
def window(other_browser, site):
    window = Window(other_browser, site)
    window.resize(LAPTOP)
    yield window
    assert window.new_faults() == []


def wait_for_turn(window):
    """True when it is this page's turn, False when the game is over."""
    window.find("#table[data-my-turn]:not([data-sending]), #skip, #result")
    return bool(window.all("#table[data-my-turn]"))


def send_by_clicks(window, selectors):
    window.until(
        lambda: window.run("() => table.dataset.shown === table.dataset.version"), "the cards to land"
    )
    version = window.find("#table").get_attribute("data-version")
    for selector in selectors:
        window.click(selector)
    window.run(LET_THE_MOVE_STAND)
    window.find(f'#table:not([data-sending], [data-version="{version}"])')


def assert_fits(window, name):
    for screen in window.on_each_screen(name):
        assert window.run_on_all(OUT_OF_REACH, "#board button") == [], screen
        assert window.run_on_all(SCROLLING, "html, main, .fitted") == [], screen


def play_to_the_end(window, table, clicks_for):
    wait_for_turn(window)
    window.until(
        lambda: window.run("() => table.dataset.shown === table.dataset.version"), "the cards to land"
    )
    assert_fits(window, table.game)
    while wait_for_turn(window):
        window.run(_CATCH_UP)
        send_by_clicks(window, clicks_for(next_action(table)["move"]))
    window.run("() => document.querySelector('#skip')?.click()")
    window.find("#result")
    shown = [int(line.get_attribute("data-score")) for line in window.all(".result-list li")]
    assert tuple(shown) == state.load(table.key).played.scores()
    assert_stays_in_the_window(window, f"{table.game}-result")


def assert_stays_in_the_window(window, name):
    for screen in window.on_each_screen(name):
        assert window.run("() => document.documentElement.scrollWidth <= innerWidth"), screen
        assert window.run_on_all(_OVERLAPPING, ".answer-card-face") == [], screen


def test_geogo_is_played_to_the_end(window):
    player = cast.make_guest()
    table = make_table("geogo", [player, "medium"], geogo.SHORT)
    window.open(table.get_absolute_url(), player)
    play_to_the_end(window, table, geogo.selectors_for)


def test_geit_is_played_to_the_end(window):
    player = cast.make_guest()
    seats = [player, *["easy"] * 4]
    table = make_table("geit", seats)
    window.open(table.get_absolute_url(), player)
    play_to_the_end(window, table, geit.selectors_for)


def test_nothing_covers_anything_on_any_answer_card(window):
    with translation.override("nb"):
        faces = [face(f"{code}-answer") for code in COUNTRIES]
    markup = "".join(render_to_string("games/parts/card.html", {"face": shown}) for shown in faces)
    window.open(reverse("learn:rules", args=["geogo"]))
    window.run("markup => { main.className = 'row'; main.innerHTML = markup; }", markup)
    window.until(lambda: window.run("() => [...document.images].every(it => it.complete)"), "the pictures")
    window.settle()
    assert len(window.all(".card-face")) == len(COUNTRIES)
    assert window.run_on_all(_OVERLAPPING, ".card-face") == []


def test_countries_are_found_on_the_map(window):
    pupil = cast.make_pupil(cast.make_classroom())
    # So that a right answer stays to be measured.
    cast.give_support(pupil, no_clocks=True)
    round_ = start_round(
        pupil, ["NO", "SE", "FI"], seed=1, shown="country", asked="map", form="map", length=2
    )
    window.open(round_.get_absolute_url(), pupil)
    for number in range(2):
        window.find("[data-state=asking]:not(.settling) .map-land")
        round_.refresh_from_db()
        country = Run.from_json(round_.run).waiting[0].question.countries[0]
        if number == 0:
            assert_stays_in_the_window(window, "map-question")
        window.settle()
        anchor = anchor_of(country, window.run("map => map.scene.map", window.find("world-map")))
        window.click_at(*window.run(ON_SCREEN, window.find(".map-land"), anchor))
        assert window.find(".quiz-feedback").get_attribute("data-correct") == "true"
        if number == 0:
            assert_stays_in_the_window(window, "map-answer")
        window.click("#next")
    window.find(".summary-top")
    round_.refresh_from_db()
    assert round_.finished_at


def test_a_live_question_is_asked_answered_and_revealed(window):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupil, classmate = lessons.make_pupils(classroom, 2)
    lesson = lessons.start_lesson(classroom, [pupil, classmate])
    quiz = lessons.open_quiz(lesson, [pupil, classmate], length=5)
    window.open(reverse("lesson:projector", args=[lesson.key]), teacher)
    window.click("#next")
    window.find("#stage .quiz-option")
    quiz.refresh_from_db()
    right = right_answer(quiz.question, "nb")

    window.open(quiz.get_absolute_url(), pupil)
    window.find("[data-state=asking] .quiz-option")
    assert_stays_in_the_window(window, "live-question")
    window.click(f".quiz-option:nth-child({right + 1})")
    window.until(LiveAnswer.objects.filter(quiz=quiz).exists, "the answer to be stored")
    lessons.advance(quiz)
    assert window.find(".quiz-feedback").get_attribute("data-correct") == "true"
    assert_stays_in_the_window(window, "live-answer")


def test_a_script_error_would_be_noticed(window):
    window.open("/")
    # page.js expects this event to have details.
    window.run("() => document.dispatchEvent(new Event('htmx:configRequest'))")
    assert "TypeError" in window.until(window.new_faults, "the error")[0]
