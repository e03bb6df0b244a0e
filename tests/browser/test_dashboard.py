import os
import re
from pathlib import Path

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from tests.browser.steps.reports import practised_pupils
from tests.support import cast
from tests.support.answers import mix_up


@pytest.fixture
def teacher(site):
    return cast.make_teacher()


@pytest.fixture
def classroom(teacher):
    return cast.make_classroom(teacher)


@pytest.fixture
def open_page(site, visit, teacher, classroom):
    def open_named(name, *more, query=""):
        return visit(site, reverse(f"dashboard:{name}", args=[classroom.pk, *more]) + query, teacher)

    return open_named


def printed_pages(page, name):
    """Every sheet must hold its contents, since what spills over would print on the next."""
    assert page.locator(".paper").evaluate_all(
        "all => all.every((each) => each.scrollHeight <= each.clientHeight)"
    )
    folder = os.environ.get("SCREENSHOTS")
    pdf = page.pdf(prefer_css_page_size=True, path=folder and Path(folder) / f"{name}.pdf")
    return len(re.findall(rb"/Type\s*/Page\b", pdf))


def test_the_report_appears_and_changes_without_a_reload_or_a_lost_place(open_page, classroom):
    pupil, classmate = cast.make_pupil(classroom), cast.make_pupil(classroom, "Åse Lie")
    page = open_page("class")

    mix_up(pupil, "NO", "SE")
    expect(page.locator("#confusions")).to_contain_text("1 elev blander Oslo og Stockholm")
    expect(page.locator(".map-legend")).to_contain_text("Kan det")
    page.locator("#homework-mix-NOSE").focus()
    for each in (pupil, classmate):
        mix_up(each, "BD", "ID")
    expect(page.locator("#confusions li").first).to_contain_text("2 elever blander Dhaka og Jakarta")
    expect(page.locator("#homework-mix-NOSE")).to_be_focused()
    expect(page.locator("#homework-mix-NOSE")).to_be_in_viewport()

    computed = page.locator("#computed").inner_text()
    page.locator("#refresh button").press("Enter")
    expect(page.locator("#computed")).not_to_have_text(computed, use_inner_text=True)
    expect(page.locator("#refresh button")).to_be_focused()

    page.context.set_offline(True)
    expect(page.locator("#out-of-reach")).to_be_visible()
    page.context.set_offline(False)
    expect(page.locator("#out-of-reach")).to_be_hidden()


def test_a_class_and_its_pupils_can_be_read_and_printed(open_page, classroom):
    pupils = practised_pupils(classroom, 4)
    page = open_page("class")
    expect(page.locator(".map-legend")).to_contain_text("Kan det")
    page.locator(f"#open-{pupils[0].pk}").click()
    expect(page.locator(".map-legend")).to_contain_text("Kan det")
    page.get_by_role("link", name="Ark til foresatte").click()
    expect(page.locator(".map-legend")).to_contain_text("Kan det")

    page.goto(reverse("dashboard:sheets", args=[classroom.pk]))
    expect(page.locator(".map-surface > svg")).to_have_count(4)
    assert printed_pages(page, "sheets") == 4


def test_the_grid_of_a_full_class_keeps_its_place_as_answers_come_in(open_page, classroom):
    pupils = practised_pupils(classroom, 35)
    page = open_page("grid", query="?set=nordic")
    assert page.locator("#grid-window").evaluate("(grid) => grid.scrollWidth <= grid.clientWidth")
    page.locator("#set").select_option("world")
    expect(page.locator("tbody tr")).to_have_count(197)
    page.locator("#show-flag").press("Enter")
    expect(page.locator("#show-flag")).to_have_attribute("aria-current", "true")
    window = page.locator("#grid-window")
    window.evaluate("(grid) => (grid.scrollTop = 900)")
    mix_up(pupils[-1], "TV", "FJ", "flag", form="placement")
    expect(page.locator("#country-TV .missed")).to_have_count(1)
    assert window.evaluate("(grid) => grid.scrollTop") == 900
    expect(page.locator("#show-flag")).to_be_focused()


def test_cards_and_worksheets_fill_whole_pages(open_page):
    page = open_page("printouts")
    page.get_by_role("button", name="Vis kortene").click()
    page.wait_for_url("**/cards/**")
    assert printed_pages(page, "cards") == 10

    page.get_by_role("link", name="Tilbake").click()
    page.locator("#worksheet-set").select_option("south-america")
    page.get_by_label("Spør også om hovedsteder").check()
    page.get_by_role("button", name="Vis arbeidsarket").click()
    expect(page.locator(".map-surface > svg")).to_have_count(2)
    assert printed_pages(page, "worksheet") == 2
