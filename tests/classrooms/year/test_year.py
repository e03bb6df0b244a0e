import json
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms import tasks as retention
from classrooms.logins import guessing, invitations
from classrooms.logins.cards import card_token, secret_of
from classrooms.models.assignments import Assignment, Audience, given_to
from classrooms.models.logins import Invitation, WrongGuesses
from classrooms.models.people import ARCHIVE_DAYS, Classroom, Group, User
from classrooms.models.reports import ClassReport, ReportRequest
from classrooms.year.changes import name_next_year
from learning import evidence
from quizzes.rounds import start_round
from tests.classrooms.searching import whole_database
from tests.support import cast
from tests.support.answers import answer
from tests.support.homework import give_homework
from tests.support.tables import make_table, play_on

# An id that stands nowhere else, so that a search for it finds only this pupil.
MARKED_ID = 987_654_321


@pytest.fixture
def post(teacher, client_for):
    def as_teacher(name, /, *arguments, **fields):
        return client_for(teacher).post(reverse(f"classrooms:{name}", args=arguments), fields, follow=True)

    return as_teacher


def homework(classroom, **fields):
    return Assignment.objects.create(
        classroom=classroom, title="Norden", activity="quiz", due_at=timezone.now(), **fields
    )


@pytest.fixture
def busy_pupil(classroom, classmate):
    """One who has left rows in every app, and is in the middle of a game and a quiz."""
    pupil = cast.make_user("pupil", "Torvald Ukjendt", classroom=classroom, pk=MARKED_ID)
    Group.objects.create(classroom=classroom, name="Rev").pupils.add(pupil)
    homework(classroom, audience=Audience.PUPILS).pupils.add(pupil)
    answer(pupil, "NO")
    answer(classmate, "SE")
    play_on(make_table("geogo", [pupil, classmate]), moves=30)
    start_round(pupil, ["BD", "ID", "NO", "SE"])
    guessing.note_wrong_guess([pupil])
    now = timezone.now()
    ClassReport.objects.create(
        classroom=classroom, computed_at=now, rests_until=now, data={"pupils": [pupil.pk]}
    )
    return pupil


def test_an_erased_pupil_is_nowhere_in_the_database(post, busy_pupil, classmate, client_for):
    tablet = client_for(busy_pupil)
    assert "Torvald" in whole_database()
    ReportRequest.objects.all().delete()
    post("erase_pupil", busy_pupil.pk)
    left = [row for row in whole_database().splitlines() if not row.startswith("('sqlite_sequence'")]
    assert [row for row in left if "Torvald" in row or str(MARKED_ID) in row] == []
    assert ReportRequest.objects.get().classroom == classmate.classroom
    assert classmate.evidence.filter(country="SE").exists()
    assert not tablet.get("/login/").wsgi_request.user.is_authenticated


def test_a_class_named_without_letters_needs_that_name_typed_too(post, classroom):
    Classroom.objects.update(name="🦊")
    post("erase_class", classroom.pk, name="?")
    assert Classroom.objects.filter(pk=classroom.pk).exists()


def test_an_erased_class_leaves_no_pupil_and_needs_its_name_typed(post, classroom, busy_pupil, other_pupil):
    post("erase_class", classroom.pk, name="6A")
    assert "Torvald" in whole_database()
    post("erase_class", classroom.pk, name="6 b")
    for trace in ("Torvald", "Åse Lie", classroom.code, "Norden", f"[{MARKED_ID}]"):
        assert trace not in whole_database()
    assert list(User.objects.filter(role="pupil")) == [other_pupil]


def test_nothing_can_hold_back_the_erasure_of_a_person_or_a_class():
    for model in apps.get_models():
        for field in model._meta.concrete_fields:
            if field.is_relation:
                assert field.remote_field.on_delete.__name__ in ("CASCADE", "SET_NULL"), field


def test_the_export_has_every_app_s_rows_but_no_secret_and_no_classmate(teacher, busy_pupil, client_for):
    answer(busy_pupil, "TV", source="table:running")
    evidence.seal("table:running")
    response = client_for(teacher).get(reverse("classrooms:export_pupil", args=[busy_pupil.pk]))
    exported = json.loads(response.text)
    records = exported["records"]
    assert (exported["name"], exported["groups"]) == (busy_pupil.name, ["Rev"])
    assert {"games.player", "quizzes.round", "classrooms.attempt", "classrooms.wrongguesses"} <= set(records)
    assert [row["country"] for row in records["classrooms.evidence"]] == ["NO"]
    assert "run" not in records["quizzes.round"][0]
    for secret in (
        "Åse",
        "-flag",
        busy_pupil.login_seed,
        busy_pupil.password,
        busy_pupil.players.get().table.secret,
    ):
        assert secret not in response.text
    assert response["Content-Disposition"] == 'attachment; filename="geogo-torvald-ukjendt.json"'


def test_a_moved_pupil_brings_the_history_and_leaves_groups_and_reports(post, teacher, classroom, busy_pupil):
    destination = cast.make_classroom(teacher, name="6A")
    cast.make_pupil(destination, busy_pupil.name)
    answers = busy_pupil.evidence.count()
    post("move_pupil", busy_pupil.pk, classroom=destination.pk)
    busy_pupil.refresh_from_db()
    assert (busy_pupil.classroom, busy_pupil.name) == (destination, "Torvald Ukjendt (2)")
    assert busy_pupil.evidence.count() == answers
    assert classroom.groups.get().members == [] and not given_to(busy_pupil).exists()
    assert not ClassReport.objects.exists()
    assert {request.classroom for request in ReportRequest.objects.all()} == {classroom, destination}


def test_a_namesake_is_warned_of_a_number_and_loses_it_on_returning(post, client_for, teacher, pupil):
    name, origin, destination = pupil.name, pupil.classroom, cast.make_classroom(teacher)
    cast.make_pupil(destination, name)
    address = reverse("classrooms:move_pupil", args=[pupil.pk])
    assert f"is called {name} (2)." in client_for(teacher).get(address, {"classroom": destination.pk}).text
    for classroom, called in ((destination, f"{name} (2)"), (origin, name)):
        post("move_pupil", pupil.pk, classroom=classroom.pk)
        pupil.refresh_from_db()
        assert pupil.name == called


def test_a_pupil_cannot_be_moved_to_another_teacher_s_class(post, pupil, other_pupil):
    for wanted in (other_pupil.classroom_id, "x", "9" * 30):
        assert post("move_pupil", pupil.pk, classroom=wanted).status_code == 404


def test_a_renamed_pupil_keeps_the_card_and_is_told_from_a_namesake(post, pupil, classmate):
    secret = secret_of(pupil)
    post("pupil", pupil.pk, name="  Åse  Lie ")
    pupil.refresh_from_db()
    assert (pupil.name, secret_of(pupil)) == ("Åse Lie (2)", secret)


@pytest.mark.parametrize(
    ("name", "next_year"),
    [
        ("6B", "7B"),
        ("9. trinn", "10. trinn"),
        ("6B 2026/27", "7B 2027/28"),
        ("Kull 2015", None),
        ("Revene", None),
    ],
)
def test_next_year_s_name_is_suggested(name, next_year):
    assert name_next_year(name) == next_year


def test_a_class_gets_a_new_name_and_a_real_time_zone(post, classroom):
    assert post("settings", classroom.pk, name="7B", time_zone="Mars/Olympus").context["form"].errors
    post("settings", classroom.pk, name="7B", time_zone="Asia/Dhaka")
    classroom.refresh_from_db()
    assert (classroom.name, classroom.time_zone) == ("7B", "Asia/Dhaka")


def test_a_group_takes_only_its_own_class_s_pupils(post, classroom, pupil, other_pupil):
    assert post("new_group", classroom.pk, name="Rev", pupils=[other_pupil.pk]).context["form"].errors
    post("new_group", classroom.pk, name="Rev", pupils=[pupil.pk])
    assert list(Group.objects.get().pupils.all()) == [pupil]


def test_the_members_of_a_deleted_group_keep_their_homework(post, classroom, pupil, classmate):
    group = classroom.groups.create(name="Rev")
    group.pupils.add(pupil)
    assignment = give_homework(classroom, audience=Audience.GROUP, group=group)
    post("delete_group", classroom.pk, group.pk)
    assignment.refresh_from_db()
    assert (assignment.audience, list(assignment.pupils.all())) == (Audience.PUPILS, [pupil])


def test_an_archived_class_lets_no_pupil_in_until_it_is_reopened(post, classroom, pupil, client_for):
    def ways_in():
        typed = {"code": classroom.code, "name": pupil.name, "secret": secret_of(pupil)}
        tries = Client().post("/login/", typed), Client().post("/card/", {"token": card_token(pupil)})
        return [each.wsgi_request.user.is_authenticated for each in tries]

    tablet = client_for(pupil)
    assert "It will be erased on" in post("archive", classroom.pk).text
    assert not tablet.get("/login/").wsgi_request.user.is_authenticated
    assert ways_in() == [False, False]
    post("reopen", classroom.pk)
    assert ways_in() == [True, True]


def days_ago(days):
    return timezone.now() - timedelta(days=days)


def test_an_archived_class_is_erased_when_its_time_is_up(teacher, pupil, other_pupil):
    current = cast.make_classroom(teacher)
    Classroom.objects.filter(pupils=pupil).update(archived_at=days_ago(ARCHIVE_DAYS))
    Classroom.objects.filter(pupils=other_pupil).update(archived_at=days_ago(ARCHIVE_DAYS - 1))
    retention.erase_old_archives()
    assert set(Classroom.objects.all()) == {current, other_pupil.classroom}


def test_only_guests_who_have_stayed_away_are_erased(pupil, guest):
    cast.make_user("guest", "Never came back", created_at=days_ago(31))
    User.objects.update(created_at=days_ago(99))
    User.objects.filter(pk=guest.pk).update(last_seen_at=days_ago(29))
    retention.erase_abandoned_guests()
    assert set(User.objects.exclude(role="teacher")) == {pupil, guest}


def test_expired_sessions_invitations_and_guesses_are_cleared(teacher, pupil, client_for):
    client_for(pupil)
    invitations.invite(teacher)
    guessing.note_wrong_guess([pupil])
    retention.clear_expired_logins()
    assert [model.objects.count() for model in (Session, Invitation, WrongGuesses)] == [1, 1, 1]
    Session.objects.update(expire_date=days_ago(1))
    Invitation.objects.update(expires_at=days_ago(1))
    WrongGuesses.objects.update(last_at=days_ago(1))
    retention.clear_expired_logins()
    assert [model.objects.count() for model in (Session, Invitation, WrongGuesses)] == [0, 0, 0]


def test_the_privacy_page_states_the_times_that_are_kept(client, db):
    page = client.get(reverse("classrooms:privacy")).text
    assert f"{ARCHIVE_DAYS} days after the class is archived" in page
    assert f"{retention.GUEST_DAYS} days after your last visit" in page
