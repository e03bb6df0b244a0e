"""One click from the report's mix-ups to the projector, and then to a deck of them."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers, taught_classroom
from classrooms.models.lessons import Stage
from classrooms.models.people import User
from games.registry import MAIN_GAME
from learning.set_menu import PICKED
from teaching.dashboard.results import results_of
from teaching.lessons import stages, steps
from web.refusal import Refusal

# A minute or so for each.
MIX_UPS = 4


@require_POST
@for_teachers
def hold(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    """A class that is in the middle of something gets it as its next step."""
    classroom = taught_classroom(teacher, classroom_id)
    subject = request.POST.get("subject", "")
    mix_ups = [each for each in results_of(classroom).confusions if each.collection == subject][:MIX_UPS]
    if not mix_ups:
        raise Refusal(_("Nothing is being mixed up."))
    codes = dict.fromkeys(code for each in mix_ups for code in each.countries)
    clinic: steps.Step = {
        "kind": steps.CLINIC,
        "form": {"mix_ups": [*map(list, mix_ups)]},
        "name": _("Mix-up clinic"),
    }
    deck = steps.step_of("seat", game=MAIN_GAME.key, countries=PICKED + ",".join(codes))
    with stages.changing(stages.start(classroom).pk) as lesson:
        # A second tap finds its deck waiting.
        if not any(step["form"] == deck["form"] for step in lesson.steps):
            lesson.steps[:0] = [clinic, steps.named(classroom, teacher, deck)]
            if lesson.stage == Stage.GATHERING:
                steps.begin(lesson, teacher, lesson.steps.pop(0))
    return redirect("lesson:class", classroom.pk)
