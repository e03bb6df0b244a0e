"""Moves a live quiz from one phase to the next. Repeating any of these calls changes nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone

from classrooms.models.lessons import Lesson
from classrooms.models.people import User
from learning import evidence
from quizzes.models.live import ExtraTime, LiveQuiz, Mode, Phase
from quizzes.questions import Question
from teaching.lessons import attendance
from teaching.lessons.quiz import clock, recording, scoring
from web.live import news


def open_quiz(
    lesson: Lesson,
    questions: Sequence[Question],
    *,
    mode: str = Mode.INDIVIDUALS,
    seconds: int | None = None,
    speed_points: bool = False,
) -> LiveQuiz:
    return LiveQuiz.objects.create(
        lesson=lesson,
        questions=[question.to_json() for question in questions],
        mode=mode,
        team_count=scoring.team_count(len(attendance.present_ids(lesson))) if mode == Mode.TEAMS else 0,
        seconds=seconds,
        speed_points=speed_points and mode != Mode.TOGETHER,
    )


@contextmanager
def locked(quiz_id: int) -> Iterator[LiveQuiz]:
    """The quiz as it is now. Nobody else answers or moves it on until the block ends."""
    with transaction.atomic():
        yield get_object_or_404(LiveQuiz.objects.select_for_update(no_key=True), pk=quiz_id)


def publish(quiz: LiveQuiz) -> None:
    """Save a locked quiz as a new version, and tell every screen."""
    quiz.version += 1
    quiz.save()
    news.announce(quiz.group)
    news.announce(quiz.lesson.group)


def advance(quiz_id: int, number: int, phase: str) -> None:
    """One step on from this question and phase, if the quiz is still there."""
    with locked(quiz_id) as quiz:
        if (quiz.number, quiz.phase) != (number, phase) or quiz.paused_at:
            return
        if phase == Phase.READY:
            _ask(quiz, 0)
        elif phase == Phase.ASKING:
            _reveal(quiz)
        elif phase == Phase.REVEALED and number + 1 < len(quiz.questions):
            _ask(quiz, number + 1)
        else:
            finish(quiz_id)


def finish(quiz_id: int) -> None:
    """End here. Answers that have been given count, and questions that were never asked are dropped."""
    with locked(quiz_id) as quiz:
        if quiz.phase == Phase.ASKING:
            recording.hand_in_drafts(quiz)
        if quiz.phase != Phase.OVER:
            was_asked = quiz.phase != Phase.READY
            quiz.phase, quiz.paused_at = Phase.OVER, None
            quiz.questions = quiz.questions[: quiz.number + 1]
            evidence.finish_attempts(quiz.source, is_effort=was_asked)
            publish(quiz)


def set_paused(quiz_id: int, paused: bool) -> None:
    with locked(quiz_id) as quiz:
        if quiz.phase == Phase.OVER or paused == bool(quiz.paused_at):
            return
        now = timezone.now()
        if quiz.paused_at:
            quiz.asked_at += now - quiz.paused_at
        quiz.paused_at = now if paused else None
        publish(quiz)


def set_extra_time(quiz_id: int, pupil: User, wanted: bool) -> None:
    with locked(quiz_id) as quiz:
        if wanted:
            ExtraTime.objects.get_or_create(pupil=pupil)
        else:
            ExtraTime.objects.filter(pupil=pupil).delete()
        publish(quiz)


def close_if_overdue(quiz: LiveQuiz) -> None:
    """For heartbeats, which cost nothing more while the clock still runs."""
    if clock.is_too_late(quiz, has_extra_time=False):
        with locked(quiz.pk) as current:
            close_if_done(current)


def close_if_done(quiz: LiveQuiz) -> None:
    """Show a locked quiz's answer if nobody can still give theirs. Someone who has dropped may return."""
    if quiz.phase != Phase.ASKING or quiz.paused_at:
        return
    awaited = asked_now(quiz) - set(quiz.class_answers.values_list("pupil", flat=True))
    if clock.is_too_late(quiz, has_extra_time=False):
        awaited &= set() if clock.is_too_late(quiz, has_extra_time=True) else clock.with_extra_time(quiz)
    if not awaited:
        _reveal(quiz)


def asked_now(quiz: LiveQuiz) -> set[int]:
    """Who the question in hand is for. While it is open, that includes those who are on their way in."""
    asked = set(quiz.taking_part.filter(first_number__lte=quiz.number).values_list("pupil", flat=True))
    asked.update(quiz.class_answers.values_list("pupil", flat=True))
    return asked | attendance.present_ids(quiz.lesson) if quiz.phase == Phase.ASKING else asked


def _ask(quiz: LiveQuiz, number: int) -> None:
    quiz.number, quiz.phase, quiz.asked_at = number, Phase.ASKING, timezone.now()
    publish(quiz)


def _reveal(quiz: LiveQuiz) -> None:
    recording.hand_in_drafts(quiz)
    quiz.phase = Phase.REVEALED
    publish(quiz)
