from datetime import UTC, date, datetime, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment, end_of, given_to
from classrooms.models.evidence import Evidence
from classrooms.models.people import Group
from geography.sets import NAMED_SETS
from teaching.homework import giving
from teaching.homework.starting import round_for
from tests.support.homework import give_homework
from tests.support.rounds import finish


@pytest.fixture
def send(client_for, teacher, classroom):
    def post(name="new", *args, **changes):
        usual = {
            "kind": "quiz",
            "shown": "flag",
            "asked": "country",
            "form": "typed",
            "length": "10",
            "game": "geogo",
            "facets": ["flag", "map"],
            "countries": ["SE", "NO"],
            "audience": "class",
            "due_on": classroom.today() + timedelta(days=3),
        }
        address = reverse(f"homework:{name}", args=[classroom.pk, *args])
        return client_for(teacher).post(address, usual | changes, follow=True)

    return post


@pytest.mark.parametrize(
    ("changes", "activity", "countries", "options"),
    [
        ({}, "quiz", ["NO", "SE"], {"shown": "flag", "asked": "country", "form": "typed", "length": 10}),
        ({"kind": "goal", "asked": "flag"}, "goal", ["NO", "SE"], {"facets": ["flag", "map"]}),
        ({"kind": "game", "game": "memory"}, "memory", ["NO", "SE"], {}),
        ({"kind": "game", "game": "geit"}, "geit", [], {}),
    ],
)
def test_each_kind_keeps_only_its_own_choices(send, changes, activity, countries, options):
    assert "The homework is given" in send(**changes).text
    given = Assignment.objects.get()
    assert (given.activity, given.countries, given.options) == (activity, countries, options)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"countries": []}, "at least one place"),
        ({"countries": ["NO", "ZZ"]}, "not on our map"),
        ({"kind": "game", "countries": ["NO"]}, "at least two places"),
        ({"kind": "game", "game": ""}, "Choose a game"),
        ({"kind": "goal", "facets": []}, "at least one thing"),
        ({"kind": "goal", "facets": ["capital"], "countries": ["IL"]}, "Disputed capitals"),
        ({"asked": "flag"}, "cannot be the same thing"),
        ({"audience": "pupils"}, "at least one pupil"),
        ({"due_on": "2020-01-01"}, "That day has passed"),
        ({"due_on": "9999-12-31"}, "within a year"),
        ({"due_on": "soon"}, "valid date"),
    ],
)
def test_a_mistake_is_named_and_nothing_typed_is_lost(send, changes, cause):
    page = send(title="Til fredag", **changes).text
    assert cause in page
    assert 'value="Til fredag"' in page
    assert not Assignment.objects.exists()


def test_pupils_and_groups_of_another_class_cannot_be_chosen(send, classroom, other_pupil):
    Group.objects.create(classroom=classroom, name="Blå")
    theirs = Group.objects.create(classroom=other_pupil.classroom, name="Rød")
    send(audience="pupils", pupils=[other_pupil.pk])
    send(audience="group", group=theirs.pk)
    assert not Assignment.objects.exists()


def test_homework_reaches_a_group_or_single_pupils_and_nobody_else(send, classroom, pupil, classmate):
    group = Group.objects.create(classroom=classroom, name="Blå")
    group.pupils.add(pupil)
    send(title="group", audience="group", group=group.pk, pupils=[classmate.pk])
    send(title="single", audience="pupils", group=group.pk, pupils=[classmate.pk])
    send(title="all")
    assert [each.title for each in given_to(pupil)] == ["group", "all"]
    assert [each.title for each in given_to(classmate)] == ["single", "all"]


def test_a_day_ends_at_midnight_where_the_class_is(send, classroom):
    classroom.time_zone = "Pacific/Auckland"
    classroom.save()
    assert end_of(date(2027, 1, 10), classroom) == datetime(2027, 1, 10, 10, 59, 59, tzinfo=UTC)
    assert end_of(date(2027, 7, 10), classroom) == datetime(2027, 7, 10, 11, 59, 59, tzinfo=UTC)
    assert "Due today" in send(due_on=classroom.today()).text
    assert Assignment.objects.get().due_at == end_of(classroom.today(), classroom)


@pytest.mark.parametrize(
    ("countries", "title"),
    [
        (["NO"], "Norway"),
        (["SE", "NO", "DK"], "Denmark, Norway and Sweden"),
        (["SE", "NO", "DK", "PE", "TD"], "Chad, Denmark and 3 more"),
        (NAMED_SETS["nordic"].codes, "The Nordic countries"),
    ],
)
def test_homework_without_a_title_is_named_after_its_countries(send, countries, title):
    send(countries=countries)
    assert Assignment.objects.get().title == title


def test_one_click_gives_the_class_a_quiz_and_a_double_click_gives_one(send, classroom, pupil):
    send("quick", countries="BD,ID", facets="capital")
    page = send("quick", countries="id, bd", facets="capital").text
    (given,) = given_to(pupil)
    assert (given.title, given.options["asked"]) == ("Bangladesh and Indonesia", "capital")
    assert given.due_on == classroom.today() + timedelta(days=7)
    assert "Undo" in page
    assert reverse("homework:edit", args=[classroom.pk, given.pk]) in page


def test_one_click_can_be_for_one_pupil_of_the_class(send, pupil, classmate, other_pupil):
    assert send("quick", countries="BD", pupil=other_pupil.pk).status_code == 404
    send("quick", countries="BD", pupil=pupil.pk)
    assert (given_to(pupil).count(), given_to(classmate).count()) == (1, 0)


@pytest.mark.parametrize(("countries", "cause"), [("", "at least one place"), ("BD,ZZ", "ZZ")])
def test_one_click_with_no_usable_countries_says_so(send, countries, cause):
    assert cause in send("quick", countries=countries).text
    assert not Assignment.objects.exists()


def test_an_archived_class_and_a_full_list_get_no_more(send, classroom, monkeypatch):
    monkeypatch.setattr(giving, "MAX_PER_CLASS", 1)
    send(title="one")
    assert "Delete some old ones" in send(title="two").text
    classroom.archived_at = timezone.now()
    classroom.save()
    assert "is archived" in send("quick", countries="NO").text
    assert Assignment.objects.count() == 1


def test_deleting_asks_first_and_keeps_the_answers(send, client_for, teacher, classroom, pupil):
    homework = give_homework(classroom)
    finish(round_for(pupil, homework))
    question = client_for(teacher).get(reverse("homework:delete", args=[classroom.pk, homework.pk]))
    assert "Delete “Naboland”?" in question.text
    assert "No homework yet" in send("delete", homework.pk).text
    assert Evidence.objects.filter(pupil=pupil).count() == 2


@pytest.mark.parametrize("name", ["detail", "edit", "delete"])
def test_another_class_s_homework_is_not_found(client_for, classroom, other_teacher, other_pupil, name):
    homework = give_homework(classroom)
    for classroom_id in (classroom.pk, other_pupil.classroom_id):
        address = reverse(f"homework:{name}", args=[classroom_id, homework.pk])
        assert client_for(other_teacher).post(address).status_code == 404
