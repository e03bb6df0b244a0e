"""What a school's administrator does for data protection: pupils' requests, the log, and how long to keep."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from classrooms import log
from classrooms.access import administered_school, for_teachers, pupils_in
from classrooms.forms import NameField
from classrooms.logins.typed_names import loosely
from classrooms.models.people import User
from classrooms.models.schools import School
from classrooms.rosters.names import letters_of, words_of
from classrooms.year import erasure, retention
from classrooms.year.export import export_of
from geography.sorting import sort_key
from web.downloads import download
from web.spreadsheets import xlsx_of

MOST_FOUND = 30
_LINES_PER_PAGE = 100


class SearchForm(forms.Form):
    name = NameField(label=_("The pupil’s name, or a part of it"), min_length=2)


class SchoolForm(forms.Form):
    name = NameField(label=_("Name of the school"))
    archive_days = forms.IntegerField(
        label=_("Days that an archived class is kept"),
        help_text=_("Then it is erased for good. The same goes for a pupil who is taken out of a class."),
        min_value=retention.WARNING_DAYS,
        max_value=retention.MOST_ARCHIVE_DAYS,
    )
    idle_days = forms.IntegerField(
        label=_("Days without a visit before a class is archived"),
        help_text=_("Leave it empty, and a class stays until someone archives it."),
        min_value=retention.FEWEST_IDLE_DAYS,
        max_value=retention.MOST_ARCHIVE_DAYS,
        required=False,
    )


@sensitive_post_parameters()
@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def find_pupil(request: HttpRequest, admin: User, school_id: int) -> HttpResponse:
    """By POST, so that no child's name stands in an address."""
    school, form = administered_school(admin, school_id), SearchForm(request.POST or None)
    context: dict[str, Any] = {"school": school, "tab": "pupils", "form": form}
    if form.is_valid():
        words = list(map(loosely, words_of(form.cleaned_data["name"])))
        pupils = pupils_in(school.classrooms.all()).select_related("classroom", "left_from")
        found = [
            each for each in pupils if words and all(word in loosely(letters_of(each.name)) for word in words)
        ]
        found.sort(key=lambda pupil: sort_key(pupil.name))
        context |= {"found": found[:MOST_FOUND], "has_more": len(found) > MOST_FOUND}
    return render(request, "schools/pupils.html", context)


@require_safe
@for_teachers
def export_pupil(request: HttpRequest, admin: User, school_id: int, pupil_id: int) -> HttpResponse:
    return export_of(_pupil(admin, school_id, pupil_id), admin)


@require_POST
@for_teachers
def erase_pupil(request: HttpRequest, admin: User, school_id: int, pupil_id: int) -> HttpResponse:
    pupil = _pupil(admin, school_id, pupil_id)
    log.note_about(log.Deed.ERASED_PUPIL, admin, pupil)
    number = log.number_of(pupil)
    erasure.erase_pupil(pupil)
    message = _("The pupil is erased. In the log, the pupil is now no. %(number)d.")
    messages.success(request, message % {"number": number})
    return redirect("schools:pupils", school_id)


@require_safe
@for_teachers
def school_log(request: HttpRequest, admin: User, school_id: int) -> HttpResponse:
    school = administered_school(admin, school_id)
    entries = school.log.order_by("-at", "-pk")
    if "download" in request.GET:
        heading = [gettext("When"), gettext("Who"), gettext("What"), gettext("About"), gettext("Class"), ""]
        rows = [
            [
                f"{timezone.localtime(each.at):%Y-%m-%d %H:%M}",
                each.actor,
                each.deed,
                each.subject,
                each.class_name,
                each.detail,
            ]
            for each in log.lines_of(entries)
        ]
        return download(f"geogo {school.name}", "xlsx", xlsx_of({gettext("Log"): [heading, *rows]}))
    page = Paginator(entries, _LINES_PER_PAGE).get_page(request.GET.get("page"))
    context = {"school": school, "tab": "log", "page": page, "lines": log.lines_of(page)}
    return render(request, "schools/log.html", context | {"days": settings.GEOGO_LOG_DAYS})


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def school_settings(request: HttpRequest, admin: User, school_id: int) -> HttpResponse:
    school = administered_school(admin, school_id)
    now = {"name": school.name, "archive_days": retention.archive_days(school), "idle_days": school.idle_days}
    form = SchoolForm(request.POST or None, initial=now)
    if not form.is_valid():
        context = {"school": school, "tab": "settings", "form": form, "days": retention.WARNING_DAYS}
        return render(request, "schools/settings.html", context)
    chosen = form.cleaned_data
    School.objects.filter(pk=school.pk).update(**{name: chosen[name] for name in form.changed_data})
    retention.follow_rules(school.classrooms.all())
    deeds = {"archive_days": log.Deed.CHANGED_ARCHIVE_DAYS, "idle_days": log.Deed.CHANGED_IDLE_DAYS}
    for name in deeds.keys() & form.changed_data:
        log.note(deeds[name], admin, school, detail=f"{now[name] or '–'} → {chosen[name] or '–'}")
    messages.success(request, _("The settings are saved."))
    return redirect("schools:classes", school.pk)


def _pupil(admin: User, school_id: int, pupil_id: int) -> User:
    return get_object_or_404(pupils_in(administered_school(admin, school_id).classrooms.all()), pk=pupil_id)
