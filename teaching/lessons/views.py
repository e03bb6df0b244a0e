from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms.access import for_lesson_leaders, for_pupils, for_teachers, taught_classroom
from classrooms.models.lessons import Lesson
from classrooms.models.people import Classroom, User
from classrooms.rosters.enrolment import pupils_by_name
from learning.country_sets import read_codes
from learning.rewards.journey import position_of
from learning.scores import score_of
from learning.set_menu import PICKED
from teaching.lessons import stages, steps
from teaching.lessons.attendance import said_absent
from teaching.lessons.ending import answers_in, ending_of, give_homework
from teaching.lessons.feeds import lessons_of, next_projector, taught_lesson
from teaching.lessons.forms import WEAKEST, PracticeForm, QuizForm, TablesForm, valid
from teaching.lessons.prepared import lists_for, prepared_by
from web.addresses import shareable_address
from web.forms import number_in
from web.refusal import Refusal

_EARLIER_LESSONS_LISTED = 5
_JUST_ENDED = timedelta(hours=1)


@require_http_methods(["GET", "HEAD", "POST"])
@for_lesson_leaders
def desk(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """The running lesson, or the button that starts one."""
    classroom = taught_classroom(teacher, classroom_id)
    if request.method == "POST":
        lesson_id = stages.start(classroom).pk
        if prepared := prepared_by(teacher).filter(pk=number_in(request.POST, "prepared") or 0).first():
            with stages.changing(lesson_id) as begun:
                begun.steps = [steps.named(classroom, teacher, step) for step in prepared.steps]
        return redirect(request.get_full_path())
    context: dict[str, Any] = {"classroom": classroom, "tab": "lesson", **lists_for(classroom)}
    lesson = Lesson.objects.running().filter(classroom=classroom).first()
    if not lesson:
        earlier = (
            lessons_of(teacher).filter(classroom=classroom).order_by("-started_at")[:_EARLIER_LESSONS_LISTED]
        )
        context |= {"earlier": earlier, "has_pupils": classroom.pupils.exists()}
        return render(request, "lesson/start.html", context)
    picked = read_codes(request.GET.get("countries", ""))
    initial = {"countries": PICKED + ",".join(picked)} if picked else {}
    context |= {
        "lesson": lesson,
        "tables_form": TablesForm(classroom, teacher, initial=initial),
        "quiz_form": QuizForm(classroom, teacher, initial=initial),
        "practice_form": PracticeForm(classroom, teacher, initial=initial),
        "pupils": pupils_by_name(classroom),
    }
    return render(request, "lesson/desk.html", context | _joining(request, classroom))


@require_safe
@for_lesson_leaders
def estimate(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """How long the tables would take with the choices made so far."""
    form = TablesForm(taught_classroom(teacher, classroom_id), teacher, request.GET)
    context: dict[str, Any]
    try:
        plan = valid(form).plan()
        lists_countries = form.cleaned_data["countries"] == WEAKEST
        context = {"plan": plan, "lists_countries": lists_countries, "added": form.added_to(plan)}
    except Refusal as refusal:
        context = {"problem": refusal.message}
    return render(request, "lesson/desk/estimate.html", context)


@require_safe
@for_lesson_leaders
def projector(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    lesson = taught_lesson(teacher, key)
    context = {"lesson": lesson, "classroom": lesson.classroom, **_joining(request, lesson.classroom)}
    if lesson.ended_at:
        # A teacher who looks back at an earlier lesson is not sent on to the one that is running.
        passed_over = next_projector(lesson) if "look_back" in request.GET else None
        context |= {
            "ending": ending_of(lesson),
            "passed_over": passed_over,
            "journey": position_of(lesson.classroom_id),
        }
        return render(request, "lesson/projector/ending.html", context)
    return render(request, "lesson/projector.html", context)


@require_safe
@for_lesson_leaders
def projector_closed(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    """Where the projector's X leads. The screen may still be on the wall."""
    return render(request, "lesson/projector/closed.html", {"lesson": taught_lesson(teacher, key)})


@require_POST
@for_teachers
def homework(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    lesson = taught_lesson(teacher, key)
    is_new = give_homework(lesson.pk, teacher)
    # The homework's own page lists every pupil.
    if "on_the_wall" in request.POST:
        return redirect(reverse("lesson:projector", args=[key], query={"look_back": 1}))
    if is_new:
        messages.success(request, _("The homework is given. Pupils see it on their home page now."))
    else:
        messages.info(request, _("This lesson’s homework was already given. It is not given again."))
    return redirect("lesson:summary", key)


@require_safe
@for_lesson_leaders
def summary(request: HttpRequest, teacher: User, key: str) -> HttpResponse:
    lesson = taught_lesson(teacher, key)
    if not lesson.ended_at:
        return redirect("lesson:class", lesson.classroom_id)
    context = {"lesson": lesson, "classroom": lesson.classroom, "tab": "lesson", "ending": ending_of(lesson)}
    return render(request, "lesson/summary.html", context)


@require_safe
@for_pupils
def room(request: HttpRequest, pupil: User) -> HttpResponse:
    """Where pupils wait between activities, and are thanked afterwards."""
    lessons = Lesson.objects.filter(classroom=pupil.classroom_id)
    if running := lessons.running().first():
        if pupil.pk in said_absent(running):
            return redirect("home:index")
        return render(request, "lesson/room.html", {"is_running": True})
    attended = lessons.filter(attendances__pupil=pupil, ended_at__gt=timezone.now() - _JUST_ENDED)
    lesson = attended.order_by("ended_at").last()
    right = score_of(answers_in(lesson).filter(pupil=pupil)).right if lesson else 0
    return render(request, "lesson/room.html", {"just_ended": lesson, "right": right})


def _joining(request: HttpRequest, classroom: Classroom) -> dict[str, str]:
    return {
        "join_url": shareable_address(request, reverse("classrooms:join", args=[classroom.code])),
        "site_address": shareable_address(request, "/").partition("://")[2].rstrip("/"),
    }
