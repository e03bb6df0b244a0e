"""What a teacher puts on paper."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import Classroom, User
from games.engine.country_cards import deck_of, kinds_of
from games.frames.cards import face
from geography.grouping import by_collection
from geography.places import by_name
from learning.country_sets import SetChoice
from learning.in_use import collections_in_class, lists_in_class
from learning.mastery import Level
from learning.progress import weakest_countries
from learning.reports.compute import weakest_first
from learning.reports.shape import WHOLE
from learning.set_menu import SetMenu, SetSelect
from learning.wording import language
from teaching.dashboard import figures
from teaching.dashboard.attention import hardest_facts
from teaching.dashboard.results import PupilResults, results_of, results_to_keep
from teaching.dashboard.subjects import Subject, subject_for
from teaching.dashboard.worksheets import worksheets_for
from web.refusal import Refusal

CARDS_PER_PAGE = 9
_STRONGEST_NAMED = 12
_HARDEST_NAMED = 4
_OTHERS_NAMED = 5


@for_teachers
def choose(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    menu = _menu(teacher, classroom)
    select = SetSelect(menu, choices=menu.groups())
    context = {
        "classroom": classroom,
        "tab": "printouts",
        "cards_set": select.render("set", menu.suggested.key, {"id": "cards-set"}),
        "worksheet_set": select.render("set", menu.suggested.key, {"id": "worksheet-set"}),
        "subject": subject_for("", results_of(classroom).totals(WHOLE), collections_in_class(classroom)),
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
    asked, in_use = request.GET.get("collection", ""), collections_in_class(classroom)
    pupils = [
        _sheet(pupil, subject_for(asked, pupil.cells(WHOLE), in_use))
        for pupil in results.pupils
        if pupil_id in (None, pupil.user.pk)
    ]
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
    faces = [
        face(card)
        for part in by_collection(chosen.codes).values()
        for place in by_name(part, language())
        for card in deck_of((place.code,), kinds_of(place.code))
    ]
    pages = [faces[at : at + CARDS_PER_PAGE] for at in range(0, len(faces), CARDS_PER_PAGE)]
    return render(request, "dashboard/cards.html", {"classroom": classroom, "set": chosen, "pages": pages})


@for_teachers
def worksheet(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    chosen = _chosen_set(request, teacher, classroom)
    if "study" in request.GET:
        return redirect(reverse("atlas:study", query={"countries": ",".join(chosen.codes), "paper": 1}))
    maps = worksheets_for(chosen.codes, with_capitals="capitals" in request.GET)
    context = {"classroom": classroom, "set": chosen, "maps": maps}
    return render(request, "dashboard/worksheet.html", context)


def _sheet(everything: PupilResults, subject: Subject) -> dict[str, Any]:
    pupil = everything.within(subject.key)
    countries = pupil.cells(WHOLE)
    going_well = [
        code
        for code in reversed(weakest_first(countries))
        if countries[code].level >= Level.ON_THE_WAY and not countries[code].missed
    ]
    going_well.sort(key=lambda code: -countries[code].level)
    return {
        "pupil": pupil,
        "map": figures.map_of(countries, subject),
        "subject": subject,
        "others": [each for each in subject.offered if each != subject.collection][:_OTHERS_NAMED],
        "facets": figures.facet_summaries(pupil, subject),
        "chart": figures.chart_of(pupil.weeks),
        "played": [each for each in figures.played_of(pupil.stored["played"]) if each[1]],
        "strongest": by_name(going_well[:_STRONGEST_NAMED], language()),
        "hardest": hardest_facts(pupil.facts, _HARDEST_NAMED),
    }


def _menu(teacher: User, classroom: Classroom) -> SetMenu:
    weakest = SetChoice("weakest", _("What the class should practise"), tuple(weakest_countries(classroom)))
    return SetMenu(teacher, lists_in_class(classroom), [weakest] if weakest.codes else [])


def _chosen_set(request: HttpRequest, teacher: User, classroom: Classroom) -> SetChoice:
    if chosen := _menu(teacher, classroom).find(request.GET.get("set", "geogo")):
        return chosen
    raise Refusal(_("That set is gone or empty. Go back and choose another."))
