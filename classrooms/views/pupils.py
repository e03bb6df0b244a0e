"""A class's pupils, their login cards, and the page about one pupil."""

import json
from urllib.parse import urlsplit

from django import forms
from django.contrib import messages
from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers, taught_classroom, taught_pupil
from classrooms.forms import NameField
from classrooms.logins import guessing
from classrooms.logins.cards import card_path, reset_card, secret_of
from classrooms.models.people import Classroom, User
from classrooms.rosters.enrolment import pupils_by_name
from classrooms.year import changes, erasure
from classrooms.year.export import everything_about
from web.addresses import shareable_address
from web.downloads import download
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
    }
    return render(request, "classrooms/pupils.html", context)


@for_teachers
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
        "destinations": Classroom.objects.taught_by(teacher)
        .filter(archived_at=None)
        .exclude(pupils=found)
        .order_by("name"),
    }
    return render(request, "classrooms/pupil.html", context | cards_context(request, [found]))


@for_teachers
@require_POST
def reset(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    reset_card(taught_pupil(teacher, pupil_id))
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
    messages.success(request, _("The pupil has moved. Print the card again: it has the new class code."))
    return redirect("classrooms:pupil", pupil_id)


@for_teachers
def export(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = taught_pupil(teacher, pupil_id)
    text = json.dumps(everything_about(found), cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    return download(f"geogo {found.name}", "json", text.encode())


@for_teachers
@require_POST
def erase(request: HttpRequest, teacher: User, pupil_id: int) -> HttpResponse:
    found = taught_pupil(teacher, pupil_id)
    erasure.erase_pupil(found)
    messages.success(request, _("The pupil is erased."))
    return redirect("classrooms:pupils", found.classroom_id)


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
