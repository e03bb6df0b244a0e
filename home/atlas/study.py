"""A set's map with every name on it, to read before a quiz."""

from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms.year.whereabouts import paper_for
from geography.hooks import hook
from geography.places import by_name
from learning.country_sets import name_for, read_codes, set_choices
from learning.wording import language
from teaching.dashboard.worksheets import worksheets_for
from web.refusal import Refusal


@dataclass(frozen=True)
class Sheet:
    codes: list[str]

    @property
    def in_order(self) -> list[str]:
        return [place.code for place in by_name(self.codes, language())]

    @property
    def places(self) -> list[tuple[str, str]]:
        """Each with something to remember it by."""
        return [(code, hook(code, language())) for code in self.in_order]


@require_safe
def study(request: HttpRequest) -> HttpResponse:
    """Of a `set`, or of `countries` as in "NO,SE". With `paper`, as pages to print."""
    chosen = set_choices(request.user).get(request.GET.get("set", ""))
    codes = chosen.codes if chosen else read_codes(request.GET.get("countries", ""))
    if not codes:
        raise Refusal(_("That set is gone. Choose another."))
    context = {
        "name": chosen.name if chosen else name_for(codes),
        "codes": codes,
        "paper": paper_for(request.user),
        "sheets": [Sheet(sheet.codes) for sheet in worksheets_for(codes, with_capitals=False)],
    }
    return render(
        request, "atlas/study_paper.html" if "paper" in request.GET else "atlas/study.html", context
    )
