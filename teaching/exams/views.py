"""The teacher's pages before and during a test."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import Classroom, User
from learning.scores import added_up
from teaching.exams import making, running, wording
from teaching.exams.forms import ExamForm, TimesForm
from teaching.exams.models import Exam
from teaching.exams.sheets import scores_by_question, sheets_of
from teaching.exams.timing import part_in
from teaching.lessons.forms import valid
from teaching.lessons.prepared import AboutForm
from web.forms import number_in
from web.refusal import Refusal

_DOUBLE_TAP = timedelta(seconds=10)
_HARDEST = 3


def taught_exam(teacher: User, key: str) -> Exam:
    exams = Exam.objects.filter(classroom__in=Classroom.objects.taught_by(teacher))
    return get_object_or_404(exams.select_related("classroom"), key=key)


def exam_page(request: HttpRequest, name: str, classroom: Classroom, **context: object) -> HttpResponse:
    with timezone.override(classroom.zone):
        return render(request, f"exams/{name}.html", {**context, "classroom": classroom, "tab": "exams"})


@require_safe
@for_teachers
def exam_list(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    return exam_page(request, "list", classroom, exams=classroom.exams.order_by("-pk"))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def new(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom, problem = taught_classroom(teacher, classroom_id), ""
    form = ExamForm(classroom, teacher, request.POST if request.method == "POST" else None)
    if form.is_bound:
        try:
            title = valid(form).cleaned_data["title"] or form.subject()
            twins = classroom.exams.filter(
                title=title, created_at__gt=timezone.now() - _DOUBLE_TAP, opens_at=None
            )
            twin = twins.filter(countries=form.codes()).first()
            return redirect(
                twin or making.make_exam(classroom, title, form.questions(), form.codes(), form.module())
            )
        except Refusal as refusal:
            problem = refusal.message
    return exam_page(request, "new", classroom, form=form, problem=problem)


@require_safe
@for_teachers
def exam(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    found = taught_exam(teacher, key)
    sheets = sheets_of(found)
    done = [sheet for sheet in sheets if sheet.part.is_done]
    questions = [wording.shown(row, number) for number, row in enumerate(found.questions.all(), 1)]
    scored = list(zip(questions, scores_by_question(sheets), strict=False))
    missed = [(each, score) for each, score in scored if score.right < score.asked and not each.row.dropped]
    return exam_page(
        request,
        "exam",
        found.classroom,
        exam=found,
        is_begun=found.is_begun,
        questions=questions,
        sheets=sheets,
        done=done,
        # The teacher's screen may be in view while the class writes.
        shows_marks=bool(done) and not found.is_open,
        writing=sum(sheet.part.is_writing for sheet in sheets),
        is_live=found.is_open
        or any(sheet.part.is_open for sheet in sheets)
        or bool(found.opens_at and not found.has_opened),
        scored=scored,
        hardest=sorted(missed, key=lambda pair: pair[1].share)[:_HARDEST],
        percent=round(100 * added_up(sheet.score for sheet in done).share),
        times=TimesForm(
            initial={"opens_at": found.opens_at, "closes_at": None if found.is_stopped else found.closes_at}
        ),
        about=AboutForm(initial={"title": found.title, "planned_on": found.planned_on}),
    )


@require_POST
@for_teachers
def change(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    found = taught_exam(teacher, key)
    if request.POST.get("do") == "delete":
        found.delete()
        messages.success(request, _("The test is deleted."))
        return redirect("exams:list", found.classroom_id)
    try:
        with making.changing(found.pk) as locked, timezone.override(found.classroom.zone):
            anchor = _do(locked, request.POST)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        anchor = ""
    return redirect(found.get_absolute_url() + anchor)


def _do(exam: Exam, sent: QueryDict) -> str:
    """Returns the part of the page to come back to."""
    row = exam.questions.filter(pk=number_in(sent, "question") or 0).first()
    pupil = exam.classroom.pupils.filter(pk=number_in(sent, "pupil") or 0).first()
    match sent.get("do"):
        case "swap" | "remove" as wanted if row:
            (making.swap if wanted == "swap" else making.remove)(exam, row)
            return f"#question-{row.position}"
        case "add":
            making.add(exam)
            return "#add-question"
        case "open":
            running.open_now(exam)
        case "times":
            running.set_times(exam, **_cleaned(TimesForm(sent)))
        case "close":
            running.close_now(exam)
        case "release":
            running.release(exam)
        case "reopen_for" if pupil:
            running.reopen_for(exam, pupil)
        case "close_for" if pupil:
            running.hand_in(exam, part_in(exam, pupil).sitting)
        case "about":
            about = _cleaned(AboutForm(sent))
            exam.title, exam.planned_on = about["title"], about["planned_on"]
    return ""


def _cleaned(form: forms.Form) -> dict[str, Any]:
    if problems := valid(form).non_field_errors():
        raise Refusal(str(problems[0]))
    return form.cleaned_data
