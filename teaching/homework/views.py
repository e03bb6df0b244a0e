"""The teacher's homework pages."""

from collections.abc import Mapping
from datetime import timedelta

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers, other_classes, taught_classroom
from classrooms.models.assignments import Assignment
from classrooms.models.people import Classroom, User
from classrooms.year.recipients import have_begun
from games.registry import REGISTRY
from geography.places import by_name
from learning.country_sets import read_codes
from learning.mastery import FACETS, facts_of
from learning.wording import language
from teaching.homework.activities import day_in_words, own_questions_in, task_in_words
from teaching.homework.estimates import LONG_MINUTES, minutes_for
from teaching.homework.forms import HomeworkForm
from teaching.homework.giving import AlreadyBegun, give_usual_quiz
from teaching.homework.starting import try_as_a_pupil
from teaching.homework.summaries import pupil_rows, summarise
from teaching.questions.listing import listed
from web.addresses import own_path, shareable_address
from web.forms import number_in
from web.refusal import Refusal

_EARLIER_PER_PAGE = 10
_UNDO_WINDOW = timedelta(minutes=10)


@for_teachers
def homework_list(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom, now = taught_classroom(teacher, classroom_id), timezone.now()
    assignments = classroom.assignments.select_related("group")
    current = list(assignments.filter(due_at__gte=now).order_by("due_at", "pk"))
    earlier = assignments.filter(due_at__lt=now).order_by("-due_at", "-pk")
    page = Paginator(earlier, _EARLIER_PER_PAGE).get_page(request.GET.get("page"))
    summaries = summarise(classroom, [*current, *page])
    lists = {
        "current": [each for each in summaries[: len(current)] if each.assignment.has_started],
        "coming": [each for each in summaries if not each.assignment.has_started],
        "earlier": summaries[len(current) :],
        "page": page,
    }
    return _class_page(request, "list", classroom, lists)


@for_teachers
def detail(request: HttpRequest, teacher: User, classroom_id: int, assignment_id: int) -> HttpResponse:
    assignment = _taught_assignment(teacher, classroom_id, assignment_id)
    (summary,) = summarise(assignment.classroom, [assignment])
    context = {
        "assignment": assignment,
        "summary": summary,
        "game": REGISTRY.get(assignment.activity),
        "description": task_in_words(assignment),
        "countries": by_name(assignment.countries, language()),
        "rows": pupil_rows(summary),
        "can_undo": _can_undo(assignment),
        "own": listed(own_questions_in(assignment)),
        "link": shareable_address(request, reverse("homework:link", args=[assignment.pk])),
        "other_classes": other_classes(teacher, assignment.classroom),
    }
    return _class_page(request, "detail", assignment.classroom, context)


@for_teachers
def new(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """With `?copy=ID`, as a copy of homework in any of her classes."""
    hers = Assignment.objects.filter(classroom__in=Classroom.objects.taught_by(teacher))
    original = hers.filter(pk=number_in(request.GET, "copy") or 0).first()
    return _form_page(
        request, teacher, Assignment(classroom=taught_classroom(teacher, classroom_id)), original
    )


@require_POST
@for_teachers
def try_it(request: HttpRequest, teacher: User, classroom_id: int, assignment_id: int) -> HttpResponse:
    return redirect(try_as_a_pupil(teacher, _taught_assignment(teacher, classroom_id, assignment_id)))


@for_teachers
def edit(request: HttpRequest, teacher: User, classroom_id: int, assignment_id: int) -> HttpResponse:
    return _form_page(request, teacher, _taught_assignment(teacher, classroom_id, assignment_id))


@require_POST
@for_teachers
def quick(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    codes = read_codes(request.POST.get("countries", ""))
    if not codes:
        raise Refusal(_("Choose at least one place."))
    facets = [facet for facet in FACETS if facet in request.POST.get("facets", "").split(",")]
    facts = [fact for fact in facts_of(codes) if ":".join(fact) in request.POST.get("facts", "").split(",")]
    pupil_id = request.POST.get("pupil")
    pupils = [pupil for pupil in classroom.pupils.all() if str(pupil.pk) == pupil_id]
    if pupil_id and not pupils:
        raise Http404
    assignment = give_usual_quiz(classroom, teacher, codes, facets, pupils, facts)
    messages.success(request, _("The homework is given. Pupils see it on their home page now."))
    return redirect(own_path(request.POST.get("next", "")) or assignment)


@for_teachers
def delete(request: HttpRequest, teacher: User, classroom_id: int, assignment_id: int) -> HttpResponse:
    assignment = _taught_assignment(teacher, classroom_id, assignment_id)
    # "Undo" asks nothing, but its page may have been open while pupils got to work.
    if request.method != "POST" or ("undo" in request.POST and not _can_undo(assignment)):
        context = {"assignment": assignment, "begun": have_begun(assignment).count()}
        return _class_page(request, "delete", assignment.classroom, context)
    assignment.delete()
    messages.success(request, _("The homework is deleted."))
    return redirect("homework:list", classroom_id)


def _form_page(
    request: HttpRequest, teacher: User, assignment: Assignment, original: Assignment | None = None
) -> HttpResponse:
    form = HomeworkForm(request.POST if request.method == "POST" else None, assignment, teacher, original)
    if "HX-Request" in request.headers:
        minutes = minutes_for(form.filled_in()) if form.is_valid() else 0
        return render(
            request, "homework/parts/estimate.html", {"minutes": minutes, "is_long": minutes > LONG_MINUTES}
        )
    if "try" in request.POST and form.is_valid():
        return redirect(try_as_a_pupil(teacher, form.filled_in()))
    is_new = not assignment.pk
    context = {
        "form": form,
        "assignment": assignment,
        "is_begun": not is_new and have_begun(assignment).exists(),
    }
    if form.is_valid():
        try:
            saved = form.save()
        except AlreadyBegun as refusal:
            context |= {"is_begun": True, "refusal": refusal.message}
        else:
            given = _("The homework is given. Pupils see it on their home page now.")
            if not saved.has_started:
                given = _("The homework is saved. Pupils get it on %(day)s.") % {
                    "day": day_in_words(saved.starts_on)
                }
            messages.success(request, given if is_new else _("The homework is changed."))
            return redirect(saved)
    return _class_page(request, "form", assignment.classroom, context)


def _can_undo(assignment: Assignment) -> bool:
    return timezone.now() - assignment.created_at < _UNDO_WINDOW and not have_begun(assignment).exists()


def _taught_assignment(teacher: User, classroom_id: int, assignment_id: int) -> Assignment:
    return get_object_or_404(taught_classroom(teacher, classroom_id).assignments, pk=assignment_id)


def _class_page(
    request: HttpRequest, name: str, classroom: Classroom, context: Mapping[str, object]
) -> HttpResponse:
    return render(request, f"homework/{name}.html", {**context, "classroom": classroom, "tab": "homework"})
