"""Answering in a live quiz."""

from random import Random

from django.utils.translation import gettext as _

from classrooms.models.people import User
from quizzes.models.live import LiveQuiz, Phase
from quizzes.questions import Question, in_words
from teaching.lessons.attendance import is_absent
from teaching.lessons.quiz import clock, contestants, pacing, recording, scoring
from web.live import news
from web.refusal import Refusal


def question_for(quiz: LiveQuiz, text_only: bool, number: int | None = None) -> Question:
    """The class's question or, for a pupil who cannot use pictures, the same one in words."""
    number = quiz.number if number is None else number
    question = Question.from_json(quiz.questions[number])
    same_each_time = Random(f"{quiz.lesson.key} {quiz.pk} {number}")
    return in_words(question, same_each_time) if text_only else question


def answer(quiz_id: int, pupil: User, number: int, given: object, text_only: bool) -> None:
    """Store a pupil's first answer to this question, with its evidence. Later ones change nothing.

    `text_only` is as the page showed it: the pupil may have switched while the answer was on its way.
    """
    with pacing.locked(quiz_id) as quiz:
        if quiz.answers.filter(number=number, pupil=pupil).exists():
            return None
        if is_absent(quiz.lesson, pupil):
            raise Refusal(_("You are marked as not here."), "absent")
        if _is_open(quiz, pupil, number):
            return _take(quiz, pupil, given, text_only)
        is_held = _was_asked(quiz, pupil, number) and _hold(
            quiz, pupil, number, given, text_only, is_late=True
        )
        news.announce(quiz.lesson.group)
    if is_held:
        raise Refusal(_("Your answer came late, but it is kept. Your teacher can count it."), "too_late")
    raise Refusal(_("Your answer came too late. It does not count as wrong."), "too_late")


def keep_draft(quiz_id: int, pupil: User, number: int, text: str, text_only: bool) -> None:
    """What is typed so far. It is here before the answer is shown, so it can be trusted afterwards."""
    with pacing.locked(quiz_id) as quiz:
        if not _is_open(quiz, pupil, number) or quiz.answers.filter(number=number, pupil=pupil).exists():
            return
        if question_for(quiz, text_only).form == "typed":
            quiz.held_answers.filter(pupil=pupil, number=number).delete()
            _hold(quiz, pupil, number, text, text_only, is_late=False)


def _is_open(quiz: LiveQuiz, pupil: User, number: int) -> bool:
    has_extra_time = pupil.pk in clock.with_extra_time(quiz)
    return (quiz.number, quiz.phase) == (number, Phase.ASKING) and not clock.is_too_late(quiz, has_extra_time)


def _was_asked(quiz: LiveQuiz, pupil: User, number: int) -> bool:
    had_come = quiz.contestants.filter(pupil=pupil, first_number__lte=number)
    return quiz.has_asked(number) and had_come.exists()


def _take(quiz: LiveQuiz, pupil: User, given: object, text_only: bool) -> None:
    if quiz.paused_at:
        raise Refusal(_("The teacher has paused the quiz."), "paused")
    contestants.enter(quiz, pupil)
    time_used = clock.seconds_used(quiz) / clock.seconds_allowed(
        quiz, pupil.pk in clock.with_extra_time(quiz)
    )
    worth = scoring.worth(time_used if quiz.speed_points else None)
    recording.record(quiz, pupil, quiz.number, question_for(quiz, text_only), given, worth)
    news.announce(quiz.lesson.group)
    pacing.close_if_done(quiz)


def _hold(quiz: LiveQuiz, pupil: User, number: int, given: object, text_only: bool, *, is_late: bool) -> bool:
    """Whether it was an answer worth holding. The first late one replaces a draft, and then stays."""
    if given is None:
        return False
    try:
        recording.judged_for(pupil, question_for(quiz, text_only, number), given)
    except Refusal:
        return False
    quiz.held_answers.filter(pupil=pupil, number=number, is_late=False).delete()
    held = {"given": given, "text_only": text_only, "is_late": is_late}
    quiz.held_answers.get_or_create(pupil=pupil, number=number, defaults=held)
    return True
