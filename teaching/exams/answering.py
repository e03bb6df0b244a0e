"""A pupil's way through a test."""

from contextlib import suppress
from datetime import datetime
from random import Random

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.people import User
from learning.support import Needs
from learning.wording import language
from quizzes.questions import BadAnswer, Question, in_words, judge_answer
from quizzes.questions.easing import as_answered
from teaching.disguise import Disguise
from teaching.exams.making import changing
from teaching.exams.models import Exam, ExamAnswer, ExamQuestion, Sitting
from teaching.exams.timing import Part, part_in
from web.live import news
from web.refusal import Refusal


def begin(exam_id: int, pupil: User) -> None:
    with changing(exam_id) as exam:
        part = part_in(exam, pupil)
        if part.is_open:
            part.sitting.started_at = part.sitting.started_at or timezone.now()
            part.sitting.save()
            User.objects.filter(pk=pupil.pk).update(is_in_a_test=True)
            news.recheck_access(pupil.pk)


def in_own_order(exam: Exam, pupil: User) -> list[ExamQuestion]:
    rows = list(exam.questions.all())
    return Random(f"{exam.key} {pupil.pk}").sample(rows, len(rows))


def as_asked(row: ExamQuestion, given: object, *, text_only: bool, no_typing: bool = False) -> Question:
    """In the form that the pupil had it. It is the same each time."""
    question = in_words(row.question, Random(row.pk)) if text_only else row.question
    return as_answered(question, given, no_typing=no_typing)


def disguise_of(exam: Exam, question: Question) -> Disguise:
    """No answer is shown meanwhile, so a whole test has one set of keys, and each map is fetched once."""
    return Disguise(question, exam.key)


@transaction.atomic
def save(part: Part, row: ExamQuestion, given: object, *, text_only: bool, given_at: datetime) -> None:
    """An answer that was given in time may arrive after the end. It is then marked as late."""
    Sitting.objects.select_for_update(no_key=True).get(pk=part.sitting.pk)
    given_at, is_late = min(given_at, timezone.now()), not part.is_open
    stored = part.sitting.answers.filter(question=row).first()
    if stored and stored.given_at >= given_at:
        return
    # Handing in waits for every answer, so one that comes after that and the key is no wifi's fault.
    has_seen_the_key = part.exam.released_at and part.sitting.handed_in_at
    if is_late and (has_seen_the_key or not part.ends_at or given_at > part.ends_at):
        raise Refusal(
            _("The test was closed before your last answer arrived. Tell your teacher."), "too_late"
        )
    answer = stored or ExamAnswer(sitting=part.sitting, question=row)
    answer.given = disguise_of(part.exam, row.question).undisguised(given)
    answer.text_only, answer.given_at, answer.is_late = text_only, given_at, is_late
    judge(answer, row, part.needs)
    alike = row.answers.filter(accepted=True)
    answer.accepted = any(wording_of(other) == wording_of(answer) for other in alike)
    answer.save()


def judge(answer: ExamAnswer, row: ExamQuestion, needs: Needs) -> None:
    """What is half done, such as some of the pairs, is kept and is wrong."""
    answer.correct, answer.confused_with = False, ""
    question = as_asked(row, answer.given, text_only=answer.text_only)
    with suppress(BadAnswer):
        (mark,) = judge_answer(question, answer.given, language(), needs.home_language).marks
        answer.correct, answer.confused_with = mark.correct, mark.confused_with


def wording_of(answer: ExamAnswer) -> str:
    """The same for those who answered the same."""
    given = answer.given
    return repr(" ".join(given.casefold().split()) if isinstance(given, str) else given)
