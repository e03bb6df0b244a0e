"""A pupil's card on the desk, without leaving the lesson."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_http_methods

from classrooms.access import for_lesson_leaders, taught_classroom
from classrooms.logins.cards import reset_card
from classrooms.models.people import User
from classrooms.views.pupils import cards_context
from web.forms import number_in


@require_http_methods(["GET", "HEAD", "POST"])
@for_lesson_leaders
def card(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    pupil = classroom.pupils.filter(pk=number_in(request.POST or request.GET, "pupil") or 0).first()
    if pupil and request.method == "POST":
        if teacher.is_substitute:
            raise PermissionDenied
        reset_card(pupil, teacher)
    context = {"classroom": classroom, "pupil": pupil, "is_new": request.method == "POST"}
    return render(
        request, "lesson/desk/card.html", context | cards_context(request, [pupil] if pupil else [])
    )
