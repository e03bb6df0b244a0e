"""Moving all of a school's classes up at once. The form holds the new names, so it can be sent twice."""

from datetime import timedelta

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from classrooms import log
from classrooms.access import administered_school, for_teachers
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User
from classrooms.rosters.names import tidy
from classrooms.year import changes, retention
from geography.sorting import sort_key

# A class that was made or moved up since then has this year's name already.
_THIS_YEAR = timedelta(days=120)


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def new_year(request: HttpRequest, admin: User, school_id: int) -> HttpResponse:
    school = administered_school(admin, school_id)
    classrooms = sorted(school.classrooms.filter(archived_at=None), key=lambda each: sort_key(each.name))
    if request.method == "POST":
        with transaction.atomic():
            done = [_change(request, admin, classroom) for classroom in classrooms]
        counts = {"moved": done.count("up"), "archived": done.count("archive")}
        messages.success(request, _("Classes moved up: %(moved)d. Archived: %(archived)d.") % counts)
        return redirect("schools:classes", school.pk)
    since = timezone.now() - _THIS_YEAR
    rows = [
        {
            "classroom": each,
            "next_name": changes.name_next_year(each.name),
            "is_recent": (each.moved_up_at or each.created_at) > since,
        }
        for each in classrooms
    ]
    context = {"school": school, "tab": "new_year", "rows": rows, "days": retention.archive_days(school)}
    return render(request, "schools/new_year.html", context)


def _change(request: HttpRequest, admin: User, classroom: Classroom) -> str:
    wanted = request.POST.get(f"do-{classroom.pk}", "")
    name = tidy(request.POST.get(f"name-{classroom.pk}", ""))[:MAX_NAME_LENGTH]
    if wanted == "archive":
        changes.archive(classroom)
        log.note(log.Deed.ARCHIVED, admin, classroom)
    elif wanted == "up" and name not in ("", classroom.name):
        log.note(log.Deed.MOVED_UP, admin, classroom, detail=name)
        changes.rename(classroom, name, is_moving_up=True)
    else:
        return ""
    return wanted
