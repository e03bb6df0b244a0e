"""Every stage of a lesson on the desk, the wall and a device, with a class of 35."""

from datetime import UTC, datetime, timedelta

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from quizzes.questions import right_answer
from teaching.lessons import tables
from tests.browser.looking import PHONE
from tests.browser.steps import keyboard
from tests.browser.steps import quiz as quiz_steps
from tests.browser.steps.lesson import (
    WALL_QUESTIONS,
    answer_as_a_class_would,
    assert_fits_the_wall,
    choose,
    expect_title,
    press,
    press_and_confirm,
    start_lesson,
)
from tests.support import cast, lessons
from tests.support.waiting import eventually

_COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
    Object.defineProperty(navigator, "wakeLock", {value: {request: async () => window.wakeLocks++}})"""


@pytest.fixture
def scene(site):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    return teacher, classroom, lessons.make_pupils(classroom, 35)


def test_a_teacher_seats_35_by_keyboard_and_watches_the_tables(site, visit, scene):
    teacher, classroom, pupils = scene
    classroom.code = "WWWWWW"  # the widest
    classroom.save()
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    lesson = start_lesson(desk, classroom)
    lessons.attend(lesson, pupils[1:])
    wall = visit(site, None, teacher)
    wall.add_init_script(_COUNT_WAKE_LOCKS)
    wall.goto(reverse("lesson:projector", args=[lesson.key]))
    desk.reload()
    expect_title(wall, "34 av 35 er her")
    assert wall.evaluate("wakeLocks") == 1
    assert_fits_the_wall(wall)
    choose(desk, "tables", countries="weakest")
    expect(desk.locator("#estimate")).to_contain_text("Velg andre steder")
    choose(desk, "tables", countries="preset-standard")
    expect(desk.locator("#estimate")).to_contain_text("minutter")

    press(desk, "Plasser klassen")
    first, second = desk.locator('[data-place="0"]'), desk.locator('[data-place="4"]')
    names = [second.inner_text(), first.inner_text()]
    keyboard.press(first)
    expect(first).to_have_attribute("aria-pressed", "true")
    keyboard.press(second)
    expect(first).to_have_text(names[0])
    expect(second).to_have_text(names[1])
    expect(second).to_be_focused()
    assert_fits_the_wall(wall)

    press(desk, "Del ut kortene")
    expect_title(desk, "0 av 9 bord")
    latecomer = visit(site, "/", pupils[0])
    latecomer.wait_for_url("**/games/table/**")
    expect(desk.locator(".lesson-table", has_text=pupils[0].short_name)).to_have_count(1)
    press(desk, f"La en robot spille for {pupils[0].short_name}")
    expect(latecomer.locator("#take-back")).to_be_visible()
    assert_fits_the_wall(wall)

    press_and_confirm(desk, "Avslutt timen")
    expect(latecomer.get_by_role("heading", name="Takk for i dag!")).to_be_visible()
    expect(desk.get_by_role("heading", name="Timen er slutt")).to_be_visible()


def test_each_kind_of_question_fits_the_wall_and_is_answered_on_a_phone(site, visit, scene):
    teacher, classroom, (pupil, *others) = scene
    lesson = lessons.start_lesson(classroom, others)
    wall = visit(site, reverse("lesson:projector", args=[lesson.key]), teacher)
    phone = visit(site, None, pupil, size=PHONE, has_touch=True)
    for choices in WALL_QUESTIONS.values():
        quiz = lessons.open_quiz(lesson, others, length=5, **choices)
        # So that a slow machine does not run out of time.
        for patient in (pupil, others[-1]):
            lessons.teach(lesson, "extra_time", pupil=patient.pk, wanted=True)
        phone.goto(quiz.get_absolute_url())
        expect_title(wall, "35 elever er klare")
        assert_fits_the_wall(wall)
        press(wall, "Første spørsmål")
        expect_title(wall, "Spørsmål 1")
        quiz.refresh_from_db()
        answer_as_a_class_would(quiz, others[:-1])
        quiz_steps.answer(phone, quiz.question, by="touch")
        expect(phone.locator("#live-note")).to_have_text("Svaret ditt er levert!")
        expect(wall.locator("#answered")).to_have_text("34 av 35 har svart")
        expect(wall.locator(".quiz-option:visible")).to_have_count(len(quiz.question.options))
        assert_fits_the_wall(wall)
        expect(wall.locator(".settling")).to_have_count(0)
        wall.keyboard.press("PageDown")
        expect(phone.locator(".points-won")).to_be_visible()
        expect(wall.locator(".quiz-verdict")).to_contain_text("34 av 35 svarte")
        assert_fits_the_wall(wall)
        phone.goto("about:blank")


def test_a_pupil_refreshes_pauses_and_has_a_typed_answer_accepted(site, visit, scene):
    teacher, classroom, (pupil, *others) = scene
    lesson = lessons.start_lesson(classroom, others)
    device = visit(site, "/", pupil)
    expect(device.get_by_role("heading", name="Du er med")).to_be_visible()
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    choose(desk, "quiz", countries="nordic", shown="flag", asked="country", form="typed")
    desk.get_by_label("Ekstra poeng for raske svar").check()
    press(desk, "Åpne quizen")
    expect(device.get_by_role("heading", name="Du er klar!")).to_be_visible()
    press(desk, "Første spørsmål")
    device.get_by_role("textbox").fill("<b>Tull</b>")
    press(desk, "Blikket opp")
    expect(device.locator("#eyes-up")).to_be_visible()
    press(desk, "Fortsett")
    expect(device.get_by_role("textbox")).to_be_focused()
    device.keyboard.press("Enter")
    expect(device.locator("#live-note")).to_have_text("Svaret ditt er levert!")
    for _ in range(3):
        device.reload()
        expect(device.get_by_role("textbox")).to_have_value("<b>Tull</b>")

    quiz = lesson.quizzes.get()
    answer_as_a_class_would(quiz, others[:-1])
    press(desk, "Vis svaret")
    expect(device.locator(".quiz-feedback")).to_have_attribute("data-correct", "false")
    desk.locator(".wordings li", has_text="<b>Tull</b>").get_by_role("button").click()
    expect(device.locator(".quiz-verdict")).to_contain_text("Læreren godtar svaret!")

    wall = visit(site, reverse("lesson:projector", args=[lesson.key]), teacher)
    press_and_confirm(desk, "Avslutt quizen")
    expect(device.get_by_role("heading", name="Du fikk 1 riktig!")).to_be_visible()
    expect(wall.locator(".finale .podium li")).to_have_count(3)
    assert_fits_the_wall(wall)
    press_and_confirm(desk, "Oppsummer timen")
    for screen in (desk, wall):
        expect(screen.locator(".map-surface svg").first).to_be_visible()
    assert_fits_the_wall(wall)


@pytest.mark.parametrize("has_storage", [True, False])
def test_a_pupil_who_walks_away_is_offered_the_way_back_and_never_held(site, visit, has_storage):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupil = cast.make_pupil(classroom)
    device = visit(site, None, pupil)
    if not has_storage:
        device.add_init_script("Storage.prototype.setItem = () => { throw new Error('blocked') }")
    lesson = lessons.start_lesson(classroom, [pupil])
    device.goto(reverse("lesson:room"))
    desk = visit(site, reverse("lesson:class", args=[classroom.pk]), teacher)
    press(desk, "Plasser klassen")
    press(desk, "Del ut kortene")
    device.wait_for_url("**/games/table/**")

    device.goto(reverse("atlas:index"))
    way_back = device.get_by_role("link", name="Tilbake til timen")
    expect(way_back).to_be_visible()
    press(desk, "Blikket opp")
    expect(device.locator("#eyes-up")).to_be_visible()
    device.keyboard.press("Escape")
    assert device.url.endswith(reverse("atlas:index"))
    way_back.click()
    lesson.refresh_from_db()
    (table,) = eventually(lambda: tables.current(lesson))
    device.wait_for_url(f"**/{table.key}/")


def test_an_answer_that_is_typed_but_not_sent_is_handed_in_when_the_time_is_up(site, visit):
    classroom = cast.make_classroom(cast.make_teacher())
    pupil = cast.make_pupil(classroom)
    choices = {"shown": "flag", "asked": "country", "form": "typed", "seconds": 60}
    quiz = lessons.open_quiz(lessons.start_lesson(classroom, [pupil]), [pupil], **choices)
    lessons.advance(quiz)
    device = visit(site, quiz.get_absolute_url(), pupil)
    device.get_by_label("Skriv navnet på landet").fill(right_answer(quiz.question, "nb"))
    device.clock.set_fixed_time(datetime.now(UTC) + timedelta(seconds=61))
    expect(device.locator(".points-won")).to_have_text("+100")
