from datetime import date, timedelta
from functools import reduce

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.evidence import Attempt
from geography.sets import NAMED_SETS
from learning import evidence
from learning.mastery import Level, facts_in, facts_of
from learning.progress import progress_of
from quizzes.models.practice import PracticeSchedule
from quizzes.models.rounds import Round
from quizzes.practice import due_count, start_practice
from quizzes.practice.memory import Review, Trace
from quizzes.practice.plan import FEWEST_NEW, LENGTH
from quizzes.practice.schedule import memories_of
from tests.support.answers import answer, mix_up
from tests.support.rounds import answer_next, finish, waiting
from web.refusal import Refusal

DAY = date(2026, 3, 2)
NORDIC = NAMED_SETS["nordic"].codes
AFRICA = NAMED_SETS["africa"].codes


def memory_after(reviews):
    return reduce(Trace.after, reviews, Trace()).memory()


def facts_asked(round_):
    return [facts_in(q.countries[0], q.shown, q.asked)[0] for q in waiting(round_)]


def test_the_gaps_grow_while_a_fact_is_remembered():
    reviews, day, gaps = [], DAY, []
    for _ in range(4):
        reviews.append(Review(day, "choice", correct=True, helped=False))
        due = memory_after(reviews).due
        gaps.append((due - day).days)
        day = due
    assert gaps[0] == 2
    assert gaps == sorted(set(gaps))
    assert gaps[-1] > 21


def test_cramming_and_help_do_not_push_a_fact_away():
    right = Review(DAY, "typed", correct=True, helped=False)
    assert memory_after([right] * 10).due == memory_after([right]).due
    assert memory_after([right._replace(helped=True)]) is None


def test_a_miss_is_due_at_once_and_tomorrow_when_it_has_been_put_right():
    miss = Review(DAY, "choice", correct=False, helped=False)
    assert memory_after([miss]).due == DAY
    assert memory_after([miss, Review(DAY, "placement", correct=True, helped=False)]).due == DAY
    assert memory_after([miss, Review(DAY, "choice", correct=True, helped=True)]).due == DAY + timedelta(1)


def test_one_button_starts_a_visitor_near_home_and_resumes(db, client):
    first = client.post(reverse("quizzes:practice"))
    answer_next(round_ := Round.objects.get())

    assert client.post(reverse("quizzes:practice")).url == first.url == round_.get_absolute_url()
    codes = [step["question"]["countries"][0] for step in round_.run]
    assert sorted(codes) == sorted(NORDIC * 2)
    assert Attempt.objects.get().activity == "practice"


def test_yesterdays_untouched_practice_gives_way_to_todays(pupil):
    old = start_practice(pupil)
    Round.objects.update(started_at=timezone.now() - timedelta(days=1))
    assert list(Round.objects.filter(pk=start_practice(pupil).pk)) == list(Round.objects.all()) != [old]


def test_yesterdays_begun_practice_is_kept_beside_todays_and_a_goal_is_carried_on(pupil):
    answer_next(daily := start_practice(pupil))
    answer_next(goal := start_practice(pupil, NORDIC))
    Round.objects.update(started_at=timezone.now() - timedelta(days=1))

    today = start_practice(pupil)

    assert start_practice(pupil, NORDIC) == goal
    assert start_practice(pupil) == today
    assert list(Round.objects.order_by("id")) == [daily, goal, today]


def test_a_schedule_stored_under_older_rules_is_worked_out_anew(pupil):
    row = answer(pupil, "PE")
    facts = {"capital": {"due": pupil.today().isoformat(), "missed": False, "streak": 1}}
    PracticeSchedule.objects.create(
        user=pupil, countries={"PE": {"fingerprint": f"1:{row.pk}", "facts": facts}}
    )
    assert memories_of(pupil)["PE", "capital"].due >= pupil.today() + timedelta(2)


def test_due_facts_are_mixed_with_a_few_new_ones(pupil):
    due = {(code, "flag") for code in AFRICA[:30]}
    for code, facet in due:
        answer(pupil, code, facet, days_ago=9)
    answer(pupil, "PE", "flag")
    assert due_count(pupil) == 30

    round_ = start_practice(pupil)
    facts = set(facts_asked(round_))

    assert (len(facts), len(facts - due)) == (LENGTH, FEWEST_NEW)
    assert ("PE", "flag") not in facts
    finish(round_)
    assert due_count(pupil) == 30 - (LENGTH - FEWEST_NEW)


def test_a_mistake_in_geogo_comes_up_next_though_later_answers_were_read_before_the_game_ended(pupil):
    for code in AFRICA[:20]:
        answer(pupil, code, days_ago=9)
    evidence.seal("table:1")
    mix_up(pupil, "BD", "JP", "flag", form="placement", source="table:1")
    answer(pupil, "BD", "capital")
    assert due_count(pupil) == 20

    evidence.unseal("table:1")

    assert due_count(pupil) == 21
    round_ = start_practice(pupil)
    assert facts_asked(round_)[0] == ("BD", "flag")
    assert "JP" in waiting(round_)[0].options


def test_an_answer_that_the_teacher_accepts_afterwards_is_no_longer_a_mistake(pupil):
    wrong = answer(pupil, "PE", form="typed", correct=False, source="live:1")
    assert due_count(pupil) == 1
    answer(pupil, "PE", form="typed", source="live:1", overrules=wrong)
    assert due_count(pupil) == 0


def test_the_stored_schedule_is_what_the_evidence_gives_afresh(pupil):
    for misses in (3, 0, 5):
        finish(start_practice(pupil), misses=misses)
        due_count(pupil)
    kept = memories_of(pupil)
    PracticeSchedule.objects.all().delete()
    assert memories_of(pupil) == kept != {}


@pytest.mark.parametrize(("facet", "hardest"), [("capital", "typed"), ("flag", "typed"), ("map", "map")])
def test_the_form_gets_harder_as_a_fact_gets_firmer_and_easier_after_a_miss(
    pupil, facet, hardest, monkeypatch
):
    def first_form(misses=0):
        return finish(start_practice(pupil, ["PE", "CL", "AR", "BO"], facets=[facet]), misses=misses)[0].form

    monkeypatch.setattr("quizzes.answering.adjust_challenge", lambda *_: None)
    forms = [first_form(), first_form(), first_form(misses=1), first_form()]
    assert forms == ["choice", "choice", hardest, "choice"]


@pytest.mark.parametrize(
    "codes", [NORDIC, ("PE",), ("SG",), ("BD", "ID"), ("TO", "TV", "WS"), ("MX", "IL", "SG", "CY", "TD")]
)
def test_a_goal_is_reached_in_three_rounds_without_a_miss(pupil, classroom, codes):
    goal = Assignment.objects.create(classroom=classroom, title="Mål", activity="goal", due_at=timezone.now())
    for seed in range(3):
        asked = finish(start_practice(pupil, codes, assignment=goal, seed=seed))
        assert len(asked) <= LENGTH
        assert len(codes) < 5 or {question.countries[0] for question in asked} == set(codes)
    assert progress_of(pupil).count(facts_of(codes)) == {Level.KNOWN: len(facts_of(codes))}
    assert goal.attempts.exclude(finished_at=None).count() == 3


def test_disputed_capitals_alone_are_nothing_to_practise(pupil):
    with pytest.raises(Refusal):
        start_practice(pupil, ["IL", "PS"], facets=["capital"])
