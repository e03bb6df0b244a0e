"""A teacher and her pupils at a real provider, on one shared computer and on a tablet."""

import re

from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models.people import Classroom
from tests.browser.looking import axe_violations, photograph, reflow_faults
from tests.support.real_provider import RealProviders
from tests.support.server import Server


def press(page, name):
    page.locator("button, summary, a").filter(has_text=name, visible=True).first.click()


def sign_on(page, provider, who):
    press(page, f"Logg inn med {provider}")
    page.get_by_label("Who are you?").fill(who)
    press(page, "Sign in")


def look_at(page, name, text):
    expect(page.get_by_text(text).first).to_be_visible()
    photograph(page, name)
    assert axe_violations(page) + reflow_faults(page) == []


def test_a_class_is_made_from_a_feide_group_and_an_entra_pupil_is_let_in(warm_home, visit, django_db_blocker):
    idp = RealProviders()
    server = Server(warm_home, **idp.variables)
    with idp.serving(server.url), server, django_db_blocker.unblock(), server.database():
        shared = visit(server, re.search(r"/invitation/\S+", server.output)[0])
        sign_on(shared, "Feide", idp.feide_teacher("Kari Dahl", "6B"))
        shared.locator("[name=name]").fill("6B")
        press(shared, "Ingen liste")
        shared.get_by_label("Gruppe", exact=True).select_option(label="6B")
        press(shared, "Velg gruppen")
        expect(shared.get_by_text("Elevene i 6B blir med")).to_be_visible()

        classroom = Classroom.objects.get()
        tablet = visit(server, reverse("classrooms:join", args=[classroom.code]))
        look_at(tablet, "sign-on-door", "Logg inn med Google")
        sign_on(tablet, "Entra", idp.person("Liv Vik"))
        look_at(tablet, "sign-on-waiting", "Venter på læreren din")
        press(shared, "Se om flere venter")
        look_at(shared, "sign-on-requests", "Liv Vik")
        press(shared, "Lagre valgene")
        expect(tablet.locator(".site-header")).to_contain_text("Liv")

        shared.locator(".site-header summary", has_text="Kari").click()
        press(shared, "Logg ut")
        press(shared, "Sign out")
        shared.wait_for_url(f"{server.url}/")
        shared.goto(reverse("classrooms:login"))
        sign_on(shared, "Feide", idp.feide_pupil("Ola Lie", "6B"))
        look_at(shared, "sign-on-card", "Har du et Geogo-kort?")
        press(shared, "Jeg har aldri hatt kort")
        press(shared, "Begynn som ny elev")
        expect(shared.locator(".site-header")).to_contain_text("Ola")
        assert classroom.pupils.count() == 2
