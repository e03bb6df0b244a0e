"""A class's pupils, their login cards, and the page about one pupil."""

from collections.abc import Collection
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST, require_safe

from classrooms import log
from classrooms.access import for_lesson_leaders, for_teachers, pupils_in, taught_classroom, taught_pupil
from classrooms.forms import NameField
from classrooms.logins import guessing, parents
from classrooms.logins.cards import card_path, reset_card, secret_of
from classrooms.models.people import Classroom, User
from classrooms.rosters.enrolment import pupils_by_name
from classrooms.sign_on import providers
from classrooms.year import changes, erasure
from classrooms.year.export import export_of
from web.addresses import shareable_address
from web.forms import number_in

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class PupilNameForm(forms.Form):
    name = NameField(label=_("Name"))


@for_teachers
def pupils(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    context = {
        "classroom": classroom,
        "tab": "pupils",
        "pupils": pupils_by_name(classroom),
        "guessed_at": guessing.guessed_at(classroom),
        "groups": classroom.groups.order_by("name").prefetch_related("pupils"),
        "former": classroom.former_pupils.order_by("name"),
        "has_sign_on": bool(providers.for_pupils()),
    }
    return render(request, "classrooms/pupils.html", context)


@for_lesson_leaders
def cards(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """`?from=ID` gives only the cards of the pupils who were added last."""
    classroom = taught_classroom(teacher, classroom_id)
    first_id = number_in(request.GET, "from") or 0
    shown = [pupil for pupil in pupils_by_name(classroom) if pupil.pk >= first_id]
    context = {"classroom": classroom, "tab": "pupils", "is_partial": first_id > 0}
    return render(request, "classrooms/cards.html", context | cards_context(request, shown))


@for_teachers
def pupil(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = taught_pupil(teacher, pupil_id)
    form = PupilNameForm(request.POST or None, initial={"name": found.name})
    if form.is_valid():
        changes.rename_pupil(found, form.cleaned_data["name"])
        messages.success(request, _("The name is saved."))
        return redirect("classrooms:pupil", found.pk)
    context = {
        "classroom": found.classroom,
        "tab": "pupils",
        "pupil": found,
        "form": form,
        "parent_code": parents.code_of(found),
        "school_logins": [providers.name_of(each.issuer) for each in found.pupil_identities.all()],
        "destinations": Classroom.objects.taught_by(teacher)
        .filter(archived_at=None)
        .exclude(pupils=found)
        .order_by("name"),
    }
    return render(request, "classrooms/pupil.html", context | cards_context(request, [found]))


@for_teachers
@require_POST
def reset(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    reset_card(taught_pupil(teacher, pupil_id), teacher)
    messages.success(
        request, _("Here is the new card. The old one no longer works, and the pupil is logged out.")
    )
    return redirect("classrooms:pupil", pupil_id)


@for_teachers
@require_POST
def clear_wait(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = taught_pupil(teacher, pupil_id)
    guessing.clear(found)
    messages.success(request, _("The pupil can try again at once."))
    return redirect("classrooms:pupils", found.classroom_id)


@for_teachers
def move(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = taught_pupil(teacher, pupil_id)
    current = Classroom.objects.taught_by(teacher).filter(archived_at=None)
    destination = get_object_or_404(current, pk=number_in(request.POST or request.GET, "classroom"))
    if destination == found.classroom:
        return redirect("classrooms:pupil", pupil_id)
    if request.method != "POST":
        context = {"classroom": found.classroom, "tab": "pupils", "pupil": found, "destination": destination}
        new_name = changes.name_among(found, destination.pupils.all())
        return render(request, "classrooms/move.html", {**context, "new_name": new_name})
    changes.move_pupil(found, destination)
    log.note_about(log.Deed.MOVED_PUPIL, teacher, found)
    messages.success(request, _("The pupil has moved. Print the card again: it has the new class code."))
    return redirect("classrooms:pupil", pupil_id)


@require_safe
@for_teachers
def export(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    return export_of(_present_or_former(teacher, pupil_id), teacher)


@for_teachers
@require_POST
def erase(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = _present_or_former(teacher, pupil_id)
    log.note_about(log.Deed.ERASED_PUPIL, teacher, found)
    erasure.erase_pupil(found)
    messages.success(request, _("The pupil is erased."))
    return redirect("classrooms:pupils", found.classroom_id or found.left_from_id)


@require_POST
@for_teachers
def take_out(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = _present_or_former(teacher, pupil_id)
    if found.classroom:
        take_out_leavers(request, teacher, found.classroom, [found.pk])
    return redirect("classrooms:pupils", found.classroom_id or found.left_from_id)


@require_POST
@for_teachers
def bring_back(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = _present_or_former(teacher, pupil_id)
    if found.left_from:
        changes.move_pupil(found, found.left_from)
        log.note_about(log.Deed.MOVED_PUPIL, teacher, found)
    messages.success(request, _("The pupil is back in the class, with everything as it was."))
    return redirect("classrooms:pupils", found.classroom_id)


@require_POST
@for_teachers
def parent_code(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found, is_wanted = taught_pupil(teacher, pupil_id), "withdraw" not in request.POST
    # A code that is in use is never replaced unasked, as by a second press.
    if is_wanted != bool(found.parent_seed):
        parents.set_code(found, is_wanted=is_wanted)
        deed = log.Deed.RENEWED_PARENT_CODE if is_wanted else log.Deed.WITHDREW_PARENT_CODE
        log.note_about(deed, teacher, found)
    return redirect(f"{reverse('classrooms:pupil', args=[pupil_id])}#parents")


def take_out_leavers(request: HttpRequest, teacher: User, classroom: Classroom, ids: Collection[int]) -> None:
    leavers = changes.take_out(classroom, ids)
    for leaver in leavers:
        log.note_about(log.Deed.TOOK_OUT, teacher, leaver)
    if leavers:
        message = ngettext(
            "%(count)d pupil is taken out, and can be brought back under “Pupils”.",
            "%(count)d pupils are taken out, and can be brought back under “Pupils”.",
            len(leavers),
        )
        messages.success(request, message % {"count": len(leavers)})


def _present_or_former(teacher: User, pupil_id: int) -> User:
    return get_object_or_404(pupils_in(Classroom.objects.taught_by(teacher)), pk=pupil_id)


def cards_context(request: HttpRequest, shown: list[User]) -> dict[str, object]:
    login_address = shareable_address(request, reverse("classrooms:login"))
    return {
        "cards": [
            {
                "name": each.name,
                "secret": secret_of(each),
                "address": shareable_address(request, card_path(each)),
            }
            for each in shown
        ],
        "login_address": login_address.removeprefix("https://").removeprefix("http://").rstrip("/"),
        "is_local_only": urlsplit(login_address).hostname in _THIS_MACHINE,
    }
