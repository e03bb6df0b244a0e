from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from classrooms.models.evidence import Attempt, Evidence
from quizzes.preferences import choose_text_only
from quizzes.rounds import start_round
from tests.browser.looking import LAPTOP, PHONE, TABLET, resize
from tests.browser.steps.quiz import MODULES, NORDIC, answer, finish_round, go_on, round_on, waiting_question
from tests.support import cast


@pytest.fixture
def open_round(site, visit):
    def opened(countries=NORDIC, *, by="keyboard", **module):
        guest = cast.make_guest()
        path = start_round(guest, countries, seed=1, **module).get_absolute_url()
        return visit(site, path, guest, has_touch=by == "touch", size=PHONE if by == "touch" else LAPTOP)

    return opened


def evidence_on(page):
    return Evidence.objects.filter(source=round_on(page).source).order_by("id")


@pytest.mark.parametrize("name", MODULES)
def test_a_round_of_every_form_is_finished_by_touch_with_a_miss_that_comes_back(open_round, name):
    page = open_round(by="touch", **MODULES[name])
    first = waiting_question(page)
    expect(page.locator("[data-state=asking]")).to_be_visible()

    answer(page, first, by="touch", rightly=False)
    expect(page.locator("#next")).to_be_focused()
    expect(page.locator(".answer-card")).to_have_count(len(first.countries))
    expect(page.locator(".map-label").first).to_be_visible()
    go_on(page, "touch")
    finish_round(page, by="touch")

    tries = evidence_on(page).filter(country=first.countries[0])
    assert [(row.correct, row.helped) for row in tries] == [(False, False), (True, True)]
    assert Attempt.objects.get(source=round_on(page).source).finished_at


def test_a_right_answer_goes_on_by_itself_and_a_wrong_one_waits(open_round):
    page = open_round(by="touch", **MODULES["choice"])
    answer(page, waiting_question(page), by="touch")
    expect(page.locator("[data-state=asking][data-version='1']")).to_be_visible()

    page.clock.install()
    answer(page, waiting_question(page), by="touch", rightly=False)
    expect(page.locator("#next")).to_be_visible()
    page.clock.run_for(20_000)
    expect(page.locator("#stage")).to_have_attribute("data-state", "revealed")


def test_a_visitor_chooses_a_quiz_and_practises_the_mistakes(site, visit):
    page = visit(site, "/quiz/")
    page.get_by_label("Norden").check()
    page.get_by_role("button", name="Hovedsteder Velg").click()
    page.wait_for_url("**/rounds/**")

    assert finish_round(page, by="keyboard", misses=1) == 6
    expect(page.get_by_text("4 av 5 riktige på første forsøk")).to_be_visible()
    missed = evidence_on(page).get(correct=False).country

    with page.expect_navigation():
        page.get_by_role("button", name="Øv på feilene mine").click()
    assert waiting_question(page).countries == (missed,)
    assert round_on(page).user.is_guest

    page.go_back()
    page.get_by_role("button", name="Spill Geogo med disse stedene").click()
    expect(page.locator("#table")).to_be_visible()


def test_a_round_is_finished_in_words_alone(open_round):
    page = open_round(["NO", "PE"], shown="flag", asked="map", form="map", length=2)
    with page.expect_navigation():
        page.get_by_role("button", name="Bare tekst").press("Enter")
    expect(page.locator(".quiz-option").first).to_be_visible()
    expect(page.locator("main img, world-map")).to_have_count(0)

    assert finish_round(page, by="keyboard", misses=1) == 3


def test_the_box_offers_no_help_and_an_empty_answer_costs_nothing(open_round):
    page = open_round(["CO"], shown="country", asked="capital", form="typed")
    box = page.get_by_label("Skriv hovedstaden")
    for name, off in {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}.items():
        expect(box).to_have_attribute(name, off)

    box.press("Enter")
    expect(page.get_by_text("Skriv et svar først.")).to_be_visible()
    page.keyboard.type("bogota\n")

    expect(page.get_by_text("Slik skrives det: Bogotá")).to_be_visible()
    assert [row.correct for row in evidence_on(page)] == [True]


@pytest.mark.parametrize(("shown", "asked"), [("country", "map"), ("map", "country"), ("country", "flag")])
def test_five_pairs_fit_on_the_screen(open_round, shown, asked):
    page = open_round(["CF", "VC", "BA", "PG", "LI"], shown=shown, asked=asked, form="pairs", length=5)
    expect(page.locator(".pair-place")).to_have_count(5)
    for size in (LAPTOP, TABLET, PHONE, {"width": 390, "height": 664}):
        resize(page, size)
        assert page.evaluate("document.documentElement.scrollHeight") <= size["height"], size


def test_a_near_miss_is_told_so(open_round):
    page = open_round(["MG"], shown="country", asked="capital", form="typed")
    page.get_by_label("Skriv hovedstaden").fill("Antanarov")
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Nesten!")).to_be_visible()
    expect(page.locator(".quiz-verdict")).to_contain_text("Antananarivo")
    assert [row.correct for row in evidence_on(page)] == [False]


def test_an_answer_outlives_dead_wifi_and_a_reload_and_counts_once(site, visit):
    guest = cast.make_guest()
    path = start_round(guest, NORDIC, shown="flag", asked="country").get_absolute_url()
    page = visit(site, None, guest)
    page.add_init_script("window.WebSocket = undefined")
    page.route("**/feed/", lambda route: route.abort())
    page.goto(path)

    page.locator(".quiz-option").first.dblclick()
    expect(page.locator("#connection")).to_have_attribute("data-state", "offline")
    page.reload()
    expect(page.locator(".quiz-option").first).to_contain_class("picked")
    assert not evidence_on(page).exists()
    page.unroute("**/feed/")

    expect(page.locator("#next")).to_be_focused()
    page.goto("/quiz/")
    page.go_back()
    expect(page.locator("#stage")).to_have_attribute("data-version", "1")
    assert evidence_on(page).count() == 1


def test_offline_the_page_says_that_the_answer_is_kept_and_it_outlives_the_tab(open_round):
    page = open_round(shown="flag", asked="country")
    context, address = page.context, page.url
    page.add_init_script("window.WebSocket = undefined")
    page.reload()
    expect(page.locator("[data-state=asking]")).to_be_visible()
    context.set_offline(True)

    answer(page, waiting_question(page), by="keyboard")
    expect(page.locator(".quiz-problem")).to_contain_text("Svaret ditt er tatt vare på.")
    expect(page.locator(".quiz-problem")).to_be_in_viewport(ratio=1)
    page.close()
    context.set_offline(False)
    page = context.new_page()
    page.goto(address)

    expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", "true")
    expect(page.locator(".quiz-problem")).to_be_empty()
    assert (evidence_on(page).count(), page.evaluate("localStorage.length")) == (1, 0)


def test_a_tap_on_the_map_is_right_though_another_device_has_switched_to_words(open_round):
    page = open_round(by="touch", **MODULES["map"])
    question = waiting_question(page)
    choose_text_only(round_on(page).user, True)
    answer(page, question, by="touch")
    expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", "true")


def test_the_clock_ends_a_question_and_the_number_keys_answer_the_next(open_round):
    page = open_round(["NO"], shown="flag", asked="country", seconds=1)
    expect(page.get_by_role("heading", name="Tiden er ute")).to_be_visible()
    page.clock.install()
    page.clock.pause_at(datetime.now(UTC) + timedelta(minutes=1))
    go_on(page, "keyboard")

    page.keyboard.press(str(waiting_question(page).options.index("NO") + 1))

    expect(page.locator(".quiz-feedback")).to_have_attribute("data-correct", "true")
    assert [(row.correct, row.timed_out) for row in evidence_on(page)] == [(False, True), (True, False)]


@pytest.mark.parametrize(
    ("shown", "asked"), [("country", "capital"), ("flag", "country"), ("map", "country"), ("country", "flag")]
)
def test_four_options_and_the_way_out_fit_on_a_small_phone(open_round, shown, asked):
    page = open_round(shown=shown, asked=asked)
    resize(page, {"width": 390, "height": 664})
    expect(page.locator(".quiz-option")).to_have_count(4)
    expect(page.get_by_role("button", name="Jeg vet ikke")).to_be_in_viewport(ratio=1)


def test_the_summary_waits_for_the_network(open_round):
    page = open_round(["NO"], shown="flag", asked="country")
    answer(page, waiting_question(page), by="keyboard")
    expect(page.locator("#next")).to_be_visible()
    page.context.set_offline(True)
    page.locator("#next").click()
    expect(page.locator("#toasts")).to_contain_text("Alle svarene dine er lagret")
    page.context.set_offline(False)
    expect(page.get_by_role("heading", name="Alt riktig")).to_be_visible()
