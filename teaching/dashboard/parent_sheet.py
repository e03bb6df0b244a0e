"""What parents are told of one child's progress, on paper and on their own page."""

from typing import Any

from geography.places import by_name
from learning.mastery import Level
from learning.reports.compute import weakest_first
from learning.reports.shape import WHOLE
from learning.wording import language
from teaching.dashboard import figures
from teaching.dashboard.attention import hardest_facts
from teaching.dashboard.results import PupilResults
from teaching.dashboard.subjects import Subject

_STRONGEST_NAMED = 12
_HARDEST_NAMED = 4
_OTHERS_NAMED = 5


def sheet_of(everything: PupilResults, subject: Subject) -> dict[str, Any]:
    pupil = everything.within(subject.key)
    countries = pupil.cells(WHOLE)
    going_well = [
        code
        for code in reversed(weakest_first(countries))
        if countries[code].level >= Level.ON_THE_WAY and not countries[code].missed
    ]
    going_well.sort(key=lambda code: -countries[code].level)
    return {
        "pupil": pupil,
        "map": figures.map_of(countries, subject),
        "subject": subject,
        "others": [each for each in subject.offered if each != subject.collection][:_OTHERS_NAMED],
        "facets": figures.facet_summaries(pupil, subject),
        "chart": figures.chart_of(pupil.weeks),
        "played": [each for each in figures.played_of(pupil.stored["played"]) if each[1]],
        "strongest": by_name(going_well[:_STRONGEST_NAMED], language()),
        "hardest": hardest_facts(pupil.facts, _HARDEST_NAMED),
    }
