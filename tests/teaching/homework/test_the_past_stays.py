"""Changing a group, a homework, a class or a pupil later does not rewrite what happened."""

import re
from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment, end_of, given_to
from classrooms.models.people import Group, User
from teaching.homework.standings import standings_in
from teaching.homework.starting import round_for
from teaching.homework.tasks import count_goal_progress
from tests.support import cast
from tests.support.answers import learn
from tests.support.homework import give_homework
from tests.support.rounds import answer_next, finish


@pytest.fixture
def post(client_for, teacher):
    client = client_for(teacher)
    return lambda route, *args, **fields: client.post(reverse(route, args=args), fields, follow=True)


@pytest.fixture
def group(classroom, pupil):
    made = Group.objects.create(classroom=classroom, name="Blå")
    made.pupils.add(pupil)
    return made


def statuses(homework):
    homework = Assignment.objects.get(pk=homework.pk)
    standings = standings_in(homework.classroom, [homework])[homework.pk]
    return {each.pupil.name.split()[0]: each.status.value for each in standings}


def as_in_the_form(homework, **changes):
    stored = {"countries": homework.countries, "due_on": homework.due_on, "audience": homework.audience}
    return {
        "kind": homework.activity,
        "group": homework.group_id or "",
        **homework.options,
        **stored,
        **changes,
    }


def test_a_new_member_gets_only_open_homework_and_a_leaver_keeps_what_was_begun(
    post, classroom, group, pupil, classmate
):
    old, done, untouched = (
        give_homework(classroom, audience="group", group=group, title=title, due_in_days=days)
        for title, days in (("old", -2), ("done", 3), ("untouched", 3))
    )
    finish(round_for(pupil, done))
    for _ in range(2):
        post("classrooms:group", classroom.pk, group.pk, name="Blå", pupils=[classmate.pk])
        assert statuses(old) == {"Bjørn": "late"}
        assert statuses(done) == {"Bjørn": "done", "Åse": "not-started"}
        assert statuses(untouched) == {"Åse": "not-started"}
    post("homework:edit", classroom.pk, old.pk, **as_in_the_form(old, title="renamed"))
    post("classrooms:delete_group", classroom.pk, group.pk)
    assert statuses(classroom.assignments.get(title="renamed")) == {"Bjørn": "late"}
    assert statuses(done) == {"Bjørn": "done", "Åse": "not-started"}


def test_a_leaver_keeps_a_goal_that_was_reached_before_it_was_given(post, classroom, group, pupil):
    learn(pupil, "NO", ["capital"], days_ago=3)
    goal = give_homework(classroom, "goal", countries=["NO"], audience="group", group=group)
    post("classrooms:group", classroom.pk, group.pk, name="Blå")
    assert statuses(goal) == {"Bjørn": "done"}


def test_narrowing_who_it_is_for_keeps_those_who_have_begun(post, classroom, pupil, classmate):
    third = cast.make_pupil(classroom, "Nora Vik")
    homework = give_homework(classroom)
    finish(round_for(pupil, homework))
    post(
        "homework:edit",
        classroom.pk,
        homework.pk,
        **as_in_the_form(homework, audience="pupils", pupils=third.pk),
    )
    assert statuses(homework) == {"Bjørn": "done", "Nora": "not-started"}


@pytest.mark.parametrize(
    ("activity", "change"),
    [
        ("quiz", {"countries": ["PE", "CL"]}),
        ("quiz", {"asked": "flag"}),
        ("quiz", {"kind": "game", "game": "memory"}),
        ("goal", {"countries": ["PE"]}),
        ("goal", {"facets": ["flag"]}),
    ],
)
def test_the_task_changes_until_someone_begins_and_then_becomes_new_homework(
    post, classroom, pupil, activity, change
):
    def task(homework):
        return Assignment.objects.values_list("activity", "countries", "options").get(pk=homework.pk)

    free, begun = (give_homework(classroom, activity, title=title) for title in ("free", "begun"))
    before = task(begun)
    post("homework:edit", classroom.pk, free.pk, **as_in_the_form(free, **change))
    assert task(free) != before

    answer_next(round_for(pupil, begun))
    wanted = as_in_the_form(begun, title="Ny", **change)
    page = post("homework:edit", classroom.pk, begun.pk, **wanted).text
    assert "Nothing is changed yet." in page and 'value="Ny"' in page
    assert f'formaction="{reverse("homework:new", args=[classroom.pk])}?copy={begun.pk}"' in page
    assert (task(begun), statuses(begun)) == (before, {"Bjørn": "under-way"})

    post("homework:new", classroom.pk, **wanted)
    assert task(classroom.assignments.get(title="Ny")) == task(free)


def test_the_title_and_the_date_of_finished_homework_can_change(post, classroom, pupil):
    homework = give_homework(classroom, due_in_days=-2)
    finish(round_for(pupil, homework))
    post(
        "homework:edit",
        classroom.pk,
        homework.pk,
        **as_in_the_form(homework, title="Ny", due_on=classroom.today()),
    )
    assert classroom.assignments.get(title="Ny").due_on == classroom.today()
    assert statuses(homework) == {"Bjørn": "done"}


def test_no_change_of_time_zone_moves_a_due_date_or_makes_anyone_late(post, classroom, pupil):
    days = [classroom.today() + timedelta(days=offset) for offset in (-5, -1, 0, 1, 5)]
    given = [give_homework(classroom, due_at=end_of(day, classroom)) for day in days]
    before = [statuses(homework) for homework in given]
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/Helsinki", "America/New_York"):
        post("classrooms:settings", classroom.pk, name="6B", time_zone=zone)
        classroom.refresh_from_db()
        stored = list(classroom.assignments.order_by("pk"))
        assert (classroom.time_zone, [each.due_on for each in stored]) == (zone, days)
        assert [statuses(homework) for homework in given] == before
        assert (stored[0].due_at, stored[-1].due_at) == (given[0].due_at, end_of(days[-1], classroom))


def test_moving_asks_first_and_moving_back_restores_everything(
    post, client_for, teacher, classroom, group, pupil
):
    other = cast.make_classroom(teacher, name="6A")
    theirs = give_homework(other)
    ours = [
        give_homework(classroom, audience="pupils", pupils=[pupil]),
        give_homework(classroom, audience="group", group=group),
        give_homework(classroom, due_in_days=-2),
        give_homework(classroom, "goal"),
    ]
    finish(round_for(pupil, ours[0]))
    learn(pupil, "NO", ["capital"])
    count_goal_progress()
    before, offered = [statuses(each) for each in ours], list(given_to(pupil))

    question = client_for(teacher).get(
        reverse("classrooms:move_pupil", args=[pupil.pk]), {"classroom": other.pk}
    )
    assert "Move Bjørn Sæther from 6B to 6A?" in question.text
    assert classroom.pupils.contains(pupil)

    post("classrooms:move_pupil", pupil.pk, classroom=other.pk)
    assert list(given_to(User.objects.get(pk=pupil.pk))) == [theirs]
    assert [statuses(each) for each in ours] == [{}] * 4
    post("classrooms:group", classroom.pk, group.pk, name="Blå")
    assert group.members == []

    post("classrooms:move_pupil", pupil.pk, classroom=classroom.pk)
    assert ([statuses(each) for each in ours], list(given_to(pupil))) == (before, offered)
    assert group.members == [pupil]


@pytest.mark.parametrize("meanwhile", ["nothing", "a pupil finishes", "time passes"])
def test_a_stale_undo_asks_first(post, client_for, teacher, classroom, pupil, meanwhile):
    page = post("homework:quick", classroom.pk, countries="NO,SE").text
    address, name = re.search(r'action="([^"]*/delete/)".*?<button[^>]* name="(\w+)"', page).groups()
    homework = classroom.assignments.get()
    if meanwhile == "a pupil finishes":
        finish(round_for(pupil, homework))
    elif meanwhile == "time passes":
        classroom.assignments.update(created_at=timezone.now() - timedelta(hours=1))

    answer = client_for(teacher).post(address, {name: "1"}, follow=True).text
    assert classroom.assignments.exists() == ("Yes, delete it" in answer) == (meanwhile != "nothing")
    assert ("1 pupil has begun or finished it" in answer) == (meanwhile == "a pupil finishes")


def test_the_migration_writes_down_who_had_what_in_the_first_release(classroom, group, pupil, classmate):
    classroom.pupils.update(created_at=timezone.now() - timedelta(days=30))
    past, of_group = (
        give_homework(classroom, due_in_days=-2),
        give_homework(classroom, audience="group", group=group),
    )
    single = give_homework(classroom, audience="pupils", pupils=[classmate])
    finish(round_for(pupil, of_group))
    group.pupils.set([classmate])
    cast.make_pupil(classroom, "Nora Vik")
    past.pupils.clear()
    of_group.pupils.clear()

    import_module("classrooms.migrations.0004_homework_recipients").write_down_recipients(apps, None)
    assert statuses(past) == {"Bjørn": "late", "Åse": "late"}
    assert statuses(of_group) == {"Bjørn": "done", "Åse": "not-started"}
    assert statuses(single) == {"Åse": "not-started"}
