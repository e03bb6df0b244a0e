"""Writing one question, beside what a pupil will see."""

import json
from contextlib import suppress
from random import Random

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from classrooms.access import for_teachers
from classrooms.models.people import User
from quizzes.answering import judge_or_refuse
from quizzes.frames import feedback_frame, question_frame
from quizzes.own_frames import board_of
from quizzes.questions.own.asking import ask
from quizzes.questions.own.content import OwnQuestion
from teaching.exams.making import follow_the_set
from teaching.questions import sets
from teaching.questions.forms import QuestionForm
from teaching.questions.pictures import LONGEST_SIDE
from web.live.feed import Json
from web.refusal import Refusal


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def write(request: HttpRequest, teacher: User, set_id: int, question_id: int | None = None) -> HttpResponse:
    question_set = get_object_or_404(teacher.question_sets, pk=set_id)
    row = None if question_id is None else get_object_or_404(question_set.questions, pk=question_id)
    data = request.POST if request.method == "POST" else None
    form = QuestionForm(data, teacher, row.own if row else None, kind=request.GET.get("kind", "choice"))
    problem = ""
    if data is not None:
        try:
            own = form.question()
            if row:
                sets.rewrite(row, own)
                follow_the_set(teacher, row.own, own, sets.questions_in(set_id))
            else:
                sets.add(question_set, [own])
        except Refusal as refusal:
            problem = refusal.message
        else:
            messages.success(request, _("The question is saved."))
            another = reverse("questions:new_question", args=[set_id], query={"kind": own.kind})
            return redirect(another if "another" in data else question_set)
    context = {
        "set": question_set,
        "form": form,
        "row": row,
        "problem": problem,
        "longest_side": LONGEST_SIDE,
    }
    return render(request, "questions/editor.html", context)


@require_POST
@for_teachers
def preview(request: HttpRequest, teacher: User) -> HttpResponse:
    """The editor's fields as a question, and with an `answer` as JSON, the feedback on that."""
    form = QuestionForm(request.POST, teacher)
    shown: Json = {}
    try:
        around = OwnQuestion(prompt="", right=(), **form.surroundings())
        if around.kind == "pin" and (around.map or around.picture):
            shown["board"] = board_of(around)
        question = ask(form.question(), Random(1))
        shown["question"] = question_frame(question)
        with suppress(KeyError, ValueError, RecursionError):
            answer = json.loads(request.POST["answer"])
            shown["feedback"] = feedback_frame(question, answer, judge_or_refuse(question, answer))
    except Refusal as refusal:
        shown["problem"] = refusal.message
    return JsonResponse(shown)
