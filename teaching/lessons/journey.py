"""The class's journey on the wall, with or without a lesson. It shows no pupil."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classrooms.access import for_lesson_leaders, taught_classroom
from classrooms.models.people import User
from geography.hooks import hook
from geography.worldmap import capital_point
from learning.rewards.journey import Position, km_for_a_round, position_of
from learning.wording import language

_STOPS_IN_VIEW = 3


@require_safe
@for_lesson_leaders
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
        "around": [*journey.visited[-_STOPS_IN_VIEW:], journey.coming],
        "route": _route(journey),
    }
    return render(request, "lesson/journey.html", context)


def _route(journey: Position) -> list[tuple[int, int]]:
    """On the world map, up to where the class is now."""
    (x, y), (to_x, to_y), part = (
        capital_point(journey.last),
        capital_point(journey.coming),
        journey.percent / 100,
    )
    stops = [capital_point(code) for code in journey.visited]
    # The way across the Pacific leaves the map.
    if journey.last == "FJ":
        return stops
    return [*stops, (round(x + (to_x - x) * part), round(y + (to_y - y) * part))]
