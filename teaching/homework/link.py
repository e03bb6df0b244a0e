"""The address of one piece of homework, for a week plan."""

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from classrooms.logins.sessions import keep_wanted_page
from classrooms.models.assignments import Assignment
from classrooms.models.people import Classroom, User
from teaching.homework.activities import day_in_words, due_in_words
from teaching.homework.estimates import minutes_for
from teaching.homework.standings import standings_of


@require_safe
def follow(request: HttpRequest, assignment_id: int) -> HttpResponse:
    user = request.user
    if not isinstance(user, User) or user.is_guest:
        return keep_wanted_page(request, redirect_to_login(request.path))
    if user.is_teacher:
        return redirect(
            get_object_or_404(Assignment, pk=assignment_id, classroom__in=Classroom.objects.taught_by(user))
        )
    assignment = get_object_or_404(Assignment, pk=assignment_id, classroom=user.classroom_id)
    standing = next((each for each in standings_of(user) if each.assignment == assignment), None)
    context: dict[str, object] = {"standing": standing}
    if standing:
        context |= {
            "assignment": assignment,
            "due": due_in_words(assignment),
            "minutes": minutes_for(assignment),
        }
    elif not assignment.has_started and assignment.pupils.filter(pk=user.pk).exists():
        context["starts"] = day_in_words(assignment.starts_on)
    return render(request, "homework/link.html", context)
