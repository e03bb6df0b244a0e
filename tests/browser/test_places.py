"""Counties, rivers and towns on a real page: tapped, picked, pasted and looked up."""

from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models.assignments import CountrySet
from classrooms.models.evidence import Evidence
from geography.collections import COLLECTIONS
from geography.worldmap import MAPS
from quizzes.rounds import start_round
from tests.browser.steps.world_map import position_of, tap_country
from tests.support import cast

SMALL_PHONE = {"width": 390, "height": 664}
HARD_TO_HIT = [
    *("us-district-of-columbia", "us-rhode-island", "us-hawaii", "de-berlin", "no-oslo"),
    *("au-australian-capital-territory", "river-thames", "sea-gibraltar", "sea-adriatic", "town-moss"),
]


def test_a_finger_can_hit_what_is_small_thin_or_inside_another(site, visit):
    pupil = cast.make_guest()
    page = visit(site, None, pupil, size=SMALL_PHONE, has_touch=True)
    for code in HARD_TO_HIT:
        page.goto(
            start_round(pupil, [code], shown="country", asked="map", form="map", length=1).get_absolute_url()
        )
        page.locator(".quiz-stage:not(.settling) .map-land").wait_for()
        assert tap_country(page, code, offset=3) <= 3, code
        page.locator(".quiz-feedback.right").wait_for()
    assert Evidence.objects.filter(pupil=pupil, correct=True).count() == len(HARD_TO_HIT)


def test_a_question_loads_only_its_own_map_and_four_maps_fit_a_small_phone(site, visit):
    pupil, fetched = cast.make_guest(), []
    page = visit(site, None, pupil, size=SMALL_PHONE)
    page.on("request", lambda request: fetched.append(request.url))
    round_ = start_round(pupil, COLLECTIONS["regions-NO"].codes, shown="country", asked="map")
    page.goto(round_.get_absolute_url())
    expect(page.locator("button .face-map")).to_have_count(4)
    for option in page.locator("button .face-map").all():
        expect(option).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Jeg vet ikke").click()
    page.locator(".map-land").wait_for()
    assert [
        key for key, path in MAPS.items() if any(path.removesuffix(".json") in url for url in fetched)
    ] == ["regions-NO"]


def test_a_teacher_pastes_searches_and_taps_a_set_together(site, visit):
    page = visit(site, reverse("homework:new_set"), cast.make_teacher())
    page.get_by_text("Lim inn en liste med navn").click()
    page.locator("#picker-list").fill("1. Troms\n2. Finmark\n3. Mordor\n4. Georgia")
    page.get_by_role("button", name="Legg dem til").click()
    expect(page.locator("#picker-list")).to_have_value("Mordor")
    page.locator("world-map.tall .map-land").wait_for()
    page.mouse.click(*position_of(page, "no-innlandet"))
    page.get_by_role("button", name="Georgia (USAs delstater)").click()
    page.get_by_label("Søk i alle steder").fill("mjos")
    page.keyboard.press("Enter")
    expect(page.locator(".picked")).to_have_text("5 steder: Finnmark, Georgia, Innlandet, Mjøsa, Troms")
    page.get_by_label("Navn på utvalget").fill("Blandet")
    with page.expect_navigation():
        page.get_by_role("button", name="Lagre utvalget").click()
    assert CountrySet.objects.get(name="Blandet").countries == [
        "no-finnmark",
        "no-innlandet",
        "no-mjosa",
        "no-troms",
        "us-georgia",
    ]


def test_the_atlas_names_more_with_zoom_and_its_layers_lead_to_their_places(site, visit):
    page = visit(site, "/atlas/")
    names = page.locator(".atlas-names text")
    expect(names.filter(has_text="Brasil")).to_be_visible()
    expect(page.locator(".atlas-scale")).to_have_text("2\u00a0000 km")
    assert not names.filter(has_text="Rwanda").count()
    for _ in range(3):
        page.get_by_role("button", name="Zoom inn").click()
    expect(page.locator(".atlas-scale")).to_have_text("500 km")
    expect(names.filter(has_text="Ekvatorial-Guinea")).to_be_visible()
    page.get_by_role("button", name="Vis hele kartet").click()
    for layer in ("Natur", "Ekvator og gradnett"):
        page.get_by_label(layer, exact=True).check()
    expect(names.filter(has_text="Den nordlige vendesirkelen")).to_be_visible()
    names.filter(has_text="Indiahavet").click(force=True)
    expect(page.get_by_role("heading", level=1)).to_have_text("Indiahavet")
    expect(page.get_by_label("Natur", exact=True)).to_be_checked()
    page.get_by_role("button", name="Quiz meg på dette").click()
    page.locator(".quiz-prompt").wait_for()
