"""Judges and stores answers. Every function takes a locked quiz."""

from contextlib import suppress
from dataclasses import asdict, replace

from classrooms.models.people import User
from learning import evidence
from learning.support import needs_of
from quizzes.answering import judge_or_refuse
from quizzes.marks import evidence_of
from quizzes.models.live import LiveAnswer, LiveQuiz
from quizzes.questions import Judgement, Question
from quizzes.questions.easing import without_typing
from teaching.lessons.quiz import scoring
from web.refusal import Refusal


def judged_for(pupil: User, question: Question, given: object) -> tuple[Question, Judgement]:
    """With the question as the pupil's support made it."""
    needs = needs_of(pupil)
    if needs.no_typing and not isinstance(given, str):
        question = without_typing(question)
    return question, judge_or_refuse(question, given, needs)


def record(
    quiz: LiveQuiz, pupil: User, number: int, question: Question, given: object, worth: int = scoring.POINTS
) -> None:
    """`question` is the class's, in words if the pupil had it so."""
    question, judgement = judged_for(pupil, question, given)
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
            if judged_for(draft.pupil, question, draft.given)[1].correct:
                record(quiz, draft.pupil, quiz.number, question, draft.given)
