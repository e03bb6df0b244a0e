"""What a teacher does on the lesson page."""

from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models.lessons import Lesson
from geography.worldmap import shape_key
from quizzes.questions import right_answer
from tests.support import lessons

WALL_QUESTIONS = {
    "words": {"shown": "country", "asked": "capital", "seconds": 60, "speed_points": "on"},
    "pictures": {"shown": "country", "asked": "map", "mode": "teams"},
    "typed": {"shown": "flag", "asked": "country", "form": "typed", "mode": "together"},
    "map": {"shown": "capital", "asked": "map", "form": "map", "mode": "teams"},
    "pairs": {"shown": "flag", "asked": "country", "form": "pairs"},
}


def start_lesson(desk, classroom):
    desk.goto(reverse("lesson:class", args=[classroom.pk]))
    desk.get_by_role("button", name="Start timen").click()
    expect(desk.locator("#choices")).to_be_visible()
    return Lesson.objects.running().get(classroom=classroom)


def choose(desk, prefix, **choices):
    """Fill in the lists of the "tables" or the "quiz" form."""
    for name, value in choices.items():
        field = desk.locator(f"#id_{prefix}-{name}")
        field.wait_for(state="attached")
        if (folded := desk.locator("details:not([open])").filter(has=field)).count():
            folded.locator("summary").first.click()
        field.select_option(str(value))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def press_and_confirm(page, name):
    page.locator("#lesson-bar").get_by_role("button", name=name).click()
    page.locator("#confirm").get_by_role("button", name=name).click()


def expect_title(page, words):
    expect(page.locator("#lesson-title")).to_contain_text(words)


def assert_fits_the_wall(page):
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.locator("#join-code").evaluate_all("all => all.every(it => it.scrollWidth <= it.clientWidth)")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), "the projector scrolls"


def answer_as_a_class_would(quiz, pupils):
    question = quiz.question
    right = right_answer(question, "nb")
    wrong = {
        "choice": lambda index: (right + 1 + index % 2) % 4,
        "typed": lambda index: ("Peru", "Chile", "vet ikke")[index % 3],
        "map": lambda index: shape_key(("EE", "DE")[index % 2]),
        "pairs": lambda index: [right[1], right[0], *right[2:]],
    }[question.form]
    for index, pupil in enumerate(pupils):
        lessons.let_time_pass(quiz, 0.3)
        lessons.give(quiz, pupil, right if index % 5 < 3 else wrong(index))
