"""Answers questions on a `Stage` as a pupil would, by touch or by keyboard alone."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from quizzes.models.rounds import Round
from quizzes.questions import right_answer
from quizzes.questions.run import Run
from tests.browser.steps import keyboard
from tests.browser.steps.world_map import steer_to_country, tap_country

NORDIC = NAMED_SETS["nordic"].codes
MODULES = {
    "choice": {"shown": "flag", "asked": "country", "length": 2},
    "pictures": {"shown": "capital", "asked": "map", "length": 2},
    "typed": {"shown": "map", "asked": "capital", "form": "typed", "length": 2},
    "map": {"shown": "country", "asked": "map", "form": "map", "length": 1},
    "pairs": {"shown": "country", "asked": "flag", "form": "pairs", "length": 5},
}
_HURRY = """() => {
    const next = document.getElementById("next");
    if (next && !next.classList.contains("going-on")) return false;
    next?.click();
    return true;
}"""


def round_on(page):
    return Round.objects.get(key=urlsplit(page.url).path.split("/")[-2])


def waiting_question(page):
    """Read from the database, since the page does not know the answer. None when the round is over."""
    waiting = Run.from_json(round_on(page).run).waiting
    return waiting[0].question if waiting else None


def press(page, target, by):
    """Tap it, or reach it with Tab and press Enter."""
    return target.tap() if by == "touch" else keyboard.press(target)


def answer(page, question, *, by, rightly=True):
    """Give an answer to the question on the stage. `by` is "touch" or "keyboard"."""
    stage = page.locator(f".quiz-stage[data-form={question.form}][data-state=asking]")
    pass_the_meeting(page, stage, by)
    right = right_answer(question, "nb")
    if question.form == "choice":
        press(page, stage.locator(".quiz-option").nth(right if rightly else right - 1), by)
    elif question.form == "pairs":
        for index in right if rightly else [right[1], right[0], *right[2:]]:
            press(page, stage.locator(".pair-pool .quiz-option").nth(index), by)
        press(page, stage.locator(".pair-pool .button"), by)
    elif question.form == "typed":
        expect(stage.get_by_role("textbox")).to_be_focused()
        page.keyboard.insert_text(right if rightly else "Lima")
        press(page, stage.locator(".quiz-typed .button"), by)
    else:
        _find(page, question.countries[0] if rightly else _other_country(question), by)


def pass_the_meeting(page, stage, by):
    """Look at the new places, if any come before the question. Returns their names."""
    onward, names = page.locator("#meet-next"), []
    expect(stage.or_(onward).filter(visible=True)).to_be_visible()
    while onward.count():
        # A tap that comes as fast as a double tap is ignored, and the same place is then seen again.
        if (name := page.locator("#meet-title [translate=no]").inner_text()) not in names[-1:]:
            names.append(name)
        press(page, onward, by)
    expect(stage).to_be_visible()
    return names


def go_on(page, by):
    """After a right answer the page goes on by itself, so a tap could land on what comes next."""
    if not page.evaluate(_HURRY):
        press(page, page.locator("#next"), by)


def finish_round(page, *, by, misses=0):
    """From a question to the summary, getting the first `misses` wrong. Returns the number of answers."""
    answers = 0
    while question := waiting_question(page):
        rightly = answers >= misses
        answer(page, question, by=by, rightly=rightly)
        expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", str(rightly).lower())
        go_on(page, by)
        answers += 1
    expect(page.locator(".summary-top")).to_be_visible()
    return answers


def _find(page, code, by):
    if by == "touch":
        expect(page.locator(".quiz-stage.settling")).to_have_count(0)
        tap_country(page, code)
    else:
        steer_to_country(page, code)
        page.keyboard.press("Enter")


def _other_country(question):
    nearby = (*COUNTRIES[question.countries[0]].neighbours, *NAMED_SETS[question.area].codes)
    return next(c for c in nearby if c in NAMED_SETS[question.area].codes and c not in question.countries)
