"""Open to everyone, and they store nothing."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine import geogo
from games.engine.country_cards import ANSWER, KINDS, card_of
from games.frames.cards import face
from games.registry import registered_or_404
from geography.countries import COUNTRIES
from geography.descriptions import describe_flag
from learning.country_sets import set_choices
from learning.wording import language
from web.live.feed import Json

_FIRST_SET = "nordic"


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    return render(request, "learn/index.html")


@require_safe
def rules(request: HttpRequest, game: str) -> HttpResponse:
    chosen = registered_or_404(game)
    context = {
        "game": chosen,
        "game_name": chosen.name,
        "seats": {"fewest": min(chosen.rules.seats), "most": max(chosen.rules.seats)},
        "points": _points_by_kinds(),
    }
    return render(request, chosen.rules_page, context)


@require_safe
def flag_cards(request: HttpRequest) -> HttpResponse:
    sets = set_choices(request.user)
    key = request.GET.get("set", _FIRST_SET)
    chosen = sets.get(key, sets[_FIRST_SET])
    context = {
        "sets": [each for each in sets.values() if not each.part_of or each == chosen],
        "chosen": chosen,
        "set_is_unknown": key not in sets,
        "cards": [_flag_card(code) for code in chosen.codes],
    }
    return render(request, "learn/flag_cards.html", context)


def _points_by_kinds() -> dict[str, list[int]]:
    """What Geogo's stacks of one card and up are worth."""
    by_kinds = {str(kinds): list(points[1:]) for kinds, points in geogo.POINTS.items()}
    return by_kinds | {"doubled": [2 * points for points in by_kinds[str(len(KINDS))]]}


def _flag_card(code: str) -> Json:
    answer = face(card_of(code, ANSWER))
    if not COUNTRIES[code].capital_is_scored:
        answer = {**answer, "capital": f"{answer['capital']} ({_('disputed')})"}
    return {"answer": answer, "description": describe_flag(code, language())}
