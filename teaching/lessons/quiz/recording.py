"""Judges and stores answers. Every function takes a locked quiz."""

from contextlib import suppress
from dataclasses import asdict, replace

from classrooms.models.people import User
from learning import evidence
from quizzes.answering import judge_or_refuse
from quizzes.marks import evidence_of
from quizzes.models.live import LiveAnswer, LiveQuiz
from quizzes.questions import Question
from teaching.lessons.quiz import scoring
from web.refusal import Refusal


def record(
    quiz: LiveQuiz, pupil: User, number: int, question: Question, given: object, worth: int = scoring.POINTS
) -> None:
    """`question` is as this pupil had it."""
    judgement = judge_or_refuse(question, given)
    LiveAnswer.objects.create(
        quiz=quiz,
        pupil=pupil,
        number=number,
        text_only=question.text_only,
        given=given,
        marks=[asdict(mark) for mark in judgement.marks],
        explanation=judgement.explanation,
        correct=judgement.correct,
        worth=worth,
        points=worth * sum(mark.correct for mark in judgement.marks) // len(judgement.marks),
    )
    evidence.record(
        [evidence_of(pupil, question, mark, source=quiz.source, step=str(number)) for mark in judgement.marks]
    )
    quiz.held_answers.filter(pupil=pupil, number=number).delete()


def hand_in_drafts(quiz: LiveQuiz) -> None:
    """Typed text that is right counts. Other text may be half a word, so it is left to the teacher."""
    drafts = quiz.held_answers.filter(
        number=quiz.number, is_late=False, pupil__in=quiz.taking_part.values("pupil")
    )
    for draft in drafts.select_related("pupil"):
        question = replace(quiz.question, text_only=draft.text_only)
        with suppress(Refusal):
            if judge_or_refuse(question, draft.given).correct:
                record(quiz, draft.pupil, quiz.number, question, draft.given)
