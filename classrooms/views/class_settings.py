"""A class's name, code and teachers, and the end of its year."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from classrooms import log
from classrooms.access import for_teachers, taught_classroom
from classrooms.forms import NameField
from classrooms.models.people import Classroom, Paper, User
from classrooms.rosters.names import letters_of
from classrooms.schools import staff
from classrooms.views.colleagues import invitation_links
from classrooms.year import changes, erasure
from classrooms.year.retention import archive_days
from classrooms.year.whereabouts import time_zones
from web.forms import number_in
from web.refusal import Refusal


def _time_zones() -> list[tuple[str, str]]:
    return [(zone, zone.replace("_", " ")) for zone in time_zones()]


class ClassForm(forms.Form):
    name = NameField(label=_("Name of the class"))
    time_zone = forms.ChoiceField(
        label=_("Time zone"), help_text=_("Decides when a day of homework ends."), choices=_time_zones
    )
    paper = forms.ChoiceField(label=_("Paper size"), choices=Paper.choices, required=False)


@for_teachers
def class_settings(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    form = ClassForm(
        request.POST or None, initial={name: getattr(classroom, name) for name in ClassForm.base_fields}
    )
    if form.is_valid():
        Classroom.objects.filter(pk=classroom.pk).update(paper=form.cleaned_data["paper"] or classroom.paper)
        changes.rename(classroom, form.cleaned_data["name"])
        changes.set_time_zone(classroom, form.cleaned_data["time_zone"])
        if (name := form.cleaned_data["name"]) != classroom.name:
            return _done(request, classroom, _("The class is now called %(name)s.") % {"name": name})
        return _done(request, classroom, _("The settings are saved."))
    context = {
        "classroom": classroom,
        "tab": "settings",
        "form": form,
        "teachers": classroom.teachers.order_by("name"),
        "invitations": invitation_links(request, teacher, classroom),
        "name_next_year": changes.name_next_year(classroom.name),
        "archive_days": archive_days(classroom.school),
        "owner": classroom.owner,
    }
    return render(request, "classrooms/settings.html", context)


@for_teachers
@require_POST
def renew_code(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    changes.renew_code(classroom)
    log.note(log.Deed.RENEWED_CODE, teacher, classroom)
    messages.success(request, _("The class has a new code. Print new cards, or write the code on the board."))
    return redirect("classrooms:cards", classroom_id)


@for_teachers
@require_POST
def remove_teacher(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    leaving = get_object_or_404(classroom.teachers, pk=number_in(request.POST, "teacher"))
    if leaving != teacher and leaving == classroom.owner:
        raise Refusal(str(_("The class’s owner cannot be removed by the other teachers.")))
    staff.remove_from_class(teacher, classroom, leaving)
    if leaving == teacher:
        messages.success(request, _("You have left the class."))
        return redirect(settings.LOGIN_REDIRECT_URL)
    return _done(request, classroom, _("The teacher no longer has access to the class."))


@for_teachers
@require_POST
def archive(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    changes.archive(classroom)
    log.note(log.Deed.ARCHIVED, teacher, classroom)
    return redirect("classrooms:settings", classroom_id)


@for_teachers
@require_POST
def reopen(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    changes.reopen(classroom)
    log.note(log.Deed.REOPENED, teacher, classroom)
    return _done(request, classroom, _("The class is open again, and the old cards work."))


@for_teachers
@require_POST
def erase(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    if _loosely(request.POST.get("name", "")) != _loosely(classroom.name):
        messages.error(request, _("That was not the name of the class, so nothing was erased."))
        return redirect("classrooms:settings", classroom_id)
    log.note(log.Deed.ERASED_CLASS, teacher, classroom)
    erasure.erase_classroom(classroom)
    messages.success(request, _("The class is erased."))
    return redirect(settings.LOGIN_REDIRECT_URL)


def _loosely(name: str) -> str:
    """A name without letters or digits must be typed as it is."""
    return letters_of(name) or name.strip()


def _done(request: HttpRequest, classroom: Classroom, message: object) -> HttpResponse:
    messages.success(request, str(message))
    return redirect("classrooms:settings", classroom.pk)
