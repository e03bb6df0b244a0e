"""Schools will widen the rule, so every way into a class must follow it."""

from django.urls import reverse

from classrooms.logins import invitations
from classrooms.models.people import ClassroomQuerySet
from tests.support import cast
from tests.support.tables import make_table


def test_a_class_is_taught_by_its_staff_alone(classroom, teacher, co_teacher, other_teacher, pupil, guest):
    people = (teacher, co_teacher, other_teacher, pupil, guest)
    assert [person.teaches(classroom.pk) for person in people] == [True, True, False, False, False]
    assert not teacher.teaches(None)


def test_changing_the_one_rule_opens_every_way_into_the_class(
    monkeypatch, classroom, teacher, other_teacher, pupil, client_for
):
    stranger, table = client_for(other_teacher), make_table("geit", [pupil, "easy"])
    pages = [
        reverse("dashboard:class", args=[classroom.pk]),
        reverse("homework:list", args=[classroom.pk]),
        reverse("classrooms:pupil", args=[pupil.pk]),
        reverse("lesson:summary", args=[cast.make_past_lesson(classroom).key]),
        table.get_absolute_url(),
    ]
    withdraw = reverse("classrooms:withdraw_invitation", args=[invitations.invite(teacher, classroom).pk])

    def statuses():
        return {stranger.get(page).status_code for page in pages}, stranger.post(withdraw).status_code

    assert statuses() == ({404}, 404)
    assert pages[0] not in stranger.get("/").text
    monkeypatch.setattr(ClassroomQuerySet, "taught_by", lambda classes, anyone: classes.all())
    assert statuses() == ({200}, 302)
    assert pages[0] in stranger.get("/").text
