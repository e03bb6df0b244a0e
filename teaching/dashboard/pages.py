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
from geography.collections import COLLECTIONS
from geography.grouping import by_collection
from learning.clinics import follow_ups
from learning.in_use import collections_in_class, lists_in_class
from learning.progress import LEVEL_NAMES
from learning.reports.shape import WHOLE, Cell, Total
from learning.set_menu import SetMenu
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
from teaching.dashboard.subjects import Subject, subject_for

LISTED = 5
Context = dict[str, Any]


@for_teachers
def overview(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)

    def content(everything: ClassResults) -> Context:
        subject = _subject(request, classroom, everything.totals(WHOLE))
        results, view = everything.within(subject.key), _view(request, subject)
        attention = attention_for(everything.pupils)
        return {
            **_choices(subject, view),
            "map": figures.map_of(results.totals(view), subject),
            "trying": sum(bool(each.cells(WHOLE)) for each in results.pupils),
            "attention": attention,
            "struggling": [
                (each, missed_countries(each.cells(WHOLE), 3)) for each in attention.struggling[:LISTED]
            ],
            "also_struggling": attention.struggling[LISTED:],
            "weakest": next_to_practise(results.totals(WHOLE), results.facts),
            "confusions": with_facts(results.confusions[:LISTED], results.facts),
            "follow_ups": follow_ups(classroom),
            "hardest": hardest_facts(results.facts, LISTED),
            "chart": figures.chart_of(results.weeks, results.answering),
            "played": figures.played_of(results.stored["played"]),
        }

    return _live_page(request, classroom, "overview", content)


@for_teachers
def grid(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)

    def content(everything: ClassResults) -> Context:
        menu = SetMenu(teacher, lists_in_class(classroom))
        chosen = menu.find(request.GET.get("set", ""))
        parts = by_collection(chosen.codes if chosen else ())
        subject = _subject(request, classroom, everything.totals(WHOLE), next(iter(parts), ""))
        results, view = everything.within(subject.key), _view(request, subject)
        return {
            **_choices(subject, view),
            "set_groups": menu.groups(subject.key),
            "chosen": chosen if subject.key in parts else None,
            "rows": rows_of(results, view, parts.get(subject.key) or results.totals(WHOLE)),
        }

    return _live_page(request, classroom, "grid", content)


@for_teachers
def pupil(request: HttpRequest, teacher: User, classroom_id: int, pupil_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)

    def content(results: ClassResults) -> Context:
        place = next((at for at, each in enumerate(results.pupils) if each.user.pk == pupil_id), None)
        if place is None:
            raise Http404
        subject = _subject(request, classroom, results.pupils[place].cells(WHOLE))
        shown, view = results.pupils[place].within(subject.key), _view(request, subject)
        return {
            **_choices(subject, view),
            "pupil": shown,
            "previous": results.pupils[place - 1] if place else None,
            "next": next(iter(results.pupils[place + 1 :]), None),
            "map": figures.map_of(shown.cells(view), subject),
            "facets": figures.facet_summaries(shown, subject),
            "weakest": next_to_practise(shown.cells(WHOLE), shown.facts),
            "confusions": with_facts(shown.confusions, shown.facts),
            "hardest": hardest_facts(shown.facts, LISTED),
            "chart": figures.chart_of(shown.weeks),
            "played": figures.played_of(shown.stored["played"]),
            "rows": rows_of_pupil(shown, subject.facet_names),
        }

    return _live_page(request, classroom, "pupil", content)


@require_POST
@for_teachers
def refresh(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    request_reports([taught_classroom(teacher, classroom_id).pk])
    return redirect("dashboard:class", classroom_id)


def _subject(
    request: HttpRequest, classroom: Classroom, results: dict[str, Cell] | dict[str, Total], usual: str = ""
) -> Subject:
    return subject_for(request.GET.get("collection", usual), results, collections_in_class(classroom))


def _view(request: HttpRequest, subject: Subject) -> str:
    return asked if (asked := request.GET.get("show", "")) in figures.views_of(subject) else WHOLE


def _choices(subject: Subject, view: str) -> Context:
    return {"subject": subject, "view": view, "views": figures.views_of(subject).items()}


def _live_page(
    request: HttpRequest, classroom: Classroom, page: str, content: Callable[[ClassResults], Context]
) -> HttpResponse:
    if "Report-Version" in request.headers:
        # The page stays open, so the next answer's report goes first too.
        hurry_report(classroom.pk)
    freshness = freshness_of(classroom)
    if request.headers.get("Report-Version") == freshness.version:
        return HttpResponse(status=204)
    results = results_of(classroom)
    asked = request.GET.get("collection")
    context = {
        "classroom": classroom,
        "tab": "overview",
        "page": page,
        "freshness": freshness,
        "results": results,
        # For the links between the report's pages.
        "same_subject": f"?collection={asked}" if asked in COLLECTIONS else "",
        "level_names": LEVEL_NAMES.values(),
        **content(results),
    }
    with timezone.override(classroom.time_zone):
        return render(request, f"dashboard/{page}.html", context)
