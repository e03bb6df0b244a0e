import pytest
from playwright.sync_api import expect

from classrooms.models.evidence import Evidence
from geography.sets import SETS
from learning.scores import score_of
from quizzes.filling.starting import start_filling
from quizzes.questions import right_answer
from tests.browser.steps.quiz import NORDIC, round_on
from tests.browser.steps.world_map import tap_country
from tests.support import cast
from tests.support.rounds import waiting


@pytest.fixture
def open_map(site, visit):
    def opened(codes, way="names"):
        guest = cast.make_guest()
        round_ = start_filling(guest, codes, way, clock=True, seed=1)
        return visit(site, round_.get_absolute_url(), guest, has_touch=True), waiting(round_)

    return opened


def score_on(page):
    expect(page.locator(".summary-top")).to_be_visible()
    return score_of(Evidence.objects.filter(source=round_on(page).source))


def test_europe_takes_at_most_55_taps_on_a_laptop(open_map):
    page, questions = open_map(SETS["europe"].codes)
    assert sum(tap_country(page, question.countries[0], offset=3) for question in questions) <= 55
    assert score_on(page) == (51, 51)
    expect(page.locator(".summary-top")).to_contain_text("Gull")


def test_a_reload_gives_back_no_seconds(open_map):
    page, _ = open_map(NORDIC)
    page.wait_for_function("() => document.getElementById('round-clock').textContent >= '0:02'")
    page.route("**/maps/**", lambda _route: None)  # The clock stands still until the map has come.
    page.reload(wait_until="domcontentloaded")
    assert page.locator("#round-clock:has(.icon)").text_content() >= "0:02"


def test_it_answers_at_once_with_no_network_and_the_server_is_told_afterwards(open_map):
    page, questions = open_map(NORDIC)
    codes = [question.countries[0] for question in questions]
    page.locator(".map-land").wait_for()
    page.context.set_offline(True)
    tap_country(page, codes[1])
    expect(page.locator("#fill-says")).to_contain_text("Prøv igjen")
    for code in codes:
        tap_country(page, code)
    expect(page.locator("#fill-clue")).to_contain_text("Kartet er fullt")
    page.context.set_offline(False)
    assert score_on(page) == (4, 5)

    page.get_by_role("button", name="De jeg bommet på").tap()
    expect(page.locator("#round-left")).to_have_text("1 igjen")


def test_typing_forgives_a_slip_and_a_reload_loses_nothing(open_map):
    page, questions = open_map(["NO", "SE", "DK", "FI"], "typing")
    for left, question in zip((4, 3, 2, 1), questions, strict=True):
        expect(page.locator("#round-left")).to_have_text(f"{left} igjen")
        if left == 2:
            page.reload()
        page.locator("#fill-typed").fill(right_answer(question, "nb").replace("Finland", "Finnland"))
        page.keyboard.press("Enter")
    assert score_on(page) == (4, 4)
