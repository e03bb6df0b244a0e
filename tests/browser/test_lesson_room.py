"""A pupil at home, bad wifi, extra time and the wall, in real browsers."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from quizzes.questions import right_answer
from quizzes.rounds import start_round
from tests.browser.steps.lesson import expect_title, press
from tests.browser.steps.quiz import answer
from tests.support import cast, lessons
from tests.support.waiting import eventually

SMALL_PHONE = {"width": 390, "height": 664}
TYPED = {"shown": "flag", "asked": "country", "form": "typed"}


@pytest.fixture
def scene(site):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    return teacher, classroom, lessons.make_pupils(classroom, 3)


def test_a_pupil_at_home_gets_back_to_her_practice_and_stays_there(site, visit, scene):
    teacher, classroom, (ill, *others) = scene
    practice = start_round(ill, ["NO", "SE", "DK"]).get_absolute_url()
    phone = visit(site, practice, ill, size=SMALL_PHONE)
    expect(phone.locator(".quiz-prompt")).to_be_visible()
    lesson = lessons.start_lesson(classroom, others)
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    press(desk, "Plasser klassen")
    press(desk, "Del ut kortene")
    phone.wait_for_url("**/games/table/**")
    press(phone, "Jeg er ikke her")
    press(phone, "Ja, jeg er borte")
    phone.wait_for_url(f"**{practice}")
    expect(desk.locator("#roll summary")).to_contain_text(ill.short_name)
    expect(phone.locator("#follow.absent")).to_be_visible()

    quiz = lessons.open_quiz(lesson, others)
    phone.reload()
    press(phone, "Jeg er her")
    phone.wait_for_url(f"**{quiz.get_absolute_url()}")
    expect_title(desk, "3 elever er klare")
    desk.locator("#roll summary").click()
    desk.locator("#roll").get_by_role("button", name=ill.short_name).click()
    expect_title(desk, "2 elever er klare")
    phone.wait_for_url(f"**{practice}")


def test_unsent_text_outlives_a_reload_and_the_answer_being_shown(site, visit, scene):
    teacher, classroom, pupils = scene
    quiz = lessons.open_quiz(lessons.start_lesson(classroom, pupils), pupils, mode="teams", **TYPED)
    lessons.advance(quiz)
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    phone = visit(site, quiz.get_absolute_url(), pupils[0], size=SMALL_PHONE)
    right = right_answer(quiz.question, "nb")
    phone.get_by_role("textbox").fill(right)
    phone.reload()
    expect(phone.get_by_role("textbox")).to_have_value(right)
    eventually(quiz.held_answers.exists)
    press(desk, "Vis svaret")
    expect(phone.locator(".points-won")).to_have_text("+100")

    press(desk, "Neste spørsmål")
    expect(phone.locator('#stage[data-number="1"] input')).to_have_value("")
    phone.get_by_role("textbox").fill("Nor")
    press(desk, "Vis svaret")
    expect(phone.locator(".quiz-says")).to_contain_text("Du hadde skrevet «Nor»")
    expect(desk.locator("#uncounted")).to_contain_text("Nor")


def test_the_teacher_counts_an_answer_that_was_tapped_offline(site, visit, scene):
    teacher, classroom, pupils = scene
    quiz = lessons.open_quiz(lessons.start_lesson(classroom, pupils), pupils)
    lessons.advance(quiz)
    phone = visit(site, None, pupils[0], size=SMALL_PHONE)
    phone.add_init_script("delete window.WebSocket")
    phone.goto(quiz.get_absolute_url())
    option = phone.locator(".quiz-option").nth(right_answer(quiz.question, "nb"))
    expect(phone.locator(".quiz-option").last).to_be_in_viewport(ratio=1)
    phone.context.set_offline(True)
    option.click()
    lessons.advance(quiz, times=2)
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    phone.context.set_offline(False)
    press(desk, "Tell med (riktig)")
    expect(phone.locator("#live-score")).to_have_text("100 poeng")
    expect(phone.locator('#stage[data-number="1"]')).to_have_attribute("data-state", "asking")


def test_during_extra_time_only_the_desk_and_that_pupil_have_a_clock(site, visit, scene):
    teacher, classroom, pupils = scene
    lesson = lessons.start_lesson(classroom, pupils)
    quiz = lessons.open_quiz(lesson, pupils, seconds=60, form="pairs", length=5)
    lessons.teach(lesson, "extra_time", pupil=pupils[0].pk, wanted=True)
    lessons.advance(quiz)
    lessons.let_time_pass(quiz, 5 * 60 + 5)
    wall = visit(site, reverse("lesson:projector", args=[lesson.key]), teacher)
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    own, other = (visit(site, quiz.get_absolute_url(), pupil, size=SMALL_PHONE) for pupil in pupils[:2])
    expect(wall.locator("#collecting")).to_be_visible()
    expect(other.locator("#live-note")).to_contain_text("Samler inn svarene")
    for shown in (desk.locator("#extra-time"), desk.locator("#clock"), own.locator("#clock")):
        expect(shown).to_be_visible()
    for hidden in (wall.locator("#clock"), wall.locator("#answered"), other.locator("#clock")):
        expect(hidden).to_be_hidden()


def test_the_wall_follows_the_next_lesson_and_its_x_shows_no_name(site, visit, scene):
    teacher, classroom, pupils = scene
    lesson = lessons.start_lesson(classroom, pupils)
    lessons.teach(lesson, "end")
    wall = visit(site, reverse("lesson:projector", args=[lesson.key]), teacher)
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    press(desk, "Start timen")
    expect_title(wall, "0 av 3 er her")
    expect(wall.get_by_role("banner").get_by_role("link")).to_have_count(1)
    wall.get_by_role("link", name="Lukk storskjermen").click()
    expect(wall.get_by_role("heading", name="Storskjermen er lukket")).to_be_visible()
    assert not any(pupil.short_name in wall.content() for pupil in pupils)
    wall.get_by_role("link", name="Vis timen igjen").click()
    expect_title(wall, "0 av 3 er her")


def test_each_questions_own_map_takes_a_tap_and_marks_the_answer(site, visit, scene):
    _teacher, classroom, (pupil, *_others) = scene
    quiz = lessons.open_quiz(lessons.start_lesson(classroom, [pupil]), [pupil], asked="map", form="map")
    phone = visit(site, quiz.get_absolute_url(), pupil, size=SMALL_PHONE, has_touch=True)
    for number in range(2):
        lessons.advance(quiz)
        expect(phone.locator("#stage")).to_have_attribute("data-number", str(number))
        answer(phone, quiz.question, by="touch")
        expect(phone.locator(".points-won")).to_have_text("+100")
