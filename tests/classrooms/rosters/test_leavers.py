"""Importing a list again, and taking out those who have left."""

import pytest
from django.test import Client
from django.urls import reverse

from classrooms.logins.cards import card_token
from classrooms.models.evidence import Evidence
from classrooms.rosters.enrolment import add_pupils
from tests.support import answers

NAMES = ["Ola Lie", "Åse Vik", "Per Berg", "Mia Dahl"]


@pytest.fixture
def pupils(classroom):
    return add_pupils(classroom, NAMES)


@pytest.fixture
def send(teacher, classroom, client_for):
    path = reverse("classrooms:add_pupils", args=[classroom.pk])
    return lambda **fields: client_for(teacher).post(path, fields, follow=True)


@pytest.mark.parametrize(
    ("listed", "offered"),
    [
        ("OLA LIE\nåse vik\nBerg, Per\nNy Elev", ["Mia Dahl"]),
        ("\n".join(NAMES), []),
        # A few newcomers are not the whole class.
        ("Ny Elev\nOla Lie", []),
    ],
)
def test_those_who_are_missing_are_offered_and_never_ticked(pupils, send, listed, offered):
    page = send(names=listed)
    assert [each.name for each in page.context["missing"]] == offered
    assert 'name="take_out" checked' not in page.text


def test_only_the_ticked_leave_and_a_later_list_brings_one_back_whole(
    pupils, send, classroom, other_pupil, client_for
):
    mia, card = pupils[3], (reverse("classrooms:card"), {"token": card_token(pupils[3])})
    answers.answer(mia, "NO")
    logged_in = client_for(mia)
    for _ in range(2):
        send(save="", previewed="Ola Lie\nÅse Vik", take_out=[mia.pk, other_pupil.pk])
    assert set(classroom.pupils.all()) == set(pupils[:3]) and other_pupil.classroom.pupils.exists()
    assert not logged_in.get("/").wsgi_request.user.is_authenticated
    assert Client().post(*card).status_code == 200

    assert send(names="\n".join(NAMES)).text.count("Was taken out, and comes back") == 1
    assert "Mia Dahl is back" in send(save="", previewed="\n".join(NAMES)).text
    assert set(classroom.pupils.all()) == set(pupils) and Evidence.objects.filter(pupil=mia).exists()
    assert Client().post(*card).status_code == 302
