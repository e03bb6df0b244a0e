"""Tells the reports of a test, but not before its release: a pupil's own map would give the marks away."""

from collections import defaultdict

from classrooms.models.evidence import Evidence
from learning import evidence
from quizzes.marks import evidence_of
from quizzes.questions import Mark
from teaching.exams.answering import as_asked
from teaching.exams.models import Exam
from teaching.exams.sheets import Marked, Sheet, sheets_of

_MEANING = ("correct", "confused_with", "helped", "is_retry", "timed_out")


def bring_evidence_in_step(exam: Exam) -> None:
    """A mark that has changed gets a new row, which overrules the last."""
    if not exam.released_at:
        return
    earlier = defaultdict(list)
    for row in Evidence.objects.filter(source=exam.source).order_by("pk"):
        earlier[row.pupil_id, row.step.partition(".")[0]].append(row)
    done, rows = [sheet for sheet in sheets_of(exam) if sheet.part.is_done], []
    for sheet in done:
        for marked in sheet.marked:
            before = earlier[sheet.pupil.pk, str(marked.row.pk)]
            row = _evidence(exam, sheet, marked, step=f"{marked.row.pk}.{len(before)}")
            if not before or any(getattr(row, name) != getattr(before[-1], name) for name in _MEANING):
                row.overrules = before[-1] if before else None
                rows.append(row)
    evidence.begin_attempt([sheet.pupil for sheet in done], exam.source, "test")
    evidence.record(rows)
    evidence.finish_attempts(exam.source)


def _evidence(exam: Exam, sheet: Sheet, marked: Marked, step: str) -> Evidence:
    """Like one whose time ran out, a blank or a dropped question moves no level."""
    answer, row = marked.answer, marked.row
    question = as_asked(row, answer.given, text_only=answer.text_only) if answer else row.question
    confused_with = answer.confused_with if answer and not marked.is_right else ""
    return evidence_of(
        sheet.pupil,
        question,
        Mark(question.countries[0], marked.is_right, confused_with),
        source=exam.source,
        step=step,
        is_retry=not marked.counts,
        timed_out=not answer or bool(row.dropped),
    )
