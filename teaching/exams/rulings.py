"""The teacher has the last word on a question. Every function takes a locked test."""

from django.utils.translation import gettext as _

from learning.support import NO_NEEDS
from learning.wording import language
from quizzes.questions import BadAnswer
from quizzes.questions.own.key import with_key
from teaching.exams import answering
from teaching.exams.models import Exam, ExamAnswer, ExamQuestion
from teaching.exams.recording import bring_evidence_in_step
from web.refusal import Refusal


def accept(exam: Exam, answer: ExamAnswer, *, is_accepted: bool) -> None:
    """For everyone who answered the same."""
    alike = [
        each.pk
        for each in answer.question.answers.all()
        if answering.wording_of(each) == answering.wording_of(answer)
    ]
    ExamAnswer.objects.filter(pk__in=alike).update(accepted=is_accepted)
    bring_evidence_in_step(exam)


def correct_the_key(exam: Exam, row: ExamQuestion, key: object) -> None:
    """`key` is an answer as a pupil would give it. What was right before is wrong from now on."""
    question = row.question
    if not question.own:
        raise Refusal(_("Only your own questions have a key that can be corrected."))
    try:
        corrected = with_key(question, question.own, key, language())
    except BadAnswer as bad:
        raise Refusal(bad.explanation or _("That is not a whole answer to this question.")) from None
    row.content, row.question = corrected.to_json(), corrected
    row.save()
    for answer in row.answers.all():
        answering.judge(answer, row, NO_NEEDS)
        answer.save(update_fields=["correct"])
    bring_evidence_in_step(exam)


def drop(exam: Exam, row: ExamQuestion, counts_for: str) -> None:
    """With "", it counts as usual again."""
    row.dropped = counts_for
    row.save()
    bring_evidence_in_step(exam)
