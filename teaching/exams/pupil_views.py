"""A test as a pupil has it: before, during and after."""

from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from classrooms.access import for_pupils
from classrooms.models.people import User
from quizzes.frames import map_key_of
from quizzes.preferences import wants_text_only
from teaching.disguise import Disguise
from teaching.exams import answering
from teaching.exams.feed import SittingFeed, class_exam
from teaching.exams.result_views import lines_of
from teaching.exams.sheets import sheets_of
from teaching.exams.timing import Part, part_in
from web.live.feed import Json


@require_http_methods(["GET", "HEAD", "POST"])
@for_pupils
def sit(request: HttpRequest, pupil: User, key: str) -> HttpResponse:
    exam = class_exam(pupil, key)
    if request.method == "POST":
        answering.begin(exam.pk, pupil)
        return redirect(request.path)
    part = part_in(exam, pupil)
    if part.has_result:
        (sheet,) = sheets_of(exam, pupil)
        return render(request, "exams/result.html", {"exam": exam, "sheet": sheet, "lines": lines_of(sheet)})
    if not part.sitting.started_at:
        return render(
            request, "exams/before.html", {"exam": exam, "part": part, "count": exam.questions.count()}
        )
    text_only = wants_text_only(pupil)
    context = {
        "exam": exam,
        "text_only": text_only,
        "questions": _questions(part, pupil, text_only) if part.is_open else [],
        "frame": SittingFeed(pupil, key).frame(None),
    }
    return render(request, "exams/sit.html", context)


def _questions(part: Part, pupil: User, text_only: bool) -> list[Json]:
    """All at once, so that the network is needed only for saving."""
    exam, questions = part.exam, []
    map_addresses = {
        map_key_of(row.question): reverse("exams:map", args=[exam.key, row.pk])
        for row in exam.questions.all()
        if row.question.form == "map"
    }
    for row in answering.in_own_order(exam, pupil):
        question = answering.as_asked(row, None, text_only=text_only, no_typing=part.needs.no_typing)
        map_address = map_addresses[map_key_of(question)] if question.form == "map" else ""
        frame = answering.disguise_of(exam, question).frame(
            part.needs, partial(_picture_address, exam.key, row.pk), map_address
        )
        questions.append({"id": row.pk, "question": frame})
    return questions


def _picture_address(key: str, question_id: int, place: int) -> str:
    return reverse("exams:picture", args=[key, question_id, place])


@require_safe
@for_pupils
def picture(request: HttpRequest, pupil: User, key: str, question_id: int, place: int) -> HttpResponse:
    return _disguise(pupil, key, question_id).picture(place)


@require_safe
@for_pupils
def world_map(request: HttpRequest, pupil: User, key: str, question_id: int) -> HttpResponse:
    return _disguise(pupil, key, question_id).map(request)


def _disguise(pupil: User, key: str, question_id: int) -> Disguise:
    exam = class_exam(pupil, key)
    if not part_in(exam, pupil).sitting.started_at:
        raise Http404
    return answering.disguise_of(exam, get_object_or_404(exam.questions, pk=question_id).question)
