import pytest
from playwright.sync_api import expect

from tests.browser.looking import PHONE
from tests.browser.steps.keyboard import press
from tests.browser.steps.touch import flick
from tests.browser.steps.voices import ENGLISH, LOCAL, REMOTE, give_voices


def flag_cards_with(site, visit, *voices, **options):
    page = visit(site, None, **options)
    give_voices(page, *voices)
    page.goto("/learn/flags/")
    expect(page.locator("#flag-place")).to_have_text("Flagg 1 av 5")
    return page


@pytest.mark.parametrize("name", ["Geogo", "Geit ’n’ geit", "Memory"])
def test_a_visitor_goes_from_the_rules_to_a_guided_game(site, visit, name):
    page = visit(site, "/learn/")
    page.get_by_role("link", name=f"{name} Slik spiller du").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(f"Slik spiller du {name}")

    page.get_by_role("button", name="Lær mens du spiller").first.click()
    expect(page.locator("#table[data-can-move] #note")).to_be_visible()


def test_flags_are_leafed_through_and_turned_by_keyboard(site, visit):
    page = visit(site, "/learn/")
    press(page.get_by_role("link", name="Flaggkort"))
    card = page.locator("#flag-card")
    expect(card.locator(".card")).to_have_attribute("data-kind", "flag")
    expect(card).not_to_contain_text("Norge")

    press(card)
    expect(card).to_have_accessible_name("Norge. Hovedstad: Oslo.")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#flag-place")).to_have_text("Flagg 5 av 5")
    expect(card.locator(".card")).to_have_attribute("data-kind", "flag")
    expect(card).to_be_focused()

    press(page.get_by_role("link", name="Hele verden"))
    expect(page.locator("#flag-place")).to_have_text("Flagg 1 av 197")


def test_a_swipe_leafs_and_a_shuffle_keeps_every_flag(site, visit):
    page = flag_cards_with(site, visit, size=PHONE, has_touch=True)
    flick(page, (280, 420), (120, 420))
    page.touchscreen.tap(200, 420)
    expect(page.locator("#flag-place")).to_have_text("Flagg 2 av 5")
    expect(page.locator("#flag-card .card-text")).to_be_visible()

    page.get_by_role("button", name="Stokk kortene").click()
    names = set()
    for _ in range(5):
        page.locator("#flag-card").tap()
        names.add(page.locator("#flag-card .card-text").inner_text())
        page.get_by_role("button", name="Neste flagg").tap()
    assert names == {"Norge", "Sverige", "Danmark", "Finland", "Island"}


def test_the_name_is_said_by_a_voice_on_the_device(site, visit):
    page = flag_cards_with(site, visit, REMOTE, ENGLISH, LOCAL)
    page.get_by_role("button", name="Hør navnet").click()
    assert page.evaluate("spoken") == [["Norge", "local"]]


def test_a_voice_on_a_server_is_never_used(site, visit):
    page = flag_cards_with(site, visit, REMOTE, ENGLISH)
    expect(page.locator("#hear-name")).to_be_hidden()
    expect(page.locator("#no-voice")).to_be_visible()
