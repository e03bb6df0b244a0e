"""What a teacher puts on paper."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import Classroom, User
from games.engine.country_cards import KINDS, deck_of
from games.frames.cards import face
from geography.countries import by_name
from learning.country_sets import SetChoice, set_choices
from learning.mastery import Level
from learning.progress import weakest_countries
from learning.reports.compute import weakest_first
from learning.reports.shape import WHOLE
from learning.wording import language
from teaching.dashboard import figures
from teaching.dashboard.attention import hardest_facts
from teaching.dashboard.results import PupilResults, results_to_keep
from teaching.dashboard.worksheets import NAMES_AND_CAPITALS_PER_SHEET, NAMES_PER_SHEET, split_into_sheets
from web.refusal import Refusal

CARDS_PER_PAGE = 9
_STRONGEST_NAMED = 12
_HARDEST_NAMED = 4


@for_teachers
def choose(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    context = {
        "classroom": classroom,
        "tab": "printouts",
        "sets": _sets(teacher, classroom).values(),
        "has_pupils": classroom.pupils.exists(),
    }
    return render(request, "dashboard/printouts.html", context)


@for_teachers
def sheets(
    request: HttpRequest, teacher: User, classroom_id: int, pupil_id: int | None = None
) -> HttpResponse:
    """For parents' meetings. Each sheet is made from one pupil's results alone."""
    classroom = taught_classroom(teacher, classroom_id)
    if pupil_id is not None and not classroom.pupils.filter(pk=pupil_id).exists():
        raise Http404
    results, computed_at = results_to_keep(classroom)
    pupils = [_sheet(pupil) for pupil in results.pupils if pupil_id in (None, pupil.user.pk)]
    context = {
        "classroom": classroom,
        "sheets": pupils,
        "date": computed_at or timezone.now(),
        "pupil_id": pupil_id,
    }
    with timezone.override(classroom.time_zone):
        return render(request, "dashboard/sheets.html", context)


@for_teachers
def cards(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    chosen = _chosen_set(request, teacher, classroom)
    codes = tuple(country.code for country in by_name(chosen.codes, language()))
    faces = [face(card) for card in deck_of(codes, KINDS)]
    pages = [faces[at : at + CARDS_PER_PAGE] for at in range(0, len(faces), CARDS_PER_PAGE)]
    return render(request, "dashboard/cards.html", {"classroom": classroom, "set": chosen, "pages": pages})


@for_teachers
def worksheet(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    chosen = _chosen_set(request, teacher, classroom)
    with_capitals = "capitals" in request.GET
    maps = split_into_sheets(chosen.codes, NAMES_AND_CAPITALS_PER_SHEET if with_capitals else NAMES_PER_SHEET)
    context = {"classroom": classroom, "set": chosen, "maps": maps, "with_capitals": with_capitals}
    return render(request, "dashboard/worksheet.html", context)


def _sheet(pupil: PupilResults) -> dict[str, Any]:
    countries = pupil.cells(WHOLE)
    going_well = [
        code
        for code in reversed(weakest_first(countries))
        if countries[code].level >= Level.ON_THE_WAY and not countries[code].missed
    ]
    going_well.sort(key=lambda code: -countries[code].level)
    return {
        "pupil": pupil,
        "map": figures.map_of(countries),
        "facets": figures.facet_summaries(pupil),
        "chart": figures.chart_of(pupil.weeks),
        "played": [each for each in figures.played_of(pupil.stored["played"]) if each[1]],
        "strongest": by_name(going_well[:_STRONGEST_NAMED], language()),
        "hardest": hardest_facts(pupil.facts, _HARDEST_NAMED),
    }


def _sets(teacher: User, classroom: Classroom) -> dict[str, SetChoice]:
    sets = set_choices(teacher)
    if weakest := weakest_countries(classroom):
        sets["weakest"] = SetChoice("weakest", _("Countries the class should practise"), tuple(weakest))
    return sets


def _chosen_set(request: HttpRequest, teacher: User, classroom: Classroom) -> SetChoice:
    if chosen := _sets(teacher, classroom).get(request.GET.get("set", "geogo")):
        return chosen
    raise Refusal(_("That set of countries is gone or empty. Go back and choose another."))
