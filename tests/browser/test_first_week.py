"""A newcomer who gets a lot wrong, with support, on a phone, from Monday to Friday."""

from datetime import timedelta
from itertools import cycle

from django.db.models import F
from playwright.sync_api import expect

from classrooms.models.evidence import Attempt, Evidence
from geography.home_languages import home_name
from learning.models import Summary
from learning.rewards.journey import position_of
from quizzes.challenge import FIRST_LEVEL
from quizzes.models.practice import PracticeSchedule
from quizzes.mystery.guessing import mystery_of
from quizzes.preferences import challenge_of
from tests.browser.looking import photograph
from tests.browser.steps import people
from tests.browser.steps.quiz import answer, go_on, pass_the_meeting, round_on, waiting_question
from tests.browser.steps.voices import LOCAL, REMOTE, give_voices
from tests.browser.steps.world_map import tap_country
from tests.support import cast
from tests.support.homework import give_homework
from tests.support.rounds import waiting

PHONE_INSIDE_ITS_BARS = {"width": 390, "height": 664}
SUPPORT = ("Opplesing", "Færre svaralternativer", "Ingen skriving", "Ingen klokker", "Større tekst")


def set_support(page, pupil):
    page.goto(f"/classes/{pupil.classroom_id}/pupils/")
    page.get_by_role("link", name="Tilrettelegging").click()
    page.get_by_role("link", name=pupil.name).click()
    for label in SUPPORT:
        page.get_by_label(label).check()
    page.get_by_label("Hjemmespråk").select_option(label="Ukrainsk")
    page.get_by_role("button", name="Lagre").click()
    expect(page.get_by_text("Tilretteleggingen er lagret")).to_be_visible()


def sleep_until_tomorrow(page, pupil):
    """The server's clock cannot be set, so all that she has done grows a day older."""
    day = timedelta(days=1)
    Evidence.objects.filter(pupil=pupil).update(at=F("at") - day)
    for rows in (Attempt.objects.filter(pupil=pupil), pupil.rounds):
        rows.update(started_at=F("started_at") - day, finished_at=F("finished_at") - day)
    pupil.mysteries.update(day=F("day") - day)
    for worked_out in (Summary, PracticeSchedule):
        worked_out.objects.filter(user=pupil).delete()
    page.goto("/")


def play_round(page):
    """Every other first try is wrong. Returns the names of the places that she was shown."""
    page.wait_for_url("**/rounds/**")
    met, asked, outcomes = [], set(), cycle([True, False])
    while question := waiting_question(page):
        stage = page.locator(".quiz-stage[data-state=asking]")
        met += pass_the_meeting(page, stage, "touch")
        assert stage.get_attribute("data-form") != "typed"
        expect(page.locator("#round-clock")).to_be_hidden()
        if question.form == "choice":
            expect(stage.locator(".quiz-option").filter(visible=True)).to_have_count(3)
            expect(stage.locator(".quiz-option").filter(visible=True).last).to_be_in_viewport()
        is_right = question.countries in asked or next(outcomes)
        asked = asked - {question.countries} if is_right else asked | {question.countries}
        if is_right:
            answer(page, question, by="touch")
        else:
            page.get_by_role("button", name="Jeg vet ikke").tap()
        expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", str(is_right).lower())
        expect(page.locator("#next.going-on")).to_have_count(0)
        go_on(page, "touch")
    expect(page.locator(".gains")).to_contain_text("Klassens reise")
    return met


def practise(page, button="Dagens øving"):
    expect(page.locator("main .button.primary.large")).to_have_count(1)
    page.get_by_role("button", name=button).tap()
    return play_round(page)


def test_a_weak_newcomer_with_support_gains_something_every_day(site, visit):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupil, classmate = cast.make_pupil(classroom, "Olena Bondar"), cast.make_pupil(classroom, "Åse Lie")
    set_support(visit(site, None, teacher), pupil)
    page = visit(site, None, size=PHONE_INSIDE_ITS_BARS, has_touch=True)
    give_voices(page, REMOTE, LOCAL)
    people.log_in(page, pupil)
    expect(page.locator("html")).to_have_attribute("data-larger-text", "")

    # Monday: she is shown five places, in her own language too and aloud, and has a scarf and a stamp.
    page.get_by_role("button", name="Start reisen").tap()
    expect(page.locator("#meeting .second-name").first).to_have_text("Норвегія")
    assert page.evaluate("spoken")[0] == ["Norge", "local"]
    assert sorted(play_round(page)) == ["Danmark", "Finland", "Island", "Norge", "Sverige"]
    expect(page.locator(".gains")).to_contain_text("Nytt til geita di: Skjerf!")
    expect(page.locator(".new-stamp")).to_contain_text("Bronse")
    photograph(page, "first-week-monday")

    # Tuesday: practice has eased, and she finds the mystery place by its Ukrainian name.
    sleep_until_tomorrow(page, pupil)
    assert challenge_of(pupil) < FIRST_LEVEL
    practise(page)
    page.goto("/")
    page.get_by_role("link", name="Dagens hemmelige sted").tap()
    for code in ("TV", mystery_of(classmate).place):
        option = page.locator(f"option[value={code}]")
        expect(option).to_contain_text(home_name(code, "country", "uk"))
        page.get_by_role("combobox").select_option(code)
        with page.expect_navigation():
            page.get_by_role("button", name="Gjett").tap()
    expect(page.locator("h1")).to_have_text("Du fant det på 2 forsøk!")
    expect(page.locator(".gains")).to_contain_text("Nytt til geita di: Kaps!")

    # Wednesday: the class's typed homework against the clock is neither for her.
    options = {"shown": "flag", "asked": "country", "form": "typed", "length": 3, "seconds": 10}
    give_homework(classroom, countries=["NO", "SE", "DK", "FI", "IS"], options=options)
    sleep_until_tomorrow(page, pupil)
    page.locator("form[action*=homework] button").tap()
    page.wait_for_url("**/rounds/**")
    while question := waiting_question(page):
        expect(page.locator("#round-clock")).to_be_hidden()
        name = home_name(question.countries[0], "country", "uk")
        page.locator("[data-state=asking] .quiz-option").filter(has_text=name).tap()
        expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", "true")
        go_on(page, "touch")
    expect(page.locator(".summary-top")).to_contain_text("3 av 3")

    # Thursday: she looks up home, reads the study map and fills it.
    sleep_until_tomorrow(page, pupil)
    page.goto("/atlas/")
    page.get_by_role("searchbox").fill("Україна")
    expect(page.locator(".country-list li")).to_contain_text(["Ukraina"])
    page.goto("/quiz/")
    page.get_by_role("radio", name="Norden").check()
    page.get_by_role("button", name="Se på navnekartet først").tap()
    expect(page.locator(".map-label")).to_have_count(5)
    page.get_by_role("button", name="Fyll kartet").tap()
    page.wait_for_url("**/rounds/**")
    questions = waiting(round_on(page))
    page.get_by_role("button", name="Vis meg").tap()
    for question in questions[1:]:
        tap_country(page, question.countries[0])
    expect(page.locator(".summary-top")).to_contain_text("Sølv")

    # Friday: two days without practice have left no debt, and the goat has wellies.
    sleep_until_tomorrow(page, pupil)
    expect(page.locator(".practice")).to_contain_text("Noen steder du har møtt, og noen nye.")
    practise(page)
    expect(page.locator(".gains")).to_contain_text("Nytt til geita di: Gummistøvler!")
    assert {voice for _, voice in page.evaluate("spoken")} <= {"local"}
    page.goto("/")
    photograph(page, "first-week-friday")
    assert position_of(classroom.pk).km == 600

    others = visit(site, "/", classmate)
    expect(others.locator(".journey-left")).to_have_text(page.locator(".journey-left").inner_text())
    expect(others.locator("[data-larger-text], [data-read-aloud], .second-name")).to_have_count(0)
