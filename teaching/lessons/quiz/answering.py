"""Joining a live quiz, and answering in it."""

from collections import Counter
from dataclasses import asdict
from random import Random

from django.utils.translation import gettext as _

from classrooms.models.people import User
from learning import evidence
from quizzes.answering import judge_or_refuse
from quizzes.marks import evidence_of
from quizzes.models.live import Contestant, LiveAnswer, LiveQuiz, Phase
from quizzes.questions import Question, in_words
from teaching.lessons.quiz import clock, pacing, scoring
from web.live import news
from web.refusal import Refusal


def join(quiz_id: int, pupil: User) -> None:
    """At any time before the end. In teams, the smallest gets the newcomer."""
    with pacing.locked(quiz_id) as quiz:
        if quiz.phase != Phase.OVER:
            _enter(quiz, pupil)


def question_for(quiz: LiveQuiz, text_only: bool) -> Question:
    """The class's question or, for a pupil who cannot use pictures, the same one in words."""
    same_each_time = Random(f"{quiz.lesson.key} {quiz.pk} {quiz.number}")
    return in_words(quiz.question, same_each_time) if text_only else quiz.question


def answer(quiz_id: int, pupil: User, number: int, given: object, text_only: bool) -> None:
    """Store a pupil's first answer to this question, with its evidence. Later ones change nothing.

    `text_only` is as the page showed it: the pupil may have switched while the answer was on its way.
    """
    with pacing.locked(quiz_id) as quiz:
        if quiz.answers.filter(number=number, pupil=pupil).exists():
            return
        has_extra_time = pupil.pk in clock.with_extra_time(quiz)
        if (quiz.number, quiz.phase) != (number, Phase.ASKING) or clock.is_too_late(quiz, has_extra_time):
            raise Refusal(_("Your answer came too late. It does not count as wrong."), "too_late")
        if quiz.paused_at:
            raise Refusal(_("The teacher has paused the quiz."), "paused")
        _enter(quiz, pupil)
        question = question_for(quiz, text_only)
        judgement = judge_or_refuse(question, given)
        time_used = clock.seconds_used(quiz) / clock.seconds_allowed(quiz, has_extra_time)
        worth = scoring.worth(time_used if quiz.speed_points else None)
        LiveAnswer.objects.create(
            quiz=quiz,
            pupil=pupil,
            number=number,
            text_only=text_only,
            given=given,
            marks=[asdict(mark) for mark in judgement.marks],
            explanation=judgement.explanation,
            correct=judgement.correct,
            worth=worth,
            points=worth * sum(mark.correct for mark in judgement.marks) // len(judgement.marks),
        )
        evidence.record(
            [
                evidence_of(pupil, question, mark, source=quiz.source, step=str(number))
                for mark in judgement.marks
            ]
        )
        news.announce(quiz.lesson.group)
        pacing.close_if_done(quiz)


def _enter(quiz: LiveQuiz, pupil: User) -> None:
    if quiz.contestants.filter(pupil=pupil).exists():
        return
    sizes = Counter(quiz.contestants.values_list("team", flat=True))
    evidence.begin_attempt([pupil], quiz.source, "live-quiz")
    news.announce(quiz.lesson.group)
    Contestant.objects.create(
        quiz=quiz,
        pupil=pupil,
        team=min(range(quiz.team_count), key=sizes.__getitem__, default=None),
        first_number=quiz.revealed_count,
    )
