"""The report's pages, which keep themselves up to date: see static/js/teaching/dashboard/live.js."""

from collections.abc import Callable
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import Classroom, User
from classrooms.models.reports import hurry_report, request_reports
from learning.country_sets import set_choices
from learning.mastery import FACETS
from learning.progress import LEVEL_NAMES
from learning.reports.shape import WHOLE
from teaching.dashboard import figures
from teaching.dashboard.attention import (
    attention_for,
    hardest_facts,
    missed_countries,
    next_to_practise,
    with_facts,
)
from teaching.dashboard.grid import rows_of, rows_of_pupil
from teaching.dashboard.results import ClassResults, freshness_of, results_of

LISTED = 5
Context = dict[str, Any]


@for_teachers
def overview(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    def content(results: ClassResults, view: str) -> Context:
        attention = attention_for(results.pupils)
        return {
            "map": figures.map_of(results.totals(view)),
            "attention": attention,
            "struggling": [
                (each, missed_countries(each.cells(WHOLE), 3)) for each in attention.struggling[:LISTED]
            ],
            "also_struggling": attention.struggling[LISTED:],
            "weakest": next_to_practise(results.totals(WHOLE), results.facts),
            "confusions": with_facts(results.confusions[:LISTED], results.facts),
            "hardest": hardest_facts(results.facts, LISTED),
            "chart": figures.chart_of(results.weeks, results.answering),
            "played": figures.played_of(results.stored["played"]),
        }

    return _live_page(request, taught_classroom(teacher, classroom_id), "overview", content)


@for_teachers
def grid(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    def content(results: ClassResults, view: str) -> Context:
        sets = set_choices(teacher)
        chosen = sets.get(request.GET.get("set", ""))
        codes = chosen.codes if chosen else results.totals(WHOLE)
        return {"sets": sets.values(), "chosen": chosen, "rows": rows_of(results, view, codes)}

    return _live_page(request, taught_classroom(teacher, classroom_id), "grid", content)


@for_teachers
def pupil(request: HttpRequest, teacher: User, classroom_id: int, pupil_id: int) -> HttpResponse:
    def content(results: ClassResults, view: str) -> Context:
        place = next((at for at, each in enumerate(results.pupils) if each.user.pk == pupil_id), None)
        if place is None:
            raise Http404
        shown = results.pupils[place]
        return {
            "pupil": shown,
            "previous": results.pupils[place - 1] if place else None,
            "next": next(iter(results.pupils[place + 1 :]), None),
            "map": figures.map_of(shown.cells(view)),
            "facets": figures.facet_summaries(shown),
            "weakest": next_to_practise(shown.cells(WHOLE), shown.facts),
            "confusions": with_facts(shown.confusions, shown.facts),
            "hardest": hardest_facts(shown.facts, LISTED),
            "chart": figures.chart_of(shown.weeks),
            "played": figures.played_of(shown.stored["played"]),
            "rows": rows_of_pupil(shown),
        }

    return _live_page(request, taught_classroom(teacher, classroom_id), "pupil", content)


@require_POST
@for_teachers
def refresh(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    request_reports([taught_classroom(teacher, classroom_id).pk])
    return redirect("dashboard:class", classroom_id)


def _live_page(
    request: HttpRequest, classroom: Classroom, page: str, content: Callable[[ClassResults, str], Context]
) -> HttpResponse:
    if "Report-Version" in request.headers:
        # The page stays open, so the next answer's report goes first too.
        hurry_report(classroom.pk)
    freshness = freshness_of(classroom)
    if request.headers.get("Report-Version") == freshness.version:
        return HttpResponse(status=204)
    results = results_of(classroom)
    view = asked if (asked := request.GET.get("show", "")) in FACETS else WHOLE
    context = {
        "classroom": classroom,
        "tab": "overview",
        "page": page,
        "freshness": freshness,
        "results": results,
        "view": view,
        "views": figures.VIEW_NAMES.items(),
        "level_names": LEVEL_NAMES.values(),
        **content(results, view),
    }
    with timezone.override(classroom.time_zone):
        return render(request, f"dashboard/{page}.html", context)
