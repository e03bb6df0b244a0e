import io
import re
import sys
from datetime import timedelta
from smtplib import SMTPException

import pytest
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.logins import guessing, invitations, teachers
from classrooms.models.logins import Invitation
from classrooms.models.people import Classroom, Role, User
from classrooms.views import password_reset
from tests.classrooms.searching import whole_database
from tests.support import cast

pytestmark = pytest.mark.django_db

PASSWORD = "three goats on a bridge"
SIGNUP = {"name": "Nils Vik", "email": "Nils@School.example", "password": PASSWORD}
ACCOUNT = "/teachers/account/"


@pytest.fixture
def kari():
    return teachers.make_teacher("Kari Dahl", "kari@school.example", PASSWORD)


def log_in(password=PASSWORD):
    return Client().post("/teachers/login/", {"email": "KARI@school.example", "password": password})


def who(response):
    return response.wsgi_request.user


def test_the_first_teacher_s_link_lasts_until_there_is_a_real_teacher(client):
    cast.make_user(Role.TEACHER, "Demo", is_demo=True)
    path = invitations.first_teacher_path()
    assert path == invitations.first_teacher_path()
    assert path.split("/")[-2] not in whole_database()
    assert client.get(path)["Referrer-Policy"] == "strict-origin"
    assert who(client.post(path, SIGNUP)).username == "nils@school.example"
    assert invitations.first_teacher_path() is None
    assert Client().get(path).status_code == 404


def test_the_first_teacher_s_link_dies_when_one_comes_another_way(client):
    path = invitations.first_teacher_path()
    cast.make_teacher()
    assert client.post(path, SIGNUP).status_code == 404


def test_open_sign_up_is_a_setting(client, settings):
    assert client.post("/teachers/signup/", SIGNUP).status_code == 404
    settings.GEOGO_OPEN_SIGNUP = True
    assert who(client.post("/teachers/signup/", SIGNUP)).is_teacher


@pytest.mark.parametrize("change", [{"password": "short"}, {"email": "kari@school.example"}, {"name": " "}])
def test_a_refused_sign_up_leaves_the_invitation_unused(client, kari, change):
    path = invitations.path_of(invitations.invite(kari))
    assert list(client.post(path, SIGNUP | change).context["form"].errors) == list(change)
    assert who(client.post(path, SIGNUP)).name == "Nils Vik"


def test_an_invitation_runs_out_and_can_be_withdrawn(client, teacher, other_teacher, client_for):
    old, withdrawn = invitations.invite(teacher), invitations.invite(teacher)
    Invitation.objects.filter(pk=old.pk).update(expires_at=timezone.now() - timedelta(seconds=1))
    address = reverse("classrooms:withdraw_invitation", args=[withdrawn.pk])
    assert client_for(other_teacher).post(address).status_code == 404
    client_for(teacher).post(address)
    assert [client.get(invitations.path_of(each)).status_code for each in (old, withdrawn)] == [404, 404]


def test_the_demo_teacher_invites_nobody(client_for):
    demo = cast.make_user(Role.TEACHER, "Demo", is_demo=True)
    assert client_for(demo).post(reverse("classrooms:invite")).status_code == 409
    assert not Invitation.objects.exists()


def test_new_and_existing_colleagues_become_co_teachers(teacher, other_teacher, classroom, client_for):
    for colleague, fields in ((Client(), SIGNUP), (client_for(other_teacher), {})):
        page = client_for(teacher).post(
            reverse("classrooms:invite_co_teacher", args=[classroom.pk]), follow=True
        )
        [(_, address)] = page.context["invitations"]
        client_for(teacher).post(address)
        colleague.post(address, fields)
    assert {each.name for each in classroom.teachers.all()} == {"Kari Dahl", "Nils Vik", "Liv Moe"}


def test_a_co_teacher_can_be_removed_but_not_the_last(teacher, co_teacher, classroom, client_for):
    way_back = invitations.path_of(invitations.invite(teacher, classroom))
    address = reverse("classrooms:remove_teacher", args=[classroom.pk])
    client_for(teacher).post(address, {"teacher": co_teacher.pk})
    assert client_for(co_teacher).post(way_back).status_code == 404
    assert client_for(teacher).post(address, {"teacher": teacher.pk}).status_code == 409
    assert list(classroom.teachers.all()) == [teacher]


def test_guessing_at_a_teacher_s_password_is_slowed(kari):
    assert who(log_in()) == kari
    assert [log_in("wrong").status_code for _ in range(guessing.FREE_TRIES)] == [200] * guessing.FREE_TRIES
    refused = log_in()
    assert refused.status_code == 429
    assert re.search(r"Wait \d+ seconds", refused.text)


def test_a_mailed_link_sets_a_password_once_and_ends_other_logins(kari, settings, mailoutbox, client_for):
    settings.GEOGO_SENDS_EMAIL = True
    laptop = client_for(kari)
    for email in ("nobody@school.example", kari.username):
        assert Client().post("/teachers/password/", {"email": email}).context["is_sent"]
    [mail] = mailoutbox
    link = re.search(r"http\S+", mail.body)[0]
    assert Client().get(link)["Referrer-Policy"] == "strict-origin"
    assert who(Client().post(link, {"password": "a wholly new one"})) == kari
    assert Client().get(link).status_code == 404
    assert laptop.get(ACCOUNT).status_code == 302
    assert who(log_in("a wholly new one")) == kari


def test_a_mail_that_fails_is_reported_without_logging_the_address(
    kari, client, settings, monkeypatch, caplog
):
    def fail(*arguments):
        raise SMTPException(kari.username)

    settings.GEOGO_SENDS_EMAIL = True
    monkeypatch.setattr(password_reset, "send_mail", fail)
    assert "could not be sent" in client.post("/teachers/password/", {"email": kari.username}).text
    assert kari.username not in caplog.text


def test_without_mail_a_command_gives_the_link(kari, client, mailoutbox):
    assert "reset_password" in client.post("/teachers/password/", {"email": kari.username}).text
    assert mailoutbox == []
    call_command("reset_password", kari.username, stdout=(output := io.StringIO()))
    assert (
        who(client.post(re.search(r"/teachers/\S+", output.getvalue())[0], {"password": "a wholly new one"}))
        == kari
    )


@pytest.mark.parametrize("visitor", [{"REMOTE_ADDR": "192.0.2.7"}, {"HTTP_X_FORWARDED_FOR": "192.0.2.7"}])
def test_the_server_s_folders_are_not_shown_to_other_machines(client, visitor):
    page = client.get("/teachers/password/", **visitor).text
    assert "reset_password" in page and sys.prefix not in page


def test_a_command_invites_a_teacher(client):
    call_command("invite_teacher", stdout=(output := io.StringIO()))
    assert who(client.post(re.search(r"/invitation/\S+", output.getvalue())[0], SIGNUP)).is_teacher


def test_a_teacher_changes_name_and_password_and_stays_logged_in(kari, client_for):
    client = client_for(kari)
    client.post(ACCOUNT, {"rename": "", "name": "Kari Vik"})
    change = {"change": "", "new_password": "a wholly new one"}
    assert client.post(ACCOUNT, change | {"password": "wrong"}).context["password_form"].errors
    assert who(client.post(ACCOUNT, change | {"password": PASSWORD}, follow=True)).name == "Kari Vik"
    assert who(log_in("a wholly new one")) == kari


def test_erasing_an_account_takes_the_classes_that_nobody_else_teaches(kari, other_teacher, client_for):
    cast.make_pupil(cast.make_classroom(kari))
    shared = cast.make_classroom(kari, other_teacher, name="7A")
    client_for(kari).post(ACCOUNT, {"erase": "", "password": "wrong"})
    assert Classroom.objects.count() == 2
    client_for(kari).post(ACCOUNT, {"erase": "", "password": PASSWORD})
    assert (list(Classroom.objects.all()), list(User.objects.all())) == ([shared], [other_teacher])
