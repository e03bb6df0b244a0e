"""The teacher has the last word on a typed answer."""

from collections import defaultdict
from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.models.evidence import Evidence
from learning import evidence
from learning.wording import language
from quizzes.marks import evidence_of
from quizzes.models.live import LiveAnswer, LiveQuiz
from quizzes.questions import Mark, Question, right_answer
from teaching.lessons.quiz import pacing
from web.refusal import Refusal


@dataclass(frozen=True)
class Disputable:
    """One wording that was marked wrong, and everyone's answers that had it."""

    number: int
    expected: str
    answers: list[LiveAnswer]


def disputable(quiz: LiveQuiz) -> list[Disputable]:
    """The latest question first, and within it the commonest wording."""
    typed = [number for number in range(quiz.revealed_count) if quiz.questions[number]["form"] == "typed"]
    wrong = quiz.answers.filter(number__in=typed).exclude(correct=True, accepted=False)
    alike: dict[tuple[int, str], list[LiveAnswer]] = defaultdict(list)
    for answer in wrong.select_related("pupil").order_by("pk"):
        if isinstance(answer.given, str):
            alike[answer.number, " ".join(answer.given.casefold().split())].append(answer)
    found = [
        Disputable(number, str(right_answer(Question.from_json(quiz.questions[number]), language())), answers)
        for (number, _wording), answers in alike.items()
    ]
    return sorted(found, key=lambda wording: (-wording.number, -len(wording.answers)))


def set_accepted(quiz_id: int, answer_id: int, accepted: bool) -> None:
    """Count an answer as right, or as wrong again, for everyone who typed the same."""
    with pacing.locked(quiz_id) as quiz:
        for wording in disputable(quiz):
            if any(answer.pk == answer_id for answer in wording.answers):
                for answer in wording.answers:
                    if answer.accepted != accepted:
                        _overrule(quiz, answer)
                return pacing.publish(quiz)
    raise Refusal(_("Only a typed answer that was marked wrong can be accepted."), "not_disputable")


def _overrule(quiz: LiveQuiz, answer: LiveAnswer) -> None:
    answer.accepted = answer.correct = not answer.accepted
    answer.points = answer.worth if answer.accepted else 0
    answer.save()
    judged = answer.judgement.marks[0]
    earlier = list(
        Evidence.objects.filter(
            source=quiz.source, pupil=answer.pupil, step__regex=rf"^{answer.number}[-.]"
        ).order_by("pk")
    )
    correction = evidence_of(
        answer.pupil,
        Question.from_json(quiz.questions[answer.number]),
        Mark(judged.country, correct=True) if answer.accepted else judged,
        source=quiz.source,
        step=f"{answer.number}.{len(earlier)}",
    )
    correction.overrules = earlier[-1]
    evidence.record([correction])
