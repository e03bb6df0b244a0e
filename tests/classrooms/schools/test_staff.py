"""What an administrator does with teachers and classes."""

import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.urls import reverse

from classrooms.logins import invitations, substitutes, teachers
from classrooms.logins.cards import secret_of
from classrooms.models.logins import Invitation
from classrooms.models.people import Classroom, User
from classrooms.models.schools import School
from tests.support import answers, cast

PASSWORD = "seven green bottles"
NEW = {"name": "Ny Lærer", "email": "ny@school.example", "password": PASSWORD}


def add_school(*arguments):
    call_command("add_school", *arguments, stdout=(printed := StringIO()))
    return printed.getvalue()


def test_a_lone_teacher_meets_no_school(db, client_for):
    lone = cast.make_teacher()
    classroom = cast.make_classroom(lone)
    pages = [
        reverse("home:index"),
        *(reverse(f"classrooms:{name}", args=[classroom.pk]) for name in ("pupils", "settings")),
    ]
    for path in [*pages, *(reverse(f"classrooms:{name}") for name in ("account", "new", "privacy"))]:
        assert not re.search("/schools/|dministrator|sign-on", client_for(lone).get(path).text), path


def test_the_command_prints_a_link_that_makes_the_first_administrator(db, client):
    page = client.post(re.search(r"/invitation/\S+", add_school("Lia skole"))[0], NEW, follow=True)
    assert School.objects.get().admins.get() == page.wsgi_request.user
    assert client.get("/").url == reverse("schools:index")


def test_the_command_brings_a_teacher_with_her_own_classes_and_can_be_run_twice(db):
    kari, other = cast.make_teacher(), cast.make_teacher("Liv Moe")
    own = cast.make_classroom(kari)
    cast.make_classroom(other, kari, name="7A")
    for _ in range(2):
        add_school("Lia skole", "--admin", kari.email, "--teacher", kari.email)
    assert list(School.objects.get().classrooms.all()) == [own]
    with pytest.raises(CommandError, match="belongs to Lia skole"):
        add_school("Vik skole", "--teacher", kari.email)
    assert School.objects.count() == 1


def test_an_invited_teacher_s_classes_are_the_school_s_and_a_second_press_makes_no_more_links(
    office, school, client
):
    for _ in range(2):
        office("teachers", do="invite", names="Ny Lærer\n\n Liv Moe \nLiv Moe")
    assert [each.meant_for for each in invitations.unused()] == ["Ny Lærer", "Liv Moe"]
    client.post(invitations.path_of(invitations.unused()[0]), NEW)
    client.post(reverse("classrooms:new"), {"name": "4A", "save": "1", "previewed": "Ola Lie"})
    assert school.classrooms.get().owner.name == "Ny Lærer"


def test_a_suspended_teacher_is_out_with_her_links_until_she_is_let_back_in(
    office, teacher, classroom, pupil, client_for
):
    teachers.set_password(teacher, PASSWORD)
    logged_in, child = client_for(teacher), client_for(pupil)
    links = [
        invitations.path_of(invitations.invite(teacher)),
        substitutes.path_of(substitutes.invite(teacher, classroom, classroom.today())),
    ]
    login = (reverse("classrooms:teacher_login"), {"email": teacher.email, "password": PASSWORD})
    office("teacher", teacher.pk, do="suspend")
    assert "suspended" in Client().post(*login).text
    assert [Client().get(link).status_code for link in links] == [404, 404]
    assert child.get("/").wsgi_request.user == pupil
    assert "Suspended" in office("classes").text
    office("teacher", teacher.pk, do="reinstate")
    assert not logged_in.get("/").wsgi_request.user.is_authenticated
    assert Client().post(*login).status_code == 302


def test_a_leaver_s_classes_are_handed_on_and_the_pupils_notice_nothing(
    office, teacher, heir, classroom, pupil, school
):
    colleague, secret = cast.make_teacher("Liv Moe", school), secret_of(pupil)
    classroom.teachers.add(colleague)
    shared = cast.make_classroom(colleague, teacher, name="7A", school=school)
    assert "Hand the teacher’s classes on first" in office("teacher", teacher.pk, do="erase").text
    for _ in range(2):
        office("teacher", teacher.pk, do="hand_on", teacher=heir.pk)
    office("teacher", teacher.pk, do="erase")
    assert not User.objects.filter(pk=teacher.pk).exists()
    assert (classroom.owner, shared.owner) == (heir, colleague)
    assert set(classroom.teachers.all()) == set(shared.teachers.all()) == {heir, colleague}
    assert secret_of(classroom.pupils.get()) == secret


def test_a_teacher_who_erases_her_account_leaves_the_school_its_class(
    office, teacher, heir, classroom, pupil, client_for
):
    client_for(teacher).post(reverse("classrooms:account"), {"erase": "1", "sure": "on"})
    assert "Needs a teacher" in office("classes").text
    office("class", classroom.pk, do="hand_on", teacher=heir.pk)
    assert (classroom.owner, classroom.pupils.get()) == (heir, pupil)


def test_an_administrator_of_two_schools_moves_a_teacher_between_them(office, admin, heir):
    own, foreign = cast.make_school(admin, name="Lia skole"), cast.make_school(name="Vik skole")
    assert office("teacher", heir.pk, do="transfer", school=foreign.pk).status_code == 404
    office("teacher", heir.pk, do="transfer", school=own.pk)
    assert own.teachers.get() == heir


def test_an_administrator_who_teaches_brings_her_classes(office, admin, school):
    own = cast.make_classroom(admin)
    for _ in range(2):
        office("teachers", do="join")
    assert (school.teachers.get(), school.classrooms.get(), school.log.count()) == (admin, own, 1)


def test_another_school_s_administrator_is_not_suspended_but_taken_off_this_one(office, heir, school):
    other = cast.make_school(heir, name="Lia skole")
    assert "cannot be suspended" in office("teacher", heir.pk, do="suspend").text
    office("teacher", heir.pk, do="release")
    assert not school.teachers.exists() and other.admins.get().is_active


def test_a_school_is_never_left_without_an_administrator(office, admin, school, heir, client_for):
    assert "needs an administrator" in office("teachers", do="remove_admin", admin=admin.pk).text
    client_for(admin).post(reverse("classrooms:account"), {"erase": "1", "sure": "on"})
    school.admins.add(heir)
    fields = {"do": "remove_admin", "admin": admin.pk}
    client_for(heir).post(reverse("schools:teachers", args=[school.pk]), fields)
    assert set(school.admins.all()) == {admin, heir}


def test_a_removed_administrator_cannot_come_back_through_a_link_she_has_seen(office, school, heir):
    school.admins.add(heir)
    invitations.invite(heir, school=school, makes_admin=True)
    office("teachers", do="remove_admin", admin=heir.pk)
    assert not Invitation.objects.exists()


def test_the_new_year_can_be_sent_twice(office, teacher, classroom, school):
    last, kept = (cast.make_classroom(teacher, name=name, school=school) for name in ("7A", "Gul"))
    foreign = cast.make_classroom(cast.make_teacher(), name="1A")
    fields = {f"do-{classroom.pk}": "up", f"name-{classroom.pk}": "7B", f"do-{last.pk}": "archive"}
    for _ in range(2):
        office("new_year", **fields, **{f"do-{foreign.pk}": "archive", f"name-{kept.pk}": "Rød"})
    assert {each.name for each in Classroom.objects.filter(archived_at=None)} == {"7B", "Gul", "1A"}
    assert [row["is_recent"] for row in office("new_year").context["rows"]] == [True, True]


def test_use_is_counted_by_class(office, pupil, classmate):
    pupil.note_visit()
    answers.learn(pupil, "NO")
    (use,) = office("classes").context["use"]
    assert (use.pupils, use.seen) == (2, 1)


@pytest.mark.parametrize("typed", ["bjorn", "SÆTHER bj", "Saether"])
def test_a_pupil_is_found_as_people_type_and_at_this_school_only(office, pupil, typed):
    cast.make_pupil(cast.make_classroom(cast.make_teacher(), school=cast.make_school()), pupil.name)
    assert office("pupils", name=typed).context["found"] == [pupil]
