"""The teacher's pages after a test, and its paper twin."""

import json
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from classrooms import log
from classrooms.access import for_teachers
from classrooms.models.people import Paper, User
from quizzes.frames import question_frame
from teaching.exams import making, rulings, wording
from teaching.exams.answering import wording_of
from teaching.exams.models import Dropped, Exam, ExamQuestion
from teaching.exams.sheets import Marked, Sheet, scores_by_question, sheets_of
from teaching.exams.views import exam_page, taught_exam
from web.downloads import download
from web.forms import number_in
from web.refusal import Refusal
from web.spreadsheets import Rows, csv_of, xlsx_of


def lines_of(sheet: Sheet) -> list[tuple[wording.Shown, Marked, str]]:
    """For exams/parts/sheet.html, which the pupil and the teacher both see."""
    return [
        (
            wording.shown(
                each.row, number, [(each.answer.given, each.is_answered_right)] if each.answer else []
            ),
            each,
            wording.given_in_words(each.row, each.answer) if each.answer else "",
        )
        for number, each in enumerate(sheet.marked, 1)
    ]


@require_safe
@for_teachers
def sheet(request: HttpRequest, teacher: User, key: str, pupil_id: int) -> HttpResponse:
    exam = taught_exam(teacher, key)
    (found,) = sheets_of(exam, get_object_or_404(exam.classroom.pupils, pk=pupil_id))
    return exam_page(request, "sheet", exam.classroom, exam=exam, sheet=found, lines=lines_of(found))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def question(request: HttpRequest, teacher: User, key: str, question_id: int) -> HttpResponse:
    exam = taught_exam(teacher, key)
    row = get_object_or_404(exam.questions, pk=question_id)
    if request.method == "POST":
        try:
            with making.changing(exam.pk) as locked:
                _rule(locked, get_object_or_404(locked.questions, pk=question_id), request.POST)
            messages.success(request, _("It is changed, and every mark follows."))
        except Refusal as refusal:
            messages.error(request, refusal.message)
        return redirect(request.path)
    at = list(exam.questions.all()).index(row)
    marked = [(each.pupil, each.marked[at]) for each in sheets_of(exam) if each.part.sitting.started_at]
    alike = defaultdict(list)
    for pupil, each in marked:
        if each.answer:
            alike[wording_of(each.answer)].append((pupil, each.answer))
    groups = [
        {
            "answer": group[0][1],
            "words": wording.given_in_words(row, group[0][1]),
            "pupils": [pupil for pupil, _ in group],
        }
        for group in sorted(alike.values(), key=len, reverse=True)
    ]
    pins = [(each.answer.given, each.is_answered_right) for _pupil, each in marked if each.answer]
    return exam_page(
        request,
        "question",
        exam.classroom,
        exam=exam,
        shown=wording.shown(row, at + 1, pins),
        groups=groups,
        blank=[pupil for pupil, each in marked if not each.answer],
        frame=question_frame(row.question) if row.question.own else None,
    )


def _rule(exam: Exam, row: ExamQuestion, sent: QueryDict) -> None:
    for name, is_accepted in (("accept", True), ("unaccept", False)):
        if answer := row.answers.filter(pk=number_in(sent, name) or 0).first():
            rulings.accept(exam, answer, is_accepted=is_accepted)
    if sent.get("drop") in ("", *Dropped.values):
        rulings.drop(exam, row, str(sent["drop"]))
    if "key" in sent:
        key = None
        with suppress(ValueError, RecursionError):
            key = json.loads(str(sent["key"]))
        rulings.correct_the_key(exam, row, key)


@require_safe
@for_teachers
def paper(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    exam = taught_exam(teacher, key)
    size = request.GET.get("paper")
    context = {
        "exam": exam,
        "classroom": exam.classroom,
        "paper": size if size in Paper.values else exam.classroom.paper,
        "papers": Paper.choices,
        "is_key": "key" in request.GET,
        "questions": [wording.shown(row, number) for number, row in enumerate(exam.questions.all(), 1)],
    }
    return render(request, "exams/paper.html", context)


@require_safe
@for_teachers
def export(request: HttpRequest, teacher: User, key: str, ending: str) -> HttpResponse:
    exam = taught_exam(teacher, key)
    if ending not in ("csv", "xlsx"):
        raise Http404
    log.note(log.Deed.EXPORTED_TEST, teacher, exam.classroom, detail=exam.title)
    sheets, title = sheets_of(exam), f"geogo {exam.classroom.name} {exam.title}"
    if ending == "csv":
        return download(title, ending, csv_of(_marks(exam, sheets)))
    tables = {
        _("Pupils"): _marks(exam, sheets),
        _("Answers"): _answers(exam, sheets),
        _("Questions"): _questions(exam, sheets),
    }
    return download(title, ending, xlsx_of(tables))


def _numbers(exam: Exam) -> Iterator[str]:
    return (_("Question %(number)s") % {"number": number} for number in range(1, exam.questions.count() + 1))


def _marks(exam: Exam, sheets: list[Sheet]) -> Rows:
    """A pupil who has not sat it has empty cells, which no average takes for nought."""
    yield [_("Name"), _("Right answers"), _("Questions"), *_numbers(exam)]
    for each in sheets:
        marks: list[int | str] = [
            *each.score,
            *(int(one.is_right) if one.counts else "" for one in each.marked),
        ]
        yield [each.pupil.name, *(marks if each.part.is_done else [""] * len(marks))]


def _answers(exam: Exam, sheets: list[Sheet]) -> Rows:
    yield [_("Name"), *_numbers(exam)]
    for each in sheets:
        yield [
            each.pupil.name,
            *(wording.given_in_words(one.row, one.answer) if one.answer else "" for one in each.marked),
        ]


def _questions(exam: Exam, sheets: list[Sheet]) -> Rows:
    yield [_("The question"), _("Right answer"), _("Right answers"), _("Pupils")]
    for number, (row, score) in enumerate(
        zip(exam.questions.all(), scores_by_question(sheets), strict=False), 1
    ):
        each = wording.shown(row, number)
        clues = [clue["text"] for clue in each.frame["clues"] if "text" in clue]
        yield [" ".join([f"{number}.", each.frame["prompt"], *clues]), each.key, *score]
