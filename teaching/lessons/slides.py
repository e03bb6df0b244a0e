"""What the projector shows while the teacher talks: a study map, or two places that are mixed up."""

from typing import Any

from django.utils.translation import gettext as _

from geography.descriptions import describe_flag_exactly
from geography.globe import compass_point, course, km_between
from geography.hooks import hook
from geography.numerals import rounded, written
from geography.places import PLACES, by_name
from learning.reports.confusions import Confusion
from learning.wording import capital_name, country_name, language, said


def slide_in_view(activity: dict[str, Any]) -> dict[str, Any]:
    at, count = activity["at"], len(activity["slides"])
    slide = activity["slides"][at] | {"number": at + 1, "count": count, "is_last": at + 1 == count}
    if "codes" in slide:
        return dict(slide, codes=[place.code for place in by_name(slide["codes"], language())])
    mix_up = Confusion(*slide["mix_up"])
    west_first = sorted(mix_up.countries, key=lambda code: PLACES[code].position[1])
    return dict(
        slide,
        title=mix_up.subject,
        pair=mix_up.countries,
        sides=[(code, _what_tells(code, mix_up.facet)) for code in west_first],
        note=_way_between(*mix_up.countries),
    )


def _what_tells(code: str, facet: str) -> str:
    if facet == "flag":
        return describe_flag_exactly(code, language())
    if facet == "capital":
        return f"{country_name(code)} – {capital_name(code)}. {hook(code, language())}"
    return hook(code, language())


def _way_between(first: str, second: str) -> str:
    start, end = PLACES[first], PLACES[second]
    words = {
        "first": country_name(first),
        "second": country_name(second),
        "way": said(compass_point(course(start.position, end.position))),
        "km": written(rounded(km_between(start.position, end.position), 2), language()),
    }
    if second in start.neighbours or "line" in (start.geometry, end.geometry):
        return _("%(second)s lies %(way)s of %(first)s.") % words
    return _("%(second)s lies about %(km)s km %(way)s of %(first)s.") % words
