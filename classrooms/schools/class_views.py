"""An administrator's schools, and their classes."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from classrooms import log
from classrooms.access import administered_school, for_teachers
from classrooms.forms import NameField
from classrooms.models.people import Classroom, User
from classrooms.models.schools import School
from classrooms.schools import staff
from classrooms.schools.use import USE_DAYS, use_of
from classrooms.year import changes, retention
from geography.sorting import sort_key
from web.forms import number_in
from web.refusal import Refusal, shown_as_message

MAX_SCHOOLS = 200


class NewSchoolForm(forms.Form):
    name = NameField(label=_("Name of the school"))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def index(request: HttpRequest, admin: User) -> HttpResponse:
    if not admin.is_admin:
        raise Http404
    form = NewSchoolForm(request.POST or None)
    if form.is_valid():
        return redirect("schools:teachers", _school_named(admin, form.cleaned_data["name"]).pk)
    rows = []
    for school in sorted(admin.administered_schools.all(), key=lambda school: sort_key(school.name)):
        use = use_of(school.classrooms.filter(archived_at=None))
        rows.append(
            {
                "school": school,
                "teachers": school.teachers.filter(is_active=True).count(),
                "classes": len(use),
                "pupils": sum(each.pupils for each in use),
                "seen": sum(each.seen for each in use),
                "lacks_teacher": any(each.lacks_teacher for each in use),
                "soon_erased": retention.erased_within(school.classrooms.all()),
            }
        )
    return render(request, "schools/index.html", {"rows": rows, "form": form, "days": USE_DAYS})


@require_safe
@for_teachers
def classes(request: HttpRequest, admin: User, school_id: int) -> HttpResponse:
    school = administered_school(admin, school_id)
    every_class = school.classrooms.all()
    context = {
        "school": school,
        "tab": "classes",
        "days": USE_DAYS,
        "use": use_of(every_class.filter(archived_at=None)),
        "archived": every_class.exclude(archived_at=None).order_by("archived_at"),
        "soon_erased": retention.erased_within(every_class),
        "leavers": retention.leavers_erased_within(every_class).count(),
    }
    return render(request, "schools/classes.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def classroom(request: HttpRequest, admin: User, school_id: int, classroom_id: int) -> HttpResponse:
    school = administered_school(admin, school_id)
    found = get_object_or_404(school.classrooms, pk=classroom_id)
    if request.method == "POST":
        with shown_as_message(request):
            messages.success(request, str(_change(request, admin, school, found)))
        return redirect("schools:class", school.pk, found.pk)
    owner = found.owner
    context = {
        "school": school,
        "tab": "classes",
        "classroom": found,
        "owner": owner,
        "teachers": found.teachers.order_by("name"),
        "heirs": school.teachers.filter(is_active=True).exclude(pk=owner.pk if owner else 0).order_by("name"),
        "archive_days": retention.archive_days(school),
    }
    return render(request, "schools/class.html", context)


def _change(request: HttpRequest, admin: User, school: School, classroom: Classroom) -> object:
    teacher_id = number_in(request.POST, "teacher")
    match request.POST.get("do"):
        case "hand_on":
            heir = get_object_or_404(school.teachers, pk=teacher_id, is_active=True)
            staff.hand_on(admin, classroom, heir)
            return _("%(name)s has the class now.") % {"name": heir.name}
        case "remove":
            staff.remove_from_class(admin, classroom, get_object_or_404(classroom.teachers, pk=teacher_id))
            return _("The teacher no longer has access to the class.")
        case "archive":
            changes.archive(classroom)
            log.note(log.Deed.ARCHIVED, admin, classroom)
            return _("The class is archived.")
        case "reopen":
            changes.reopen(classroom)
            log.note(log.Deed.REOPENED, admin, classroom)
            return _("The class is open again, and the old cards work.")
    raise Http404


@transaction.atomic
def _school_named(admin: User, name: str) -> School:
    """A second press finds the first one's school."""
    User.objects.select_for_update(no_key=True).get(pk=admin.pk)
    if made := admin.administered_schools.filter(name=name).first():
        return made
    if admin.administered_schools.count() >= MAX_SCHOOLS:
        raise Refusal(str(_("An administrator can have at most %(count)d schools.")) % {"count": MAX_SCHOOLS})
    school = admin.administered_schools.create(name=name)
    log.note(log.Deed.ADDED_ADMIN, admin, school, admin)
    return school
