"""How long a school keeps data, and the warning before anything goes."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms import tasks
from classrooms.models.people import Classroom, User
from classrooms.year import changes
from classrooms.year.retention import WARNING_DAYS
from tests.support import cast


@pytest.fixture
def wait(monkeypatch):
    """Lets days pass, and the worker run."""

    def days_pass(days):
        then = timezone.now() + timedelta(days=days)
        monkeypatch.setattr(timezone, "now", lambda: then)
        tasks.erase_old_archives()

    return days_pass


def keep(office, days, idle=""):
    return office("settings", name="Solvang skole", archive_days=days, idle_days=idle)


def is_kept(pupil):
    return User.objects.filter(pk=pupil.pk).exists()


@pytest.fixture(params=["archived", "taken out"])
def gone(request, classroom, pupil):
    def leave():
        fresh = Classroom.objects.get(pk=classroom.pk)
        changes.archive(fresh) if request.param == "archived" else changes.take_out(fresh, [pupil.pk])

    return leave


def test_the_school_s_time_holds_and_a_warning_comes_first(office, teacher, pupil, gone, wait, client_for):
    keep(office, 60)
    gone()
    for days, is_warned in ((29, False), (2, True), (28, True)):
        wait(days)
        assert (
            "erased" in client_for(teacher).get("/").text.partition("notice warning")[2][:400]
        ) == is_warned
        context = office("classes").context
        assert bool(context["soon_erased"] or context["leavers"]) == is_warned
    assert is_kept(pupil)
    wait(2)
    assert not is_kept(pupil)


def test_a_shorter_time_leaves_the_whole_warning(office, pupil, gone, wait):
    gone()
    wait(80)
    keep(office, 30)
    for _ in range(3):
        wait(WARNING_DAYS / 3 - 0.1)
    assert is_kept(pupil)
    wait(2)
    assert not is_kept(pupil)


def test_so_does_a_shorter_setting_for_the_whole_site(pupil, gone, wait, settings):
    gone()
    wait(80)
    settings.GEOGO_ARCHIVE_DAYS = 30
    wait(0)
    wait(WARNING_DAYS - 1)
    assert is_kept(pupil)
    wait(3)
    assert not is_kept(pupil)


def test_a_longer_time_saves_what_was_about_to_go(office, pupil, gone, wait):
    keep(office, 40)
    gone()
    wait(39)
    keep(office, 400)
    wait(300)
    assert is_kept(pupil)


def test_a_time_outside_the_limits_is_refused(office, school):
    assert set(keep(office, 29, idle=60).context["form"].errors) == {"archive_days", "idle_days"}


def test_a_class_that_nobody_visits_is_archived_and_stays_open_once_reopened(
    office, classroom, teacher, school, wait
):
    keep(office, 180, idle=150)
    visited = cast.make_pupil(cast.make_classroom(teacher, name="7A", school=school))
    wait(100)
    visited.note_visit()
    wait(51)
    assert Classroom.objects.exclude(archived_at=None).get() == classroom
    changes.reopen(classroom)
    wait(1)
    assert not Classroom.objects.exclude(archived_at=None).exists()


def test_one_e_mail_warns_the_teacher_and_the_administrator(
    admin, teacher, classroom, pupil, wait, settings, mailoutbox
):
    settings.GEOGO_SENDS_EMAIL = True
    changes.archive(classroom)
    for days in (149, 2, 1):
        wait(days)
    (mail,) = mailoutbox
    assert set(mail.to) == {admin.email, teacher.email}
    assert "6B" in mail.body and pupil.name not in mail.body


def test_the_privacy_page_names_the_operator_the_contact_and_the_reader_s_own_time(
    office, pupil, settings, client, client_for
):
    settings.GEOGO_OPERATOR, settings.GEOGO_CONTACT = "<b>Eksempel</b> kommune", "personvern@school.example"
    settings.GEOGO_ARCHIVE_DAYS = 200
    keep(office, 45)
    public, own = (each.get(reverse("classrooms:privacy")).text for each in (client, client_for(pupil)))
    assert "&lt;b&gt;Eksempel" in public and "mailto:personvern" in public
    assert "at most 200 days" in public and "at most 45 days" in own
