"""The one function that moves a round on."""

from typing import cast

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.evidence import Evidence
from learning import evidence
from learning.scores import score_of
from learning.support import NO_NEEDS, Needs, needs_of
from learning.wording import language
from quizzes.marks import evidence_of
from quizzes.models.rounds import Round
from quizzes.preferences import adjust_challenge
from quizzes.questions import Answer, BadAnswer, Judgement, Question, judge_answer
from quizzes.questions.run import Run
from web.live import news
from web.live.protocol import malformed
from web.refusal import Refusal

_FEWEST_TRIES_FOR_A_REWARD = 3


def judge_or_refuse(question: Question, answer: object, needs: Needs = NO_NEEDS) -> Judgement:
    """Judge in the reader's language. What is no answer at all is refused, and costs nothing."""
    try:
        return judge_answer(question, answer, language(), needs.home_language)
    except BadAnswer as bad:
        raise (Refusal(bad.explanation, "bad_answer") if bad.explanation else malformed()) from bad


def answer_question(round_: Round, number: int, answer: object, *, timed_out: bool = False) -> None:
    """Answer question `number`, counted from 0, and update `round_`. Only the first answer counts.

    A question that `timed_out` comes back like a miss and is not right in the score, but mastery ignores it.
    """
    if number != round_.answered or round_.finished_at:
        raise _stale()
    if timed_out and not round_.options.get("seconds"):
        raise Refusal(_("This round has no clock. Take the time you need."), "no_clock")
    run, needs = Run.from_json(round_.run), needs_of(round_.user)
    if needs.no_typing and not isinstance(answer, str) and round_.kind != Round.Kind.FILL:
        run = run.without_typing()
    question = run.waiting[0].as_answered(answer).question
    judgement = judge_or_refuse(question, answer, needs)
    if round_.kind == Round.Kind.FILL:
        after = run.after_a_try_at_filling(cast(Answer, answer), judgement)
    else:
        after = run.after(cast(Answer, answer), judgement, among=round_.countries, timed_out=timed_out)
    changes = {
        "run": after.to_json(),
        "answered": number + 1,
        "finished_at": None if after.waiting else timezone.now(),
    }
    with transaction.atomic():
        if not Round.objects.filter(pk=round_.pk, answered=number).update(**changes):
            raise _stale()
        evidence.record(_evidence(round_, run, question, judgement, timed_out))
        if not after.waiting:
            _finish(round_, after)
        news.announce(round_.group)
    for name, value in changes.items():
        setattr(round_, name, value)


def _finish(round_: Round, run: Run) -> None:
    tries = sum(len(step.question.countries) for step in run.done if step.answer is not None)
    evidence.finish_attempts(round_.source, is_effort=tries >= _FEWEST_TRIES_FOR_A_REWARD)
    if round_.activity == "practice":
        rows = Evidence.objects.filter(pupil=round_.user_id, source=round_.source)
        adjust_challenge(round_.user, score_of(rows).share)


def _evidence(
    round_: Round, run: Run, question: Question, judgement: Judgement, timed_out: bool
) -> list[Evidence]:
    is_of_mistakes = round_.is_of_mistakes
    return [
        evidence_of(
            round_.user,
            question,
            mark,
            source=round_.source,
            step=str(round_.answered),
            helped=is_of_mistakes or run.is_helped(mark.country),
            is_retry=is_of_mistakes or run.waiting[0].try_number > 1,
            timed_out=timed_out,
        )
        for mark in judgement.marks
    ]


def _stale() -> Refusal:
    return Refusal(_("That question has already been answered."), "stale")
