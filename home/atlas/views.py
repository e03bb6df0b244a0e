"""The atlas and the credits. Both are open to everyone, and store nothing."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from geography import flags
from geography.answers import MAX_LENGTH
from geography.countries import COUNTRIES, by_name
from geography.datafiles import read_text
from geography.regions import CONTINENTS
from geography.search import Found, look_up
from geography.sets import NAMED_SETS
from learning.wording import language

_TABS = ("world", "nordic", *CONTINENTS)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()[:MAX_LENGTH]
    chosen = NAMED_SETS.get("" if query else request.GET.get("set", ""), NAMED_SETS["world"])
    found = look_up(query, language()) if query else Found(by_name(chosen.codes, language()), [])
    countries = found.countries
    codes = [country.code for country in countries] if len(countries) < len(COUNTRIES) else []
    context = {
        "query": query,
        "max_length": MAX_LENGTH,
        "tabs": [(key, NAMED_SETS[key].name(language())) for key in _TABS],
        "chosen": "" if query else chosen.key,
        "countries": countries,
        "areas": [(it.name(language()), it.note(language()) if it.note else "") for it in found.areas],
        "active": [] if query else codes,
        "found": codes if query else [],
        "labelled": codes if len(codes) <= 8 else [],
    }
    return render(request, "atlas/index.html", context)


@require_safe
def country_page(request: HttpRequest, code: str) -> HttpResponse:
    country = COUNTRIES.get(code.upper())
    if country is None:
        raise Http404
    context = {
        "country": country,
        "continents": [(key, CONTINENTS[key](language())) for key in country.continents],
        "region": country.region_name(language()),
        "notes": country.notes(language()),
        "neighbours": by_name(country.neighbours, language()),
        "look_alikes": by_name(flags.resembling(country.code), language()),
    }
    return render(request, "atlas/country.html", context)


@require_safe
def credits_page(request: HttpRequest) -> HttpResponse:
    return render(request, "atlas/credits.html", {"licences": read_text("LICENSES.txt")})
