"""The code on the parents' sheet, and what it opens."""

import random

import pytest
from django.test import Client
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from classrooms.logins import parents
from classrooms.models.evidence import Attempt, Evidence
from classrooms.models.people import User
from classrooms.year import changes
from games.friends.settings import FriendSettings
from games.models import Table
from games.tables import state
from games.tables.frame import viewer_at
from games.tables.play import advance
from games.tables.rematch import ask_for_rematch
from learning.reports.store import serve
from teaching.parents.views import CODE_TRIES
from tests.support import answers
from tests.support.homework import give_homework

DOOR = reverse("parents:index")


def at_home(*children, client=None):
    client = client or Client()
    for child in children:
        client.post(DOOR, {"token": parents.code_of(child)})
    return client


def page_of(child, client):
    return client.get(reverse("parents:child", args=[child.pk]), follow=True)


def test_the_sheet_s_code_shows_this_child_s_homework_and_progress(
    teacher, classroom, pupil, classmate, client_for
):
    answers.learn(pupil, "KE")
    give_homework(classroom, title="Norden")
    give_homework(classroom, title="Bare Åse", pupils=[classmate], audience="pupils")
    serve(classroom.pk)
    sheet = client_for(teacher).get(reverse("dashboard:sheet", args=[classroom.pk, pupil.pk])).text
    assert parents.code_of(pupil) in sheet and parents.code_of(classmate) not in sheet
    page = page_of(pupil, at_home(pupil))
    assert "Norden" in page.text and "Kenya" in page.text and "Åse" not in page.text
    assert not page.wsgi_request.user.is_authenticated


def test_a_code_is_read_as_people_type_it(pupil):
    code = parents.code_of(pupil)
    for typed in (
        code.lower(),
        code.replace("-", " "),
        f" {code.replace('-', '')}\n",
        code.replace("-", "–"),
    ):
        assert parents.child_with_code(typed) == pupil


@pytest.mark.django_db
@given(st.text(max_size=40) | st.text("CDFHJK34679-", max_size=30))
def test_anything_else_finds_nobody(typed):
    assert parents.child_with_code(typed) is None


def test_siblings_share_a_phone_until_it_forgets_them(pupil, other_pupil):
    phone = at_home(pupil, other_pupil, pupil)
    assert phone.get(DOOR).context["children"] == [pupil, other_pupil]
    phone.post(reverse("parents:forget"))
    assert phone.get(DOOR).context["children"] == []


@pytest.mark.parametrize("ending", ["withdrawn", "renewed", "archived", "taken out"])
def test_a_phone_that_has_the_code_is_shut_out_too(teacher, classroom, pupil, client_for, ending):
    phone, path = at_home(pupil), reverse("classrooms:parent_code", args=[pupil.pk])
    if ending == "archived":
        changes.archive(classroom)
    elif ending == "taken out":
        changes.take_out(classroom, [pupil.pk])
    else:
        client_for(teacher).post(path, {"withdraw": ""})
    if ending == "renewed":
        client_for(teacher).post(path)
    page = page_of(pupil, phone).text
    assert "code does not work" in page and "Sæther" not in page


def test_a_second_press_keeps_the_new_code_and_a_new_card_keeps_it_too(teacher, pupil, client_for):
    code = parents.code_of(pupil)
    for name in ("parent_code", "reset_card"):
        client_for(teacher).post(reverse(f"classrooms:{name}", args=[pupil.pk]))
    assert parents.code_of(User.objects.get(pk=pupil.pk)) == code


def test_guessing_is_slowed(pupil, client):
    for _ in range(CODE_TRIES.count):
        CODE_TRIES.spend("127.0.0.1")
    assert client.post(DOOR, {"token": parents.code_of(pupil)}).context["form"].errors


@pytest.mark.parametrize("game", ["geogo", "memory"])
@pytest.mark.parametrize("is_logged_in", [False, True])
def test_playing_together_is_on_the_child_s_homework_and_never_counts(
    classroom, pupil, client_for, game, is_logged_in
):
    places = ["KE", "UG", "TZ", "ET", "SO", "RW", "BI", "SS", "SD", "ER", "DJ", "EG"]
    give_homework(classroom, countries=places)
    FriendSettings.objects.create(classroom=classroom, one_device=False)
    phone = at_home(pupil, client=client_for(pupil) if is_logged_in else None)
    phone.post(reverse("parents:play", args=[pupil.pk]), {"game": game})
    table = Table.objects.get()
    assert set(table.options["countries"]) <= set(places)
    assert f'id="leave" class="header-button" href="{DOOR}"' in phone.get(table.get_absolute_url()).text
    assert viewer_at(state.load(table.key), 0).names == ["The child", "The grown-up"]
    now, rng = state.load(table.key), random.Random(1)
    while not now.played.over:
        now = advance(now, rng.choice(now.played.legal_moves()), table.host)
    ask_for_rematch(table.key, table.host)
    assert Table.objects.filter(is_at_home=True).count() == 2
    assert not (Evidence.objects.exists() or Attempt.objects.exists())
