"""An administrator's pages about a school's teachers and other administrators."""

from django.contrib import messages
from django.db import transaction
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classrooms import log
from classrooms.access import administered_school, for_teachers
from classrooms.logins import invitations
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User
from classrooms.models.schools import School
from classrooms.rosters.names import tidy
from classrooms.schools import staff
from geography.sorting import sort_key
from web.addresses import shareable_address
from web.forms import number_in
from web.refusal import Refusal, shown_as_message


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def teachers(request: HttpRequest, admin: User, school_id: int) -> HttpResponse:
    school, typed = administered_school(admin, school_id), ""
    if request.method == "POST":
        with shown_as_message(request):
            _change_staff(request, admin, school)
            is_still_admin = school.admins.contains(admin)
            return redirect("schools:teachers", school.pk) if is_still_admin else redirect("home:index")
        typed = request.POST.get("names", "")
    open_classes = Prefetch("taught_classrooms", school.classrooms.filter(archived_at=None).order_by("name"))
    unused = invitations.unused().filter(school=school, classroom=None)
    context = {
        "school": school,
        "tab": "teachers",
        "typed": typed,
        "teachers": sorted(
            school.teachers.prefetch_related(open_classes), key=lambda each: sort_key(each.name)
        ),
        "admins": school.admins.order_by("name"),
        "first_admin": staff.first_admin(school),
        "invitations": [(each, shareable_address(request, invitations.path_of(each))) for each in unused],
    }
    return render(request, "schools/teachers.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def teacher(request: HttpRequest, admin: User, school_id: int, teacher_id: int) -> HttpResponse:
    school = administered_school(admin, school_id)
    found = get_object_or_404(school.teachers, pk=teacher_id)
    if request.method == "POST":
        with shown_as_message(request):
            messages.success(request, _change_teacher(request, admin, school, found))
        if school.teachers.filter(pk=teacher_id).exists():
            return redirect("schools:teacher", school.pk, teacher_id)
        return redirect("schools:teachers", school.pk)
    context = {
        "school": school,
        "tab": "teachers",
        "teacher": found,
        "classes": Classroom.objects.taught_by(found).filter(school=school).order_by("name"),
        "heirs": school.teachers.filter(is_active=True).exclude(pk=found.pk).order_by("name"),
        "other_schools": admin.administered_schools.exclude(pk=school.pk).order_by("name"),
    }
    return render(request, "schools/teacher.html", context)


@transaction.atomic
def _change_staff(request: HttpRequest, admin: User, school: School) -> None:
    match request.POST.get("do"):
        case "invite":
            _invite(admin, school, request.POST.get("names", ""), makes_admin="admins" in request.POST)
            messages.success(request, _("The links are ready. Send each one to its person."))
        case "withdraw":
            for invitation in school.invitations.filter(pk=number_in(request.POST, "invitation") or 0):
                invitations.withdraw(admin, invitation)
        case "join" if not admin.school_id:
            staff.join(school, admin)
            log.note(log.Deed.ADDED_TEACHER, admin, school, admin)
        case "join":
            staff.refuse_if_elsewhere(admin, school)
        case "remove_admin":
            leaving = get_object_or_404(school.admins, pk=number_in(request.POST, "admin"))
            staff.remove_admin(admin, school, leaving)
        case _:
            raise Http404


def _invite(admin: User, school: School, typed: str, *, makes_admin: bool) -> None:
    """Whoever has a link waiting gets no second one."""
    names = dict.fromkeys(tidy(line)[:MAX_NAME_LENGTH] for line in typed.splitlines() if tidy(line))
    if not names:
        raise Refusal(_("Type the name of at least one person."))
    waiting = invitations.unused().filter(school=school, makes_admin=makes_admin)
    for name in names:
        if not waiting.filter(meant_for=name).exists():
            invitations.invite(admin, school=school, makes_admin=makes_admin, meant_for=name)


def _change_teacher(request: HttpRequest, admin: User, school: School, teacher: User) -> str:
    match request.POST.get("do"):
        case "suspend":
            staff.suspend(admin, teacher)
            return _("The teacher is logged out everywhere, and cannot log in.")
        case "reinstate":
            staff.reinstate(admin, teacher)
            return _("The teacher can log in again.")
        case "hand_on":
            others = school.teachers.filter(is_active=True).exclude(pk=teacher.pk)
            heir = get_object_or_404(others, pk=number_in(request.POST, "teacher"))
            for classroom in Classroom.objects.taught_by(teacher).filter(school=school):
                staff.hand_on(admin, classroom, heir, teacher)
            return _("%(name)s has the classes now.") % {"name": heir.name}
        case "transfer":
            destination = administered_school(admin, number_in(request.POST, "school") or 0)
            staff.transfer(admin, teacher, destination)
            return _("The teacher has moved to %(school)s.") % {"school": destination.name}
        case "release":
            staff.transfer(admin, teacher, None)
            return _("The teacher no longer belongs to the school.")
        case "erase":
            staff.erase(admin, teacher)
            return _("The account is erased.")
    raise Http404
