from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import given_to
from classrooms.models.people import Group
from classrooms.rosters.enrolment import add_pupils
from classrooms.year.changes import move_pupil
from games.models import Table
from learning.mastery import Level
from learning.progress import progress_of
from quizzes.models.rounds import Round
from teaching.homework.standings import Status, standings_in, standings_of
from teaching.homework.starting import round_for
from teaching.homework.tasks import count_goal_progress
from tests.support import cast
from tests.support.answers import answer, learn
from tests.support.homework import give_homework
from tests.support.rounds import finish
from tests.support.tables import play_on


def standing(pupil, homework):
    """As the teacher sees it, which must be as the pupil sees it."""
    pupil.refresh_from_db()
    (found,) = [
        each for each in standings_in(homework.classroom, [homework])[homework.pk] if each.pupil == pupil
    ]
    assert found in standings_of(pupil)
    return found


def tap(client, homework):
    return client.post(reverse("homework:start", args=[homework.pk]))


def test_a_quiz_goes_from_not_started_to_done_and_a_second_tap_resumes(client_for, classroom, pupil):
    homework, client = give_homework(classroom), client_for(pupil)
    assert standing(pupil, homework).status == Status.NOT_STARTED
    assert tap(client, homework).url == tap(client, homework).url == Round.objects.get().get_absolute_url()
    assert standing(pupil, homework).status == Status.UNDER_WAY
    finish(Round.objects.get())
    tap(client, homework)
    assert standing(pupil, homework).status == Status.DONE


@pytest.mark.parametrize("game", ["geogo", "memory", "geit"])
def test_a_game_is_resumed_until_it_is_played_to_the_end(client_for, classroom, pupil, game):
    homework, client = give_homework(classroom, game), client_for(pupil)
    assert tap(client, homework).url == tap(client, homework).url == Table.objects.get().get_absolute_url()
    assert set(homework.countries) <= set(Table.objects.get().options.get("countries", ()))
    assert standing(pupil, homework).status == Status.UNDER_WAY
    play_on(Table.objects.get())
    assert standing(pupil, homework).status == Status.DONE


def test_late_homework_can_still_be_done_and_the_teacher_is_told(client_for, teacher, classroom, pupil):
    homework = give_homework(classroom, given_days_ago=5, due_in_days=-2)
    assert standing(pupil, homework).status == Status.LATE
    finish(round_for(pupil, homework))
    page = client_for(teacher).get(homework.get_absolute_url()).text
    assert "after the due date" in page
    assert "2 of 2 right at the first try" in page


def test_a_newcomer_is_not_late_with_what_was_due_before(classroom):
    homework = give_homework(classroom, given_days_ago=5, due_in_days=-2)
    current = give_homework(classroom)
    (newcomer,) = add_pupils(classroom, ["Nora Vik"])
    assert list(given_to(newcomer)) == [current]
    assert standings_in(classroom, [homework])[homework.pk] == []


def test_a_pupil_who_is_moved_in_is_not_late_with_what_was_due_before(classroom, other_pupil):
    other_pupil.created_at -= timedelta(days=100)
    other_pupil.save()
    past, current = give_homework(classroom, given_days_ago=5, due_in_days=-2), give_homework(classroom)
    move_pupil(other_pupil, classroom)
    assert list(given_to(other_pupil)) == [current]
    assert standings_in(classroom, [past])[past.pk] == []
    assert standing(other_pupil, current).status == Status.NOT_STARTED


def test_a_pupil_who_is_moved_out_and_back_keeps_what_was_done(classroom, pupil, other_pupil):
    homework = give_homework(classroom)
    finish(round_for(pupil, homework))
    homework.due_at = timezone.now()
    homework.save()
    move_pupil(pupil, other_pupil.classroom)
    move_pupil(pupil, classroom)
    assert [each.status for each in standings_in(classroom, [homework])[homework.pk]] == [Status.DONE]


def test_only_those_who_have_the_homework_can_start_it(client_for, classroom, pupil, classmate, other_pupil):
    homework = give_homework(classroom, audience="pupils", pupils=[pupil])
    answers = [tap(client_for(each), homework).status_code for each in (pupil, classmate, other_pupil)]
    assert answers == [302, 404, 404]


def test_a_deleted_group_s_homework_does_not_go_to_everyone(client_for, teacher, classroom, pupil):
    group = Group.objects.create(classroom=classroom, name="Blå")
    homework = give_homework(classroom, audience="group", group=group)
    group.delete()
    assert not given_to(pupil).exists()
    assert "No pupil has this homework" in client_for(teacher).get(homework.get_absolute_url()).text


@pytest.mark.parametrize("countries", [["AU", "NZ"], ["NO", "SE", "DK", "FI", "IS"]])
def test_practising_a_goal_reaches_it_within_three_right_rounds(client_for, classroom, pupil, countries):
    goal = give_homework(
        classroom, "goal", countries=countries, options={"facets": ["capital", "flag", "map"]}
    )
    for _ in range(3):
        assert standing(pupil, goal).status != Status.DONE
        finish(round_for(pupil, goal))
        client_for(pupil).get("/")
    assert standing(pupil, goal).status == Status.DONE


def test_each_round_of_a_goal_ends_on_how_far_it_has_come(classroom, pupil, client_for):
    goal, pages = give_homework(classroom, "goal"), []
    for _ in range(3):
        round_ = round_for(pupil, goal)
        finish(round_)
        pages.append(client_for(pupil).get(round_.get_absolute_url()).text)
    assert "Naboland:</strong> Under way" in pages[0] and "This homework is done" not in pages[0]
    assert "This homework is done" in pages[-1]


def test_a_goal_counts_what_is_learnt_anywhere_and_only_its_own_facts(classroom, pupil):
    goal = give_homework(classroom, "goal")
    learn(pupil, "NO", ["flag"])
    count_goal_progress()
    assert standing(pupil, goal).status == Status.NOT_STARTED
    learn(pupil, "NO", ["capital"])
    count_goal_progress()
    now = standing(pupil, goal)
    assert (now.status, now.facts_reached, now.facts_wanted) == (Status.UNDER_WAY, 1, 2)


def test_a_goal_stays_done_when_facts_fade_even_if_nobody_counted_in_time(classroom, pupil):
    goal = give_homework(classroom, "goal", given_days_ago=60, due_in_days=-1)
    for code in goal.countries:
        learn(pupil, code, ["capital"], days_ago=50)
    answer(pupil, "SE", correct=False)
    count_goal_progress()
    assert progress_of(pupil).of_fact("NO", "capital") < Level.KNOWN
    reached = standing(pupil, goal)
    assert (reached.status, reached.done_late) == (Status.DONE, False)
    assert abs(timezone.now() - timedelta(days=50) - reached.done_at) < timedelta(hours=1)


@pytest.mark.parametrize(("days_ago", "status"), [(3, Status.DONE), (60, Status.NOT_STARTED)])
def test_what_was_learnt_before_a_goal_counts_unless_it_has_faded(classroom, pupil, days_ago, status):
    for code in ("NO", "SE"):
        learn(pupil, code, ["capital"], days_ago=days_ago)
    assert standing(pupil, give_homework(classroom, "goal")).status == status


def test_the_teacher_s_pages_take_as_many_queries_for_a_large_class(client_for, teacher, classroom):
    client = client_for(teacher)
    client.get("/")

    def queries_after_adding(count):
        pupils = [cast.make_pupil(classroom, f"Elev {number}") for number in range(count)]
        for number in range(count):
            group = Group.objects.create(classroom=classroom, name="Blå")
            group.pupils.set(pupils)
            give_homework(classroom, "goal", audience="group", group=group, due_in_days=number)
            quiz = give_homework(classroom, audience="pupils", pupils=pupils)
            finish(round_for(pupils[number], quiz))
        with CaptureQueriesContext(connection) as queries:
            assert client.get(reverse("homework:list", args=[classroom.pk])).status_code == 200
            assert client.get(quiz.get_absolute_url()).status_code == 200
        return len(queries)

    assert queries_after_adding(2) == queries_after_adding(10)
