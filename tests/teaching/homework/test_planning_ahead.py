from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.logins.cards import card_token, secret_of
from classrooms.models.assignments import Assignment
from classrooms.year.changes import set_time_zone
from geography.sets import SETS
from learning.in_use import lists_in_class
from tests.support import cast
from tests.support.answers import learn
from tests.support.homework import give_homework

QUIZ = {
    "kind": "quiz",
    "shown": "mixed",
    "asked": "mixed",
    "form": "choice",
    "length": 10,
    "audience": "class",
}


@pytest.fixture
def send(client_for, teacher, classroom):
    def sent(headers=None, **fields):
        usual = QUIZ | {"countries": ["NO", "SE", "DK"], "due_on": classroom.today() + timedelta(70)}
        return client_for(teacher).post(
            reverse("homework:new", args=[classroom.pk]), usual | fields, headers=headers
        )

    return sent


def test_march_s_homework_is_hidden_in_december_and_comes_with_its_note(send, client_for, classroom, pupil):
    learn(pupil, "NO")
    day = classroom.today() + timedelta(63)
    send(starts_on=day, note="Les side <12>", kind="goal", facets="map", title="Til påske")
    set_time_zone(classroom, "America/Adak")
    homework, client = Assignment.objects.get(), client_for(pupil)
    assert (
        homework.starts_on == day
        and "Til påske" not in client.get("/").text
        and not lists_in_class(classroom)
    )
    assert client.post(reverse("homework:start", args=[homework.pk])).status_code == 404
    assert "You get this homework on" in client.get(reverse("homework:link", args=[homework.pk])).text
    Assignment.objects.update(starts_at=timezone.now())
    page = client.get("/").text
    assert "Les side &lt;12&gt;" in page and "You know 1 of 3" in page


def test_it_cannot_start_after_it_is_due(send, classroom):
    assert "It must start on the due date or before" in send(starts_on=classroom.today() + timedelta(71)).text


def test_the_estimate_warns_of_too_much_and_neither_it_nor_a_try_gives_anything(send, teacher):
    htmx = {"HX-Request": "true"}
    assert "About 3 minutes" in send(htmx).text
    assert (
        "that is a lot"
        in send(htmx, kind="goal", facets=["capital", "flag", "map"], countries=SETS["africa"].codes).text
    )
    assert send(**{"try": 1}).url == teacher.rounds.get().get_absolute_url()
    assert not Assignment.objects.exists()


@pytest.mark.parametrize("by_card", [False, True])
def test_the_link_survives_logging_in(client, classroom, pupil, by_card):
    link = reverse("homework:link", args=[give_homework(classroom).pk])
    login = client.get(link).url
    if by_card:
        assert client.post(reverse("classrooms:card"), {"token": card_token(pupil)}).url == link
    else:
        assert (
            client.post(login, {"code": classroom.code, "name": "Bjørn", "secret": secret_of(pupil)}).url
            == link
        )
    assert "Naboland" in client.get(link).text


def test_a_copy_of_what_was_for_chosen_pupils_counts_nobody_who_did_not_get_it(
    client_for, teacher, classroom, pupil
):
    original, other = (
        give_homework(classroom, pupils=[pupil], audience="pupils", note="Hei"),
        cast.make_classroom(teacher, name="5C"),
    )
    chosen, _left_out = cast.make_pupil(other, "Ida Vik"), cast.make_pupil(other, "Ola Vik")
    client, page = client_for(teacher), reverse("homework:new", args=[other.pk], query={"copy": original.pk})
    form = client.get(page).context["form"]
    sent = {name: value for name, value in (form.initial | form.module.initial).items() if value is not None}
    assert "Choose at least one pupil" in client.post(page, sent).text
    client.post(page, sent | {"pupils": [chosen.pk]})
    copy = other.assignments.get()
    assert (copy.options, copy.note, list(copy.pupils.all())) == (original.options, "Hei", [chosen])
