"""What is kept equals what all the answers give afresh, and keeping it costs the same for everyone."""

from collections import defaultdict
from datetime import timedelta
from random import Random

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classrooms.models.assignments import GOAL, Audience, GoalProgress, given_to
from classrooms.models.evidence import Evidence
from classrooms.models.people import Group
from classrooms.year.erasure import erase_pupil
from classrooms.year.recipients import follow_members
from geography.sets import REGION_COUNTRIES
from learning import bookmarks, evidence, mastery
from learning.mastery import Level, Strength
from learning.models import Summary
from learning.progress import current_progress, progress_of
from learning.reports.reading import ANSWER_COLUMNS, answers_of
from learning.summaries import catch_up
from learning.tasks import compute_requested_reports
from quizzes.models.practice import PracticeSchedule
from quizzes.practice.schedule import memories_of
from teaching.homework.tasks import count_goal_progress
from tests.support import cast
from tests.support.answers import answer, learn
from tests.support.homework import give_homework
from tests.support.life import REGION, Life


def all_answers(pupil):
    return list(answers_of([pupil.pk]).values_list(*ANSWER_COLUMNS))


def known(facts, answers, day):
    held = mastery.fold(answers)
    return sum(held.get(fact, Strength()).level(day) == Level.KNOWN for fact in facts)


def count_afresh(goal, answers):
    """Judged when it is given, and after each later answer about its facts."""
    facts = mastery.facts_of(goal.countries, goal.options["facets"])
    about = [each for each in answers if set(facts) & set(mastery.facts_in(*each[:3]))]
    given = mastery.day_of(goal.created_at)
    later = [place for place, each in enumerate(about) if each[-1] >= given]
    days = [given, *(about[place][-1] for place in later)]
    for turn, (day, end) in enumerate(zip(days, [*later, len(about)], strict=True)):
        if (reached := known(facts, about[:end], day)) == len(facts):
            return reached, turn > 0, mastery.moment_of(day)
    return reached, bool(later), None


def schedule_afresh(pupil):
    with transaction.atomic():
        PracticeSchedule.objects.all().delete()
        fresh = memories_of(pupil)
        transaction.set_rollback(True)
    return fresh


@pytest.mark.parametrize("seed", range(4))
def test_what_is_kept_equals_a_fresh_fold_whatever_happens(pupil, classmate, monkeypatch, seed):
    life = Life(pupil, Random(seed), monkeypatch)
    for _ in range(50):
        life.go_on()
        if life.random.random() < 0.5:
            continue
        # These stay reached, whatever is corrected later.
        reached = set(pupil.goal_progress.exclude(reached_at=None).values_list("assignment", flat=True))
        assert catch_up(pupil) == mastery.fold(answers := all_answers(pupil))
        assert current_progress(pupil) == progress_of(pupil)
        assert memories_of(pupil) == schedule_afresh(pupil)
        stored = defaultdict(lambda: (0, False, None))
        for row in pupil.goal_progress.all():
            stored[row.assignment_id] = row.facts_reached, row.started, row.reached_at
        for goal in given_to(pupil).exclude(pk__in=reached):
            assert stored[goal.pk] == count_afresh(goal, answers)
    facts = mastery.facts_of(REGION_COUNTRIES[REGION])
    answers = all_answers(pupil)
    catch_up(pupil)
    if any(known(facts, answers[: end + 1], each[-1]) == len(facts) for end, each in enumerate(answers)):
        assert pupil.stamps.get().region == REGION
    erase_pupil(pupil)
    assert not Summary.objects.exists() and not PracticeSchedule.objects.exists()


def test_an_answer_that_was_committed_after_a_later_one_is_not_missed(pupil):
    slow = answer(pupil, "NO")
    answer(pupil, "SE")
    Evidence.objects.filter(pk=slow.pk).delete()
    assert set(catch_up(pupil)) == {("SE", "capital")}
    slow.save()
    assert set(catch_up(pupil)) == {("SE", "capital"), ("NO", "capital")}


def test_the_home_page_reads_only_new_answers_in_the_same_queries_for_all(
    client_for, classroom, pupil, monkeypatch
):
    read, rows_from = [], bookmarks._rows_from
    monkeypatch.setattr(bookmarks, "_rows_from", lambda *of: read.append(rows_from(*of)) or read[-1])
    client, costs = client_for(pupil), []
    for goals in (1, 24):
        for number in range(goals):
            learn(pupil, "PE")
            give_homework(classroom, GOAL, title=f"Goal {goals} {number}")
        client.get("/")
        answer(pupil, "NO", correct=False)
        for _ in ("after an answer", "again"):
            read.clear()
            with CaptureQueriesContext(connection) as queries:
                client.get("/")
            costs.append((len(queries), max(map(len, read))))
    assert costs[:2] == costs[2:]
    assert [rows for _, rows in costs[:2]] == [2, 1]


@pytest.fixture
def settled(monkeypatch):
    """Serves the reports, sweeps the goals, and lets a minute pass."""

    def settle():
        for work in (compute_requested_reports, count_goal_progress):
            later = timezone.now() + timedelta(minutes=1)
            monkeypatch.setattr("django.utils.timezone.now", lambda later=later: later)
            work()

    return settle


def test_an_idle_sweep_of_goals_is_one_query(db, settled, django_assert_num_queries):
    for _ in range(3):
        pupil = cast.make_pupil(classroom := cast.make_classroom())
        give_homework(classroom, GOAL)
        answer(pupil, "NO")
    settled()
    assert GoalProgress.objects.filter(started=True).count() == 3
    with django_assert_num_queries(1):
        count_goal_progress()


def test_the_sweep_counts_only_those_who_have_answered(classroom, pupil, classmate, settled, monkeypatch):
    give_homework(classroom, GOAL)
    answer(classmate, "NO")
    settled()
    counted = []
    monkeypatch.setattr("teaching.homework.tasks.catch_up", counted.append)
    answer(pupil, "NO")
    settled()
    assert counted == [pupil]


def test_a_sweep_that_runs_out_of_time_goes_on_with_the_next_class(db, settled, monkeypatch):
    monkeypatch.setattr("teaching.homework.tasks._TURN_SECONDS", -1)
    pupils = [cast.make_pupil(cast.make_classroom()) for _ in range(3)]
    for pupil in pupils:
        give_homework(pupil.classroom, GOAL)
        answer(pupil, "NO")
    for turn in range(3):
        # However busy, the first class must wait for the next lap.
        answer(pupils[0], "SE")
        settled()
        assert GoalProgress.objects.filter(started=True).count() == turn + 1
    settled()
    settled()
    assert pupils[0].goal_progress.get().counted_through == pupils[0].evidence.latest("pk").pk


def test_the_sweep_counts_a_game_that_ends_after_later_answers_were_counted(classroom, pupil, settled):
    give_homework(classroom, GOAL)
    evidence.begin_attempt([pupil], "table:1", "geogo")
    evidence.seal("table:1")
    answer(pupil, "NO", correct=False, source="table:1")
    answer(pupil, "PE")
    settled()
    assert not pupil.goal_progress.get().started
    evidence.unseal("table:1")
    settled()
    assert pupil.goal_progress.get().started


def test_the_sweep_counts_a_pupil_who_joins_a_goals_group(classroom, pupil, settled):
    group = Group.objects.create(classroom=classroom, name="Rev")
    give_homework(classroom, GOAL, audience=Audience.GROUP, group=group)
    learn(pupil, "NO")
    settled()
    group.pupils.add(pupil)
    follow_members(classroom)
    settled()
    assert pupil.goal_progress.get().facts_reached == 1
