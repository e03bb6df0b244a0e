from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from classrooms.guests import player_or_new_guest
from classrooms.models.people import User
from geography.countries import COUNTRIES
from geography.hooks import hook
from geography.places import by_name
from learning.rewards.gains import gains_from
from learning.second_names import second_name
from learning.support import needs_of
from learning.wording import language
from quizzes.models.practice import Mystery
from quizzes.mystery import guessing
from quizzes.mystery.clues import clues_to, pointer
from web.refusal import Refusal


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def today(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        sent = request.POST
        try:
            guessing.guess(player_or_new_guest(request), sent.get("guess", ""), sent.get("day", ""))
        except Refusal as refusal:
            messages.warning(request, refusal.message)
        return redirect("quizzes:mystery")
    user, day = request.user, timezone.localdate()
    if isinstance(user, User):
        mystery = guessing.mystery_of(user)
    else:
        mystery = Mystery(day=day, place=guessing.place_for(None, day))
    missed = [code for code in mystery.guesses if code != mystery.place]
    context: dict[str, Any] = {
        "day": str(mystery.day),
        "everywhere": COUNTRIES,
        "missed": missed,
        "pointers": [pointer(code, mystery.place) for code in reversed(missed)],
    }
    if isinstance(user, User) and guessing.is_over(mystery):
        return render(request, "quizzes/mystery_over.html", context | _when_over(user, mystery))
    home = needs_of(user).home_language
    context |= {
        "clues": clues_to(mystery.place)[len(missed) :: -1],
        "left": guessing.MOST_GUESSES - len(missed),
        "choices": [
            (place, second_name(place.code, "country", home))
            for place in by_name(COUNTRIES.keys() - missed, language())
        ],
    }
    return render(request, "quizzes/mystery.html", context)


def _when_over(user: User, mystery: Mystery) -> dict[str, Any]:
    return {
        "code": mystery.place,
        "hook": hook(mystery.place, language()),
        "is_solved": guessing.is_solved(mystery),
        "count": len(mystery.guesses),
        "gains": gains_from(user, guessing.source_of(mystery)),
    }
