"""Reads a pasted list of names for the picker. Nothing is stored."""

from django.http import HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from geography.collections import COLLECTIONS
from geography.name_lists import MAX_LENGTH, MAX_NAMES, TooManyNames, read_names
from geography.places import PLACES
from learning.wording import said


@require_POST
def names(request: HttpRequest) -> JsonResponse:
    try:
        found = read_names(request.POST.get("names", ""), request.POST.get("collection", ""))
    except TooManyNames:
        message = _("The list is too long. It can have %(names)d names and %(characters)d characters.")
        return JsonResponse({"problem": message % {"names": MAX_NAMES, "characters": MAX_LENGTH}}, status=400)
    doubtful = [
        {"name": name, "places": [{"code": code, "label": _label(code)} for code in codes]}
        for name, codes in found.doubtful.items()
    ]
    return JsonResponse({"codes": found.codes, "unknown": found.unknown, "doubtful": doubtful})


def _label(code: str) -> str:
    place = PLACES[code]
    return f"{said(place.name)} ({said(COLLECTIONS[place.collection].title)})"
