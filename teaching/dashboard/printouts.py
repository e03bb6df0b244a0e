"""What a teacher puts on paper."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms import log
from classrooms.access import for_teachers, taught_classroom
from classrooms.logins import parents
from classrooms.models.people import Classroom, User
from games.engine.country_cards import deck_of, kinds_of
from games.frames.cards import face
from geography.grouping import by_collection
from geography.places import by_name
from learning.country_sets import SetChoice
from learning.in_use import collections_in_class, lists_in_class
from learning.progress import weakest_countries
from learning.reports.shape import WHOLE
from learning.set_menu import SetMenu, SetSelect
from learning.wording import language
from teaching.dashboard.parent_sheet import sheet_of
from teaching.dashboard.results import results_of, results_to_keep
from teaching.dashboard.subjects import subject_for
from teaching.dashboard.worksheets import worksheets_for
from web.addresses import is_private, shareable_address
from web.refusal import Refusal

CARDS_PER_PAGE = 9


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


@require_safe
@for_teachers
def sheets(
    request: HttpRequest, teacher: User, classroom_id: int, pupil_id: int | None = None
) -> HttpResponse:
    """For parents' meetings. Each sheet is made from one pupil's results alone."""
    classroom = taught_classroom(teacher, classroom_id)
    if pupil_id is not None and not classroom.pupils.filter(pk=pupil_id).exists():
        raise Http404
    results, computed_at = results_to_keep(classroom)
    address = shareable_address(request, reverse("parents:index"))
    asked, in_use = request.GET.get("collection", ""), collections_in_class(classroom)
    pupils = [
        sheet_of(pupil, subject_for(asked, pupil.cells(WHOLE), in_use))
        | {
            "code": parents.code_of(pupil.user),
            "link": shareable_address(request, parents.path_of(pupil.user)),
        }
        for pupil in results.pupils
        if pupil_id in (None, pupil.user.pk)
    ]
    context = {
        "classroom": classroom,
        "sheets": pupils,
        "date": computed_at or timezone.now(),
        "pupil_id": pupil_id,
        "address": address.partition("://")[2].rstrip("/"),
        "is_at_school_only": is_private(address),
        "has_codes": request.GET.get("codes") != "0" and not classroom.archived_at,
    }
    log.note(log.Deed.OPENED_SHEETS, teacher, classroom, classroom.pupils.filter(pk=pupil_id or 0).first())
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


def _menu(teacher: User, classroom: Classroom) -> SetMenu:
    weakest = SetChoice("weakest", _("What the class should practise"), tuple(weakest_countries(classroom)))
    return SetMenu(teacher, lists_in_class(classroom), [weakest] if weakest.codes else [])


def _chosen_set(request: HttpRequest, teacher: User, classroom: Classroom) -> SetChoice:
    if chosen := _menu(teacher, classroom).find(request.GET.get("set", "geogo")):
        return chosen
    raise Refusal(_("That set is gone or empty. Go back and choose another."))
