from playwright.sync_api import expect

from tests.browser.looking import TABLET
from tests.browser.steps.world_map import tap_country
from tests.support import cast


def test_a_teacher_picks_a_set_on_the_map_and_gives_it_as_a_goal(site, visit):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupil = cast.make_pupil(classroom)
    cast.make_pupil(classroom, "Åse Lie")
    page = visit(site, "/", teacher, size=TABLET, has_touch=True)

    page.get_by_role("link", name="Nytt utvalg av steder").click()
    page.get_by_label("Navn på utvalget").fill("Store land")
    page.get_by_label("Begynn med et utvalg").select_option(label="Norden")
    expect(page.locator(".picked")).to_have_text("5 steder: Danmark, Finland, Island, Norge, Sverige")
    page.get_by_role("button", name="Fjern alle").click()
    tap_country(page, "BR")
    page.locator("summary", has_text="Oseania").click()
    page.get_by_role("checkbox", name="Australia").check()
    expect(page.locator("path.chosen")).to_have_count(2)
    page.get_by_role("button", name="Lagre utvalget").click()
    expect(page.get_by_role("link", name="Store land")).to_be_visible()

    page.get_by_role("link", name="Lekser").click()
    page.get_by_role("link", name="Gi lekse").click()
    page.get_by_text("Tilpass spørsmålene").click()
    page.get_by_role("radio", name="Læringsmål").check()
    page.get_by_role("group", name="Hva skal de kunne?").get_by_label("Kart").uncheck()
    page.get_by_label("Begynn med et utvalg").select_option(label="Store land")
    page.get_by_label("Noen elever").check()
    page.get_by_role("button", name="Gi leksa").click()
    expect(page.get_by_text("Velg minst én elev")).to_be_visible()
    page.get_by_label(pupil.name).check()
    page.get_by_role("button", name="Gi leksa").click()

    expect(page.get_by_role("row", name=pupil.name)).to_contain_text("Ikke begynt")
    given = pupil.own_assignments.get()
    assert (given.title, given.countries) == ("Store land", ["AU", "BR"])
    assert given.options == {"facets": ["capital", "flag"]}
    page.get_by_role("link", name="Alle lekser").click()
    page.get_by_role("link", name="Store land").click()
    page.get_by_role("button", name="Angre").click()
    expect(page.get_by_text("Ingen lekser ennå")).to_be_visible()
