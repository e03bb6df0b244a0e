"""Answers that came late or were never sent. The wall may have shown the answer, so the teacher decides."""

from collections.abc import Collection
from dataclasses import dataclass

from learning.support import needs_of
from learning.wording import country_name, language
from quizzes.answering import judge_or_refuse
from quizzes.models.live import LiveQuiz
from quizzes.questions import Question
from quizzes.questions.easing import as_answered
from quizzes.questions.own.showing import answer_in_words
from teaching.lessons.models import HeldAnswer
from teaching.lessons.quiz import pacing, recording
from teaching.lessons.quiz.answering import question_for


@dataclass(frozen=True)
class Uncounted:
    held: HeldAnswer
    question: Question
    wording: str
    is_right: bool


def uncounted(quiz: LiveQuiz) -> list[Uncounted]:
    """The latest question first."""
    waiting = quiz.held_answers.filter(
        number__lt=quiz.revealed_count, pupil__in=quiz.taking_part.values("pupil")
    )
    return [_judged(quiz, held) for held in waiting.select_related("pupil").order_by("-number", "pk")]


def count(quiz_id: int, held_ids: Collection[int]) -> None:
    """As if they had come in time, right or wrong, but with no points for speed."""
    with pacing.locked(quiz_id) as quiz:
        for one in uncounted(quiz):
            if one.held.pk in held_ids:
                recording.record(quiz, one.held.pupil, one.held.number, one.question, one.held.given)
        pacing.publish(quiz)


def _judged(quiz: LiveQuiz, held: HeldAnswer) -> Uncounted:
    question = as_answered(question_for(quiz, held.text_only, held.number), held.given)
    judgement = judge_or_refuse(question, held.given, needs_of(held.pupil))
    if question.own:
        wording = answer_in_words(question, question.own, held.given, language()) or question.own.prompt
    elif question.form == "typed":
        wording = held.given
    else:
        wording = ", ".join(country_name(mark.confused_with or mark.country) for mark in judgement.marks)
    return Uncounted(held, question, wording, judgement.correct)
