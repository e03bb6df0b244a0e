"""The rates of docs/running/limits.md, reached through the pages, and a real school that stays under them."""

from types import SimpleNamespace

import pytest
from django.test import Client
from django.urls import reverse

from classrooms.guests import NEW_GUESTS
from classrooms.logins import cards
from classrooms.models.people import Role, User
from classrooms.views.teacher_login import OPEN_SIGNUPS
from games.models import Table
from games.tables.opening import NEW_TABLES
from tests.support.sockets import poll
from web import limits
from web.live.polling import POLLS

ADDRESS = "127.0.0.1"


@pytest.fixture(autouse=True)
def _at_the_start_of_every_window(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(time=lambda: 0))


def spend(limit, who, times):
    for _ in range(times):
        limit.spend(who)


def become_a_guest():
    return Client().post(reverse("quizzes:text_only"))


def test_eight_classes_behind_one_address_can_all_be_guests(db):
    spend(NEW_GUESTS, ADDRESS, 8 * 35 - 1)
    assert become_a_guest().status_code == 302


def test_one_guest_too_many_is_told_the_wait_and_a_pupil_still_gets_in(pupil):
    spend(NEW_GUESTS, ADDRESS, NEW_GUESTS.count)
    refused = become_a_guest()
    assert (refused.status_code, refused["Retry-After"]) == (429, "600")
    assert "Wait 10 minutes" in refused.text
    assert not User.objects.filter(role=Role.GUEST).exists()
    assert Client().post(reverse("classrooms:card"), {"token": cards.card_token(pupil)}).status_code == 302


def test_one_table_too_many_stops_that_pupil_only(pupil, classmate, client_for):
    spend(NEW_TABLES, pupil.pk, NEW_TABLES.count)
    path = reverse("games:quick", args=["geit"])
    assert [client_for(each).post(path).status_code for each in (pupil, classmate)] == [429, 302]
    assert Table.objects.get().host == classmate


def test_one_poll_too_many_stops_that_pupil_only(pupil, classmate, client_for):
    spend(POLLS, pupil.pk, POLLS.count)
    path = reverse("lesson:follow")
    assert "Wait 10 seconds" in poll(client_for(pupil), path)["message"]
    assert poll(client_for(classmate), path)["ok"]


def test_one_open_sign_up_too_many_makes_no_account(db, client, settings):
    settings.GEOGO_OPEN_SIGNUP = True
    spend(OPEN_SIGNUPS, ADDRESS, OPEN_SIGNUPS.count)
    fields = {"name": "Ny Lærer", "email": "ny@school.example", "password": "ten blue lanterns"}
    assert "Wait 60 minutes" in client.post(reverse("classrooms:signup"), fields).text
    assert not User.objects.exists()
