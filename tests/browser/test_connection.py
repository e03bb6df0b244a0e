"""The connection that all live pages share, on the faults of a school's wifi."""

import contextlib

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from quizzes.models.live import LiveAnswer
from teaching.lessons.quiz import pacing
from tests.support import cast, lessons
from tests.support.sockets import FeedSocket
from web.live.allowance import MOST_SOCKETS

# A socket that looks open and is dead: nothing is sent, nothing arrives and nothing closes.
_SOCKETS_THAT_CAN_DIE = """
    window.sockets = [];
    window.WebSocket = class extends WebSocket {
      constructor(address) {
        super(address);
        sockets.push(this);
        for (const kind of ["message", "close"]) {
          this.addEventListener(kind, (event) => this.isDead && event.stopImmediatePropagation());
        }
      }
      send(text) { if (!this.isDead) super.send(text); }
    };"""


@pytest.fixture
def scene(site, visit):
    """A pupil's page, not yet loaded, and a live quiz at its first question."""
    classroom = cast.make_classroom(cast.make_teacher())
    pupil, classmate = lessons.make_pupils(classroom, 2)
    quiz = lessons.open_quiz(lessons.start_lesson(classroom, [pupil, classmate]))
    lessons.advance(quiz)
    return visit(site, None, pupil), quiz


def expect_state(page, state):
    expect(page.locator("#connection")).to_have_attribute("data-state", state)


def answer(page):
    page.locator(".quiz-option").first.click()


def test_a_socket_that_looks_open_but_is_dead_is_back_in_step_within_3_seconds_of_waking(scene):
    page, quiz = scene
    page.add_init_script(_SOCKETS_THAT_CAN_DIE)
    # The page's own clock is held, so the machine's load cannot stretch or shrink the 3 seconds.
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto(quiz.get_absolute_url())
    expect(page.locator("#stage")).to_have_attribute("data-number", "0")
    page.evaluate("sockets.forEach(socket => socket.isDead = true)")
    pacing.advance(quiz.pk, 0, "asking")
    pacing.advance(quiz.pk, 0, "revealed")

    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(2000)
    expect(page.locator("#stage")).to_have_attribute("data-number", "1")
    page.clock.resume()
    expect_state(page, "live")


def test_a_pupil_plays_by_polling_where_websockets_are_blocked(scene):
    page, quiz = scene
    page.route_web_socket("**/*", lambda socket: socket.close())
    page.goto("/")
    page.wait_for_url(f"**{quiz.get_absolute_url()}")
    expect_state(page, "polling")
    answer(page)
    expect(page.locator("#live-note")).to_have_text("Svaret ditt er levert!")
    lessons.advance(quiz)
    expect(page.locator(".quiz-feedback")).to_be_visible()
    assert LiveAnswer.objects.filter(quiz=quiz).count() == 1


def test_a_tab_that_loses_its_socket_to_other_tabs_says_so_keeps_up_and_gets_one_when_used(site, scene):
    page, quiz = scene
    page.goto(quiz.get_absolute_url())
    expect_state(page, "live")
    session = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "sessionid")
    with contextlib.ExitStack() as tabs:
        # More than the limit, as a heartbeat meanwhile moves the page up the queue.
        for _ in range(2 * MOST_SOCKETS):
            tabs.enter_context(FeedSocket(site, reverse("lesson:follow"), session=session))
        expect(page.locator("#connection")).to_have_text("Mange faner er åpne. Lukk noen.")
        pacing.advance(quiz.pk, 0, "asking")
        pacing.advance(quiz.pk, 0, "revealed")
        expect(page.locator("#stage")).to_have_attribute("data-number", "1")
        answer(page)
        expect(page.locator("#live-note")).to_have_text("Svaret ditt er levert!")
        expect_state(page, "live")


def test_being_offline_is_shown_and_an_answer_given_meanwhile_arrives_once(scene):
    page, quiz = scene
    page.add_init_script(_SOCKETS_THAT_CAN_DIE)
    page.goto(quiz.get_absolute_url())
    expect_state(page, "live")
    page.evaluate("sockets.forEach(socket => socket.isDead = true)")
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_have_text("Ingen kontakt. Prøver igjen …")
    answer(page)
    expect(page.locator("#live-note")).to_have_text("Sender …")
    assert not LiveAnswer.objects.filter(quiz=quiz).exists()

    page.context.set_offline(False)
    expect(page.locator("#live-note")).to_have_text("Svaret ditt er levert!")
    expect_state(page, "live")
    assert LiveAnswer.objects.filter(quiz=quiz).count() == 1
