"""Two states side by side, and a figure as a coloured world map."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from geography.countries import COUNTRIES, by_name
from geography.figures import FIGURES
from home.atlas.comparing import HOME, cards_between
from learning.wording import language

_NEIGHBOUR = "SE"


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    first = request.GET.get("a", HOME).upper()
    second = request.GET.get("b", _NEIGHBOUR if first == HOME else HOME).upper()
    if first not in COUNTRIES or second not in COUNTRIES:
        raise Http404
    context = {
        "choices": [("a", _("One country"), first), ("b", _("Another country"), second)],
        "countries": by_name(COUNTRIES, language()),
        "codes": [first, second],
        "cards": cards_between(first, second) if first != second else [],
    }
    return render(request, "atlas/compare.html", context)


@require_safe
def coloured_map(request: HttpRequest, key: str = "people") -> HttpResponse:
    if not (figure := FIGURES.get(key)):
        raise Http404
    readings = figure.readings
    years = sorted({reading.year for reading in readings.values() if reading.year})
    context = {
        "figure": figure,
        "figures": FIGURES.values(),
        "levels": {code: figure.band(code) + 1 for code in readings},
        "legend": [_("No figure"), *figure.bands(language())],
        "sources": sorted({reading.source for reading in readings.values()}, reverse=True),
        "years": "–".join(map(str, dict.fromkeys(years[:1] + years[-1:]))),
        # By the alphabet, never by rank: this is no league table.
        "rows": [
            (state, figure.written(readings[state.code].value, language()) if state.code in readings else "")
            for state in by_name(COUNTRIES, language())
        ],
    }
    return render(request, "atlas/coloured_map.html", context)
