"""A substitute's day, the class's owner, and a teacher's new address. tests/access has what each may open."""

import re
from datetime import timedelta
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms import tasks
from classrooms.logins import password_reset, substitutes, teachers
from classrooms.logins.cards import secret_of
from classrooms.models.lessons import Lesson
from classrooms.models.logins import Substitute
from classrooms.models.people import Role, User
from classrooms.year import changes
from games.models import Table
from teaching.lessons.steps import step_of
from tests.support import cast, lessons

PASSWORD = "seven green bottles"


@pytest.fixture
def link(teacher, classroom):
    return substitutes.path_of(substitutes.invite(teacher, classroom, classroom.today()))


@pytest.fixture
def at_desk(link):
    client = Client()
    client.post(link)
    return client


def test_the_link_runs_a_lesson_and_shows_the_cards_on_two_devices(
    link, at_desk, classroom, pupil, classmate
):
    at_desk.post(reverse("lesson:class", args=[classroom.pk]))
    lesson = Lesson.objects.running().get()
    lessons.attend(lesson, [pupil, classmate])
    lessons.seat(lesson)
    lessons.teach(lesson, "deal")
    wall = Client()
    wall.post(link)
    assert wall.get(reverse("lesson:projector", args=[lesson.key])).status_code == 200
    assert wall.get(Table.objects.get().get_absolute_url()).status_code == 200
    assert secret_of(pupil) in at_desk.get(reverse("classrooms:cards", args=[classroom.pk])).text


def test_no_link_or_form_on_her_pages_leads_to_a_refusal(at_desk, classroom, pupil):
    ended = lessons.start_lesson(classroom, [pupil])
    lessons.teach(ended, "end")
    classroom.prepared_lessons.create(title="Uke 3", steps=[step_of("study", countries="nordic")])
    desk, cards = (reverse(name, args=[classroom.pk]) for name in ("lesson:class", "classrooms:cards"))
    pages = [at_desk.get(path).text for path in (desk, cards, reverse("lesson:summary", args=[ended.key]))]
    lessons.start_lesson(classroom, [pupil])
    pages += [at_desk.get(path).text for path in (desk, reverse("atlas:country", args=["NO"]))]
    found = {
        each for page in pages for each in re.findall(r'<(a|form) [^>]*(?:href|action)="(/[^"#]*)', page)
    }
    tried = {(tag, path) for tag, path in found if path != reverse("classrooms:logout")}
    replies = {path: (at_desk.get if tag == "a" else at_desk.post)(unescape(path)) for tag, path in tried}
    assert [path for path, reply in replies.items() if reply.status_code in (403, 404)] == []


def test_a_look_at_the_link_logs_nobody_in_or_out(link, teacher, client_for):
    assert client_for(teacher).get(link).wsgi_request.user == teacher
    assert not Client().get(link).wsgi_request.user.is_authenticated


def test_a_link_for_a_later_day_says_when(teacher, classroom, client):
    later = substitutes.invite(teacher, classroom, classroom.today() + timedelta(days=2))
    page = client.post(substitutes.path_of(later))
    assert "Open it again then" in page.text and not page.wsgi_request.user.is_authenticated


@pytest.mark.parametrize("days", [-1, substitutes.MOST_DAYS_AHEAD + 1])
def test_a_day_outside_the_limits_is_refused(teacher, classroom, client_for, days):
    day = classroom.today() + timedelta(days=days)
    page = client_for(teacher).post(reverse("classrooms:substitutes", args=[classroom.pk]), {"day": day})
    assert "Choose today" in page.text and not Substitute.objects.exists()


def test_a_second_press_gives_the_same_link(link, teacher, classroom):
    assert substitutes.path_of(substitutes.invite(teacher, classroom, classroom.today())) == link


@pytest.mark.parametrize("ending", ["midnight", "withdrawn", "archived"])
def test_when_it_ends_she_is_out_and_the_lesson_is_kept(link, at_desk, classroom, pupil, ending):
    desk = reverse("lesson:class", args=[classroom.pk])
    at_desk.post(desk)
    if ending == "midnight":
        Substitute.objects.update(ends_at=timezone.now())
    else:
        (changes.archive if ending == "archived" else substitutes.withdraw_all)(classroom)
    assert at_desk.get(desk).status_code in (302, 404)
    assert "day is over" in Client().get(link).text
    tasks.clear_expired_logins()
    assert not User.objects.filter(role=Role.SUBSTITUTE).exists() and classroom.lessons.exists()


def test_earlier_days_lessons_are_not_hers(at_desk, classroom):
    old = cast.make_past_lesson(classroom)
    assert at_desk.get(reverse("lesson:summary", args=[old.key])).status_code == 404


def test_a_co_teacher_cannot_remove_the_owner_who_can_leave_by_herself(
    teacher, co_teacher, classroom, client_for
):
    removal = (reverse("classrooms:remove_teacher", args=[classroom.pk]), {"teacher": teacher.pk})
    assert "owner cannot be removed" in client_for(co_teacher).post(*removal).text
    assert classroom.owner == teacher
    client_for(teacher).post(*removal)
    assert classroom.owner == co_teacher


def test_a_teacher_changes_her_address_with_her_password(teacher, other_teacher, client_for):
    teachers.set_password(teacher, PASSWORD)
    client, old_reset = client_for(teacher), password_reset.reset_path(teacher)

    def change(email, password=PASSWORD):
        fields = {"change_email": "", "email": email, "password": password}
        return client.post(reverse("classrooms:account"), fields, follow=True).text

    assert "password is not right" in change("new@school.example", "a guess")
    assert "Another account has" in change(other_teacher.email.upper())
    assert "address is changed" in change("New@School.example")
    assert teachers.teacher_with_password("new@school.example", PASSWORD) == teacher
    assert Client().get(old_reset).status_code == 404
