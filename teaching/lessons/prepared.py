"""Preparing a lesson beforehand, as a few steps."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST

from classrooms.access import for_teachers, other_classes, taught_classroom
from classrooms.forms import NameField
from classrooms.models.people import Classroom, User
from teaching.lessons import steps
from teaching.lessons.forms import WEAKEST, QuizForm, valid
from teaching.lessons.models import PreparedLesson
from web.forms import number_in
from web.refusal import Refusal

MAX_PER_CLASS = 200
MAX_STEPS = 8
_NEXT_LISTED = 3


class AboutForm(forms.Form):
    title = NameField(label=_("Title"))
    planned_on = forms.DateField(
        label=_("Day in the plan"),
        required=False,
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )


def prepared_by(teacher: User) -> QuerySet[PreparedLesson]:
    return PreparedLesson.objects.filter(classroom__in=Classroom.objects.taught_by(teacher))


def lists_for(classroom: Classroom) -> dict[str, list[PreparedLesson]]:
    """The nearest that are planned or have no day, and the rest."""
    own = list(classroom.prepared_lessons.order_by(F("planned_on").asc(nulls_first=True), "-pk"))
    since = classroom.today() - timedelta(days=2)
    planned = [each for each in own if each.planned_on and each.planned_on >= since][:_NEXT_LISTED]
    nearest = planned + [each for each in own if not each.planned_on][:_NEXT_LISTED]
    return {"prepared": nearest, "more_prepared": [each for each in own if each not in nearest]}


def make(classroom: Classroom, **fields: Any) -> PreparedLesson:
    if classroom.prepared_lessons.count() >= MAX_PER_CLASS:
        message = gettext("A class can have %(most)d prepared lessons. Delete some old ones first.")
        raise Refusal(message % {"most": MAX_PER_CLASS})
    return classroom.prepared_lessons.create(**fields)


@require_POST
@for_teachers
def new(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """An empty one, or with `copy`, one like that. A second tap finds the first one's."""
    classroom = taught_classroom(teacher, classroom_id)
    original = prepared_by(teacher).filter(pk=number_in(request.POST, "copy") or 0).first()
    title, its_steps = (original.title, original.steps) if original else (gettext("New lesson"), [])
    twin = next(
        (each for each in classroom.prepared_lessons.filter(title=title) if each.steps == its_steps), None
    )
    return redirect(twin or make(classroom, title=title, steps=its_steps))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def edit(request: HttpRequest, teacher: User, prepared_id: int) -> HttpResponse:
    lesson = get_object_or_404(prepared_by(teacher), pk=prepared_id)
    classroom, problem = lesson.classroom, ""
    if "delete" in request.POST:
        lesson.delete()
        messages.success(request, gettext("The prepared lesson is deleted."))
        return redirect("lesson:class", classroom.pk)
    if request.method == "POST":
        try:
            _change(prepared_id, teacher, request.POST)
            return redirect(lesson)
        except Refusal as refusal:
            problem = refusal.message
    at = number_in(request.GET, "step")
    in_hand = lesson.steps[at] if at is not None and at < len(lesson.steps) else None
    sent = request.POST if problem else in_hand["form"] if in_hand else {}
    wanted = request.POST.get("kind") or (in_hand and in_hand["kind"])
    context = {
        "classroom": classroom,
        "tab": "lesson",
        "lesson": lesson,
        "problem": problem,
        "steps": [
            (steps.named(classroom, teacher, step), steps.KINDS[step["kind"]]) for step in lesson.steps
        ],
        "forms": [
            (key, kind, kind.form(classroom, teacher, sent if key == wanted else None))
            for key, kind in steps.KINDS.items()
            if not in_hand or key == wanted
        ],
        "wanted": wanted,
        "in_hand": in_hand,
        "at": at if in_hand else len(lesson.steps),
        "about": AboutForm(initial={"title": lesson.title, "planned_on": lesson.planned_on}),
        "other_classes": other_classes(teacher, classroom),
    }
    return render(request, "lesson/prepared.html", context)


@transaction.atomic
def _change(prepared_id: int, teacher: User, sent: QueryDict) -> None:
    lesson = get_object_or_404(PreparedLesson.objects.select_for_update(), pk=prepared_id)
    # A page that is out of date, or a second tap, must not take away another step.
    is_current = number_in(sent, "count") == len(lesson.steps)
    up, out, at = (number_in(sent, name) for name in ("up", "out", "at"))
    if sent.get("kind") in steps.KINDS and at is not None:
        if min(at, len(lesson.steps)) >= MAX_STEPS:
            raise Refusal(gettext("A lesson can have %(most)d steps.") % {"most": MAX_STEPS})
        lesson.steps[at : at + 1] = [_step(lesson.classroom, teacher, sent)]
    elif is_current and up and up < len(lesson.steps):
        lesson.steps.insert(up - 1, lesson.steps.pop(up))
    elif is_current and out is not None:
        del lesson.steps[out : out + 1]
    elif "title" in sent:
        about = valid(AboutForm(sent)).cleaned_data
        lesson.title, lesson.planned_on = about["title"], about["planned_on"]
    lesson.save()


def _step(classroom: Classroom, teacher: User, sent: QueryDict) -> steps.Step:
    """What would be refused in front of the class is refused now."""
    kind = str(sent["kind"])
    form = valid(steps.KINDS[kind].form(classroom, teacher, sent))
    # What the class should practise is not known yet.
    if form.cleaned_data["countries"] != WEAKEST:
        (form.questions if isinstance(form, QuizForm) else form.codes)()
    return {
        "kind": kind,
        "form": {field.html_name: sent[field.html_name] for field in form if field.html_name in sent},
    }
