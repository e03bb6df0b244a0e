"""Making a class from a list, and adding to one.

The server keeps nothing between the preview and the save. The file stays in the teacher's browser, which
sends it again when another column is chosen, and the preview's form carries the names alone.
"""

from datetime import timedelta
from itertools import compress
from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.debug import sensitive_post_parameters

from classrooms.access import for_teachers, taught_classroom
from classrooms.forms import NameField
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User
from classrooms.rosters import enrolment, limits, reader
from classrooms.rosters.layout import NameColumns
from classrooms.rosters.names import same_name_key, tidy
from classrooms.rosters.template import template_workbook
from classrooms.sign_on import providers
from classrooms.views.pupils import take_out_leavers
from classrooms.year import changes
from classrooms.year.changes import unused_class_code
from classrooms.year.whereabouts import settings_for
from web.downloads import download
from web.forms import number_in
from web.refusal import Refusal

_DOUBLE_TAP = timedelta(seconds=10)
_FEW_NAMES = 5


class ClassNameForm(forms.Form):
    name = NameField(
        label=_("Name of the class"), widget=forms.TextInput({"placeholder": "6B", "autofocus": True})
    )


@sensitive_post_parameters()
@for_teachers
def new(request: HttpRequest, teacher: User) -> HttpResponse:
    is_saving = "save" in request.POST
    form = ClassNameForm(request.POST if is_saving else None, initial={"name": request.POST.get("name")})
    if not form.is_valid():
        return _page(
            request, "classrooms/new.html", {"form": form, "sign_on": providers.for_pupils()}, enrolled=[]
        )
    with transaction.atomic():
        # A double tap waits here, and then finds the first tap's class.
        User.objects.select_for_update(no_key=True).get(pk=teacher.pk)
        name = form.cleaned_data["name"]
        just_made = Classroom.objects.taught_by(teacher).filter(created_at__gt=timezone.now() - _DOUBLE_TAP)
        classroom = just_made.filter(name=name).first()
        if not classroom:
            classroom = Classroom.objects.create(
                name=name,
                code=unused_class_code(),
                school=teacher.school,
                **settings_for(request.POST.get("time_zone", "")),
            )
            classroom.teachers.add(teacher)
        if request.POST["save"] == "sign_on" and providers.for_pupils():
            return redirect("classrooms:sign_on", classroom.pk)
        return _save(request, classroom)


@sensitive_post_parameters()
@for_teachers
def add_pupils(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    if "save" in request.POST:
        with transaction.atomic():
            # Before any is taken out: of two namesakes, the list's one is then still in the class.
            response = _save(request, classroom)
            leaving = {
                int(each) for each in request.POST.getlist("take_out") if each.isdecimal() and len(each) < 16
            }
            take_out_leavers(request, teacher, classroom, leaving)
        return response
    enrolled = enrolment.pupils_by_name(classroom)
    return _page(request, "classrooms/add_pupils.html", {"classroom": classroom, "tab": "pupils"}, enrolled)


@for_teachers
def template(request: HttpRequest, teacher: User) -> HttpResponse:
    return download("geogo", "xlsx", template_workbook())


def _save(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    left_out = set(request.POST.getlist("leave_out"))
    lines = request.POST.get("previewed", "").splitlines()
    kept = [line for at, line in enumerate(lines) if str(at) not in left_out]
    names = [tidy(line)[:MAX_NAME_LENGTH] for line in kept + request.POST.getlist("namesake")]
    names = [name for name in names if name]
    for pupil in changes.returning(classroom, names):
        changes.move_pupil(pupil, classroom)
        messages.success(
            request, _("%(name)s is back in the class, with everything as it was.") % {"name": pupil.name}
        )
    added = enrolment.add_pupils(classroom, names)
    if not added:
        return redirect("classrooms:pupils", classroom.pk)
    message = ngettext("%(count)d pupil was added.", "%(count)d pupils were added.", len(added))
    messages.success(request, message % {"count": len(added)})
    response = redirect("classrooms:cards", classroom.pk)
    if len(added) < classroom.pupils.count():
        response["Location"] += f"?from={added[0].pk}"
    return response


def _page(request: HttpRequest, page: str, context: dict[str, Any], enrolled: list[User]) -> HttpResponse:
    context |= {"max_bytes": limits.MAX_BYTES, "too_large": limits.file_too_large().message}
    if request.method == "POST":
        try:
            context |= _preview(request, context.get("classroom"), enrolled)
        except Refusal as refusal:
            context["problem"] = refusal.message
    is_part = request.headers.get("HX-Request")
    return render(request, "classrooms/parts/list_preview.html" if is_part else page, context)


def _preview(request: HttpRequest, classroom: Classroom | None, pupils: list[User]) -> dict[str, Any]:
    choices, enrolled = _choices(request), [pupil.name for pupil in pupils]
    if upload := request.FILES.get("file"):
        roster = reader.read_file(upload.read(limits.MAX_BYTES + 1), choices, upload.name or "")
    elif (pasted := request.POST.get("names", "")).strip():
        roster = reader.read_text(pasted, choices)
    else:
        return {}
    names = enrolment.names_as_enrolled(roster, enrolled)
    present = enrolment.already_enrolled(names, enrolled)
    taken = {name.casefold() for name in enrolled}
    rows: list[dict[str, Any]] = []
    for name, is_present in zip(names, present, strict=True):
        shown = name if is_present else enrolment.told_apart(name, taken)
        taken.add(shown.casefold())
        rows.append({"name": shown, "is_present": is_present, "is_namesake": shown != name})
    back = {same_name_key(each.name) for each in changes.returning(classroom, names)} if classroom else set()
    for row in compress(rows, present):
        row["as_namesake"] = enrolment.told_apart(enrolment.numbered(row["name"], 2), taken)
        taken.add(row["as_namesake"].casefold())
    return {
        "roster": roster,
        "rows": rows,
        "missing": enrolment.missing_from(names, pupils),
        # Among a whole class, a name that is known is no namesake, and need not be asked about.
        "is_list_again": present.count(True) > _FEW_NAMES,
        "returning": [name for name in names if same_name_key(name) in back],
        "previewed": "\n".join(names),
        "doubtful_names": roster.doubtful_names,
        "new_count": present.count(False),
        "school_class": choices.school_class,
        "has_chosen": request.headers.get("HX-Trigger") == "list-choices",
        "problem": "" if rows else reader.no_pupils().message,
    }


def _choices(request: HttpRequest) -> reader.Choices:
    given, family = number_in(request.POST, "given"), number_in(request.POST, "family")
    sheet = request.POST.get("sheet", "")
    is_same_sheet = sheet == request.POST.get("shown_sheet", "")
    columns = (
        NameColumns(given, None if family == given else family)
        if given is not None and is_same_sheet
        else None
    )
    return reader.Choices(sheet, columns, request.POST.get("school_class", ""))
