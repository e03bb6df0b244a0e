"""The rows of the tables that have one for each place.

Cells are drawn here and reused, since a template would take seconds over 7,000 of them.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from geography.places import Place, by_name
from learning.mastery import facets_of
from learning.progress import LEVEL_NAMES
from learning.reports.shape import WHOLE, Cell, Total
from learning.wording import language
from teaching.dashboard.results import ClassResults, PupilResults


@dataclass(frozen=True)
class Row:
    country: Place
    total: Total | None
    cells: SafeString


def rows_of(results: ClassResults, view: str, codes: Iterable[str]) -> list[Row]:
    """A column for each pupil."""
    totals = results.totals(view)
    columns = [pupil.cells(view) for pupil in results.pupils]
    draw = cache(_draw)
    countries = by_name((code for code in codes if view == WHOLE or view in facets_of(code)), language())
    return [
        Row(
            country,
            totals.get(country.code),
            mark_safe("".join(draw(cells.get(country.code)) for cells in columns)),
        )
        for country in countries
    ]


def rows_of_pupil(pupil: PupilResults, facets: Collection[str]) -> list[Row]:
    """A column for each facet."""
    draw = cache(_spell_out)
    return [
        Row(
            country,
            None,
            mark_safe("".join(draw(pupil.facts.get((country.code, facet))) for facet in facets)),
        )
        for country in by_name(pupil.cells(WHOLE), language())
    ]


def _draw(cell: Cell | None) -> str:
    if not cell:
        return "<td></td>"
    meaning = ". ".join(filter(None, _words(cell)))
    return format_html(
        '<td class="{0}" title="{1}" aria-label="{1}">{2}</td>', _classes(cell), meaning, cell.answers
    )


def _spell_out(cell: Cell | None) -> str:
    if not cell:
        return '<td class="muted">–</td>'
    return format_html(
        '<td><span class="level {}"></span>{} <span class="muted small">{}</span>'
        '<span class="visually-hidden">{}</span></td>',
        _classes(cell),
        *_words(cell),
    )


def _words(cell: Cell) -> tuple[str, str, str]:
    return (
        str(LEVEL_NAMES[cell.level]),
        gettext("%(right)s of %(total)s right") % {"right": cell.right, "total": cell.answers},
        gettext("Mistake not yet put right") if cell.missed else "",
    )


def _classes(cell: Cell) -> str:
    return f"level-{cell.level:d} missed" if cell.missed else f"level-{cell.level:d}"
