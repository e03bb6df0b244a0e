"""The class's journey on the wall, with or without a lesson. It shows no pupil."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import User
from geography.countries import COUNTRIES
from geography.hooks import hook
from learning.rewards.journey import km_for_a_round, position_of
from learning.wording import language


@require_safe
@for_teachers
def on_the_wall(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    journey = position_of(classroom.pk)
    if request.GET.get("seen") == str(journey.km):
        return HttpResponse(status=204)
    context = {
        "classroom": classroom,
        "journey": journey,
        "km_each": km_for_a_round(classroom.pk),
        "hook": hook(journey.last, language()),
        "everywhere": COUNTRIES,
    }
    return render(request, "lesson/journey.html", context)
