import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from classrooms.logins import guessing, teachers
from classrooms.logins.cards import card_path, secret_of
from classrooms.rosters.enrolment import add_pupils
from tests.browser.steps import people
from tests.classrooms.rosters.files import NAMES, PEOPLE, xlsx
from tests.support import cast
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table


def upload(page, name, data):
    page.get_by_label("Eller velg en fil").set_input_files(
        {"name": name, "mimeType": "text/plain", "buffer": data}
    )


def press(page, name):
    page.locator("button, summary, a").filter(has_text=name, visible=True).first.click()


def test_a_teacher_goes_from_an_excel_list_to_printed_cards(site, visit):
    page = visit(site, None)
    people.sign_up(page)
    page.get_by_label("Navn på klassen").fill("6B")
    upload(page, "huge.csv", b"a" * 3_000_000)
    expect(page.locator("#preview")).to_contain_text("større enn 2 MB")

    rows = [(family, given, "01011500000") for given, family in PEOPLE * 5]
    upload(page, "6b.xlsx", xlsx(Ark1=rows))
    expect(page.get_by_role("heading", name="25 elever")).to_be_visible()
    page.get_by_label("Etternavn").focus()
    page.get_by_label("Etternavn").select_option("")
    expect(page.locator(".previewed-name").first).to_have_text("Bjørn")
    expect(page.get_by_label("Etternavn")).to_be_focused()
    page.get_by_label("Etternavn").select_option("0")
    expect(page.locator(".previewed-name").first).to_have_text(NAMES[0])
    page.get_by_label("Ikke ta med").last.check()
    press(page, "Lag klassen")

    expect(page.locator(".login-card")).to_have_count(24)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 3


def test_pupils_share_a_tablet_by_card_and_by_typing(site, visit):
    classroom = cast.make_classroom(cast.make_teacher())
    first, second = add_pupils(classroom, NAMES[:2])
    page = visit(site, None)
    requested = []
    page.on("request", lambda request: requested.append(f"{request.url.split('#')[0]} {request.headers}"))
    page.goto(card_path(first))
    expect(page.locator(".site-header")).to_contain_text(first.short_name)
    assert card_path(first).split("#")[1] not in " ".join(requested)

    session = next(cookie["value"] for cookie in page.context.cookies() if cookie["name"] == "sessionid")
    with FeedSocket(site, feed_path(make_table("geogo", [first, second])), session=session) as socket:
        press(page, first.short_name)
        press(page, "Ikke meg")
        with pytest.raises(ConnectionClosed):
            socket.wait_for(lambda frame: False)

    expect(page.get_by_label("Fornavnet ditt")).to_be_focused()
    page.keyboard.type("åse")
    page.keyboard.press("Tab")
    page.keyboard.type("feil\n")
    expect(page.get_by_text("den hemmelige koden er feil")).to_be_visible()
    expect(page.get_by_label("Hemmelig kode")).to_be_focused()
    page.wait_for_load_state()
    page.keyboard.press("Backspace")
    expect(page.get_by_label("Hemmelig kode")).to_have_value("fei")
    people.log_in(page, second)


def test_a_teacher_looks_after_pupils_groups_and_the_class(site, visit):
    teacher = teachers.make_teacher("Kari Dahl", cast.make_teacher().username + ".no", people.PASSWORD)
    page = visit(site, None, teacher)
    cast.make_classroom(teacher, name="6A")
    classroom = people.make_class(page, NAMES)
    classroom.teachers.add(cast.make_teacher("Per Holm"))
    pupil = classroom.pupils.get(name=NAMES[0])
    for _ in range(guessing.FREE_TRIES):
        guessing.note_wrong_guess([pupil])

    page.goto(f"/classes/{classroom.pk}/groups/new/")
    page.get_by_label("Navn på gruppen").fill("Revene")
    page.get_by_label(NAMES[1]).check()
    press(page, "Lagre gruppen")
    expect(page.get_by_role("button", name="Fjern ventetiden")).to_be_visible()
    press(page, "Ny hemmelig kode")
    press(page, "Lag nytt kort")
    expect(page.get_by_text("Her er det nye kortet")).to_be_visible()
    pupil.refresh_from_db()
    expect(page.locator(".login-card")).to_contain_text(secret_of(pupil))

    press(page, "Innstillinger")
    press(page, "Flytt opp til 7B")
    expect(page.get_by_role("heading", name="7B")).to_be_visible()
    press(page, "Inviter en kollega")
    expect(page.get_by_label("Send denne lenken")).to_have_value(re.compile("/invitation/"))
    press(page, "Arkiver klassen")
    press(page, "Ja, arkiver")
    expect(page.get_by_text("Den blir slettet").first).to_be_visible()


def test_a_classmate_s_namesake_is_added_and_the_count_follows_the_ticks(site, visit):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    cast.make_pupil(classroom, "Ola Vik")
    page = visit(site, None, teacher)
    page.goto(reverse("classrooms:add_pupils", args=[classroom.pk]))
    page.fill("#names", "Tom School\nOla Vik")
    page.check("[name=namesake]")
    expect(page.locator("#pupil-count")).to_have_text("2 nye elever")
    page.check("[name=leave_out]")
    expect(page.locator("#pupil-count")).to_have_text("1 ny elev")
    with page.expect_navigation():
        page.click("#save")
    assert sorted(pupil.name for pupil in classroom.pupils.all()) == ["Ola Vik", "Ola Vik (2)"]
