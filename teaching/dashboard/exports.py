"""The report as files. The first column holds the pupils' names, so a file also imports as a class list."""

from collections import Counter
from datetime import date

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from classrooms import log
from classrooms.access import for_teachers, taught_classroom
from classrooms.models.people import Classroom, User
from geography.collections import COLLECTIONS, Collection
from geography.grouping import common_kind
from geography.places import PLACES, STATES, by_name
from learning.mastery import FACETS, Level, facets_of
from learning.progress import LEVEL_NAMES
from learning.reports.shape import WHOLE
from learning.wording import FACET_NAMES, facet_name, language, said
from teaching.dashboard.figures import played_of
from teaching.dashboard.results import ClassResults, results_to_keep
from teaching.dashboard.subjects import answered_collections
from web.downloads import download
from web.spreadsheets import Rows, csv_of, xlsx_of

_COUNTED_LEVELS = (Level.KNOWN, Level.ON_THE_WAY)


@require_safe
@for_teachers
def as_csv(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    results, _computed_at = results_to_keep(classroom)
    log.note(log.Deed.EXPORTED_RESULTS, teacher, classroom)
    return download(_title(classroom), "csv", csv_of(_pupil_rows(results)))


@require_safe
@for_teachers
def as_xlsx(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    results, _computed_at = results_to_keep(classroom)
    sheets = {
        _("Pupils"): _pupil_rows(results),
        _("All results"): _fact_rows(results),
        _("Mix-ups"): _confusion_rows(results),
        _("Week by week"): _week_rows(results),
    }
    log.note(log.Deed.EXPORTED_RESULTS, teacher, classroom)
    return download(_title(classroom), "xlsx", xlsx_of(sheets))


def _pupil_rows(results: ClassResults) -> Rows:
    counted = [(level, facet) for level in _COUNTED_LEVELS for facet in FACETS]
    apart = [(level, each) for each in _told_apart(results) for level in _COUNTED_LEVELS]
    yield [
        _("Name"),
        _("Right answers"),
        _("All answers"),
        *(f"{FACET_NAMES[facet]}: {LEVEL_NAMES[level].lower()}" for level, facet in counted),
        *(str(kind.name) for kind, _count in played_of({})),
        *(f"{said(each.title)}: {LEVEL_NAMES[level].lower()}" for level, each in apart),
    ]
    for pupil in results.pupils:
        levels = Counter(
            (cell.level, PLACES[code].collection) for (code, _facet), cell in pupil.facts.items()
        )
        yield [
            pupil.user.name,
            pupil.stored["right"],
            pupil.stored["answers"],
            *(pupil.count(level, facet) for level, facet in counted),
            *(count for _kind, count in played_of(pupil.stored["played"])),
            *(levels[level, each.key] for level, each in apart),
        ]


def _fact_rows(results: ClassResults) -> Rows:
    codes = results.totals(WHOLE)
    heading, subjects = _subject_column(results)
    kind = said(common_kind(codes).name)
    yield [_("Name"), kind, _("Topic"), _("Level"), _("Right answers"), _("All answers"), *heading]
    places = sorted(by_name(codes, language()), key=lambda place: list(COLLECTIONS).index(place.collection))
    facts = [
        ((place.code, facet), said(place.name), facet_name(facet, [place.code]), subjects[place.collection])
        for place in places
        for facet in facets_of(place.code)
    ]
    levels = [str(name) for name in LEVEL_NAMES.values()]
    for pupil in results.pupils:
        for fact, name, topic, subject in facts:
            if cell := pupil.facts.get(fact):
                yield [pupil.user.name, name, topic, levels[cell.level], cell.right, cell.answers, *subject]


def _confusion_rows(results: ClassResults) -> Rows:
    heading, subjects = _subject_column(results)
    yield [_("Mix-ups"), _("Pupils"), _("Wrong answers"), *heading]
    for confusion in results.confusions:
        yield [confusion.subject, confusion.pupils, confusion.answers, *subjects[confusion.collection]]


def _told_apart(results: ClassResults) -> list[Collection]:
    """The collections with answers. None for a class that has only had the states: its files need no more."""
    answered = answered_collections(results.totals(WHOLE))
    return [] if answered == [STATES] else [each for key, each in COLLECTIONS.items() if key in answered]


def _subject_column(results: ClassResults) -> tuple[list[str], dict[str, list[str]]]:
    """Its heading, and its cell for each collection. It tells the two Georgias apart."""
    width = 1 if _told_apart(results) else 0
    return [_("Subject")] * width, {key: [said(each.title)] * width for key, each in COLLECTIONS.items()}


def _week_rows(results: ClassResults) -> Rows:
    levels = (str(LEVEL_NAMES[level]) for level in _COUNTED_LEVELS)
    yield [_("Week beginning"), _("Right answers"), _("All answers"), *levels]
    for week in results.weeks:
        yield [date.fromisoformat(week.monday), week.right, week.answers, week.known, week.on_the_way]


def _title(classroom: Classroom) -> str:
    return f"geogo {classroom.name} {classroom.today()}"
