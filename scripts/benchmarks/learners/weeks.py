"""One pupil's six weeks, through the real questions, retries, schedule and mastery."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from learning import mastery
from learning.mastery import Fact, Strength
from quizzes.challenge import FIRST_LEVEL, next_level
from quizzes.practice.memory import Review, Trace
from quizzes.practice.schedule import memories_from
from quizzes.questions import Judgement, Mark
from quizzes.questions.run import Run
from scripts.benchmarks.learners.plans import Plan
from scripts.benchmarks.learners.pupils import Pupil, Talent

SCHOOL_DAYS = [7 * week + day for week in range(6) for day in range(5)]
_MONDAY = date(2026, 8, 17)
_TESTED_ON = 7 * 7
_A_QUESTION = 15 / 86_400


class Outcome(NamedTuple):
    share_right: float
    answers: int
    # By Geogo's levels on the last day, and what the model would recall a week later that it did not before.
    known: int
    learnt: float


@dataclass
class _Records:
    traces: dict[Fact, Trace] = field(default_factory=dict)
    strengths: dict[Fact, Strength] = field(default_factory=dict)


def six_weeks(talent: Talent, plan: Plan, seed: int) -> Outcome:
    random, records, level = Random(seed), _Records(), FIRST_LEVEL
    pupil = Pupil(talent, Random(seed))
    known_before, first_tries, answers = set(pupil.held), list[bool](), 0
    for day in SCHOOL_DAYS:
        steps = plan(memories_from(records.traces), level, _MONDAY + timedelta(day), random)
        run = _played(Run.of(steps), pupil, records, day, random)
        marks = [mark.correct for _, mark in run.first_tries]
        level = next_level(level, sum(marks) / len(marks))
        first_tries += marks
        answers += len(run.done)
    return Outcome(
        sum(first_tries) / len(first_tries),
        answers,
        sum(mastery.is_known(fact, records.strengths, SCHOOL_DAYS[-1]) for fact in records.strengths),
        sum(pupil.recall(fact, _TESTED_ON) for fact in pupil.held.keys() - known_before),
    )


def _played(run: Run, pupil: Pupil, records: _Records, day: int, random: Random) -> Run:
    while run.waiting:
        step, now = run.waiting[0], day + len(run.done) * _A_QUESTION
        for met in step.meets:
            pupil.meet(met, now)
        question, code = step.question, step.question.countries[0]
        is_right, is_helped = pupil.answer(question, now), run.is_helped(code)
        answer = (code, question.shown, question.asked, question.form, is_right, is_helped, str(day), now)
        mastery.add(records.strengths, answer)
        review = Review(_MONDAY + timedelta(day), question.form, is_right, is_helped)
        for fact in mastery.facts_in(code, question.shown, question.asked):
            records.traces[fact] = records.traces.get(fact, Trace()).after(review)
        run = run.after(None, Judgement((Mark(code, is_right),)), among=(), random=random)
    return run
