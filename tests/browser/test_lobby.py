import re

from playwright.sync_api import expect

from games.models import Table
from tests.browser.looking import PHONE
from tests.support import cast
from tests.support.tables import make_table, play_on


def test_choices_made_before_the_scripts_have_come_reach_the_summary(site, visit):
    page, held = visit(site, None), []
    page.route("**/htmx*.js", lambda route: held.append(route))
    page.goto("/games/new/geogo/", wait_until="commit")
    page.get_by_label("Norden").first.check()
    page.get_by_role("group", name="Plasser ved bordet").get_by_label("6").check()
    held.pop().continue_()
    expect(page.locator("#summary")).to_contain_text("for få kort til 6 spillere")


def test_a_guest_sets_up_a_game_and_a_friend_joins_by_link(site, visit):
    host = visit(site, "/games/")
    host.get_by_role("region", name="Geogo").get_by_role("link", name="Spill med venner").click()
    host.get_by_label("Norden").first.check()
    host.get_by_role("group", name="Plasser ved bordet").get_by_label("6").check()
    expect(host.locator("#summary")).to_contain_text("for få kort til 6 spillere")
    host.get_by_role("group", name="Plasser ved bordet").get_by_label("3").check()
    expect(host.locator("#summary")).to_contain_text("Omtrent")
    host.get_by_role("button", name="Åpne bordet").click()

    link = host.get_by_label("Lenke til bordet").input_value()
    friend = visit(site, link, size=PHONE)
    friend.get_by_role("button", name="Bli med").click()
    expect(host.locator(".chair.taken")).to_have_count(2)
    host.locator("#starter-1").check()
    host.get_by_role("button", name="Start spillet").click()
    expect(friend.locator("#table[data-can-move]")).to_be_visible()


def test_a_deck_of_two_confused_countries_is_filled_up_and_can_be_changed(site, visit):
    guest = cast.make_guest()
    page = visit(site, "/games/new/geogo/?countries=BD,ID", guest)
    page.locator("summary", has_text="Europa").click()
    page.get_by_role("checkbox", name="Norge").check()
    page.get_by_role("button", name="Del ut kortene").click()
    expect(page).to_have_url(re.compile("/games/table/"))
    assert {"BD", "ID", "NO"} < set(Table.objects.get(host=guest).options["countries"])


def test_a_classmates_table_turns_up_by_itself_and_old_games_are_listed(site, visit):
    classroom = cast.make_classroom(cast.make_teacher())
    pupil, classmate = cast.make_pupil(classroom), cast.make_pupil(classroom, "Åse Lie")
    play_on(make_table("memory", [pupil, classmate]))
    make_table("geit", [pupil, "easy"])
    page = visit(site, "/games/", pupil)
    make_table("geogo", [classmate, None], teams=True)
    page.get_by_role("button", name="Bli med").click()
    page.get_by_role("button", name="Bli med på laget").click()
    expect(page.locator(".chair.own")).to_contain_text("Åse L. & Bjørn S.")

    page.goto("/games/mine/")
    expect(page.get_by_role("link", name="Spill videre")).to_have_count(2)
    expect(page.get_by_role("link", name="Trekk for trekk")).to_have_count(1)
