"""The atlas and the credits. Both are open to everyone, and store nothing."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from geography import flags
from geography.answers import MAX_LENGTH
from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.datafiles import read_text
from geography.descriptions import describe_position
from geography.grouping import by_collection, nearest_to
from geography.languages import LANGUAGES
from geography.places import PLACES, STATES, Place, by_name
from geography.regions import CONTINENTS
from geography.search import look_up
from geography.sets import SETS
from home.atlas.browsing import subject_tabs, tabs_beside
from home.atlas.layers import layers_of
from learning.wording import language

_MOST_LABELLED = 8
# A place and its nearest are asked together, or there would be nothing to choose among.
_IN_A_QUIZ = 5
_IDS = {code.casefold(): code for code in PLACES}


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:MAX_LENGTH]
    if query:
        return _search(request, query)
    chosen = SETS.get(request.GET.get("set", ""), SETS["world"])
    collection = COLLECTIONS[chosen.collection]
    context = {
        "max_length": MAX_LENGTH,
        "subjects": subject_tabs(collection.group),
        "tabs": tabs_beside(chosen),
        "chosen": chosen,
        "collection": collection,
        "countries": by_name(chosen.codes, language()),
        "active": chosen.codes if len(chosen.codes) < len(collection.codes) else (),
    }
    return render(request, "atlas/index.html", context)


def _search(request: HttpRequest, query: str) -> HttpResponse:
    found = look_up(query, language())
    codes = found.codes
    on_map = by_collection(codes)[PLACES[codes[0]].collection] if codes else []
    collection = COLLECTIONS[PLACES[codes[0]].collection if codes else STATES]
    context = {
        "query": query,
        "max_length": MAX_LENGTH,
        "subjects": subject_tabs(""),
        "collection": collection,
        "countries": [PLACES[code] for code in codes],
        "areas": [(it.name(language()), it.note(language()) if it.note else "") for it in found.areas],
        "found": on_map if len(on_map) < len(collection.codes) else [],
        "labelled": on_map if len(on_map) <= _MOST_LABELLED else [],
    }
    return render(request, "atlas/index.html", context)


@require_safe
def country_page(request: HttpRequest, code: str) -> HttpResponse:
    if code.casefold() not in _IDS:
        raise Http404
    place = PLACES[_IDS[code.casefold()]]
    context = {
        "country": place,
        "collection": COLLECTIONS[place.collection],
        "continents": [(key, CONTINENTS[key](language())) for key in place.continents],
        "position": describe_position(place.code, language()),
        "notes": place.notes(language()),
        "neighbours": by_name(place.neighbours, language()),
        "inside": _places_in(place),
        "quiz": nearest_to(place.code)[:_IN_A_QUIZ],
    }
    if place.collection != STATES:
        around = [*place.part_of, *place.counties, *place.states]
        context["around"] = [PLACES[each] for each in around]
        return render(request, "atlas/place.html", context)
    context |= {
        "region": COUNTRIES[place.code].region_name(language()),
        "look_alikes": by_name(flags.resembling(place.code), language()),
        "own_maps": [
            each
            for each in COLLECTIONS.values()
            if each.group in ("norway", "regions") and PLACES[each.codes[0]].states == (place.code,)
        ],
    }
    return render(request, "atlas/country.html", context)


def _places_in(whole: Place) -> list[Place]:
    """A state's own regions and towns are many, and have maps of their own."""
    return [
        place
        for place in PLACES.values()
        if whole.code in (*place.counties, *place.part_of)
        or (
            whole.code in place.states
            and place.collection not in (STATES, "continents")
            and _is_on_the_world(place)
        )
    ]


def _is_on_the_world(place: Place) -> bool:
    return COLLECTIONS[place.collection].group in ("nature", "countries")


@require_safe
@gzip_page
@cache_control(public=True, max_age=3600)
def layers(request: HttpRequest, key: str, in_language: str) -> HttpResponse:
    if key not in COLLECTIONS or in_language not in LANGUAGES:
        raise Http404
    return JsonResponse(layers_of(key, in_language))


@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    return render(request, "atlas/credits.html", {"licences": read_text("LICENSES.txt")})
