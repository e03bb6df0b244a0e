"""A report's numbers, made ready for the map, the chart and the tables."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from django.utils.translation import gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from classrooms.models.assignments import GOAL
from games.registry import REGISTRY
from geography.places import STATES
from geography.regions import CONTINENTS
from geography.sets import NAMED_SETS
from learning.mastery import Level
from learning.progress import LEVEL_NAMES
from learning.reports.shape import WHOLE, Cell, Total, Week
from teaching.dashboard.results import PupilResults
from teaching.dashboard.subjects import Subject

_CONTINENTS = [NAMED_SETS[key] for key in CONTINENTS]
_FEWEST_WEEKS = 6
_BAR_HEIGHT = 120


def views_of(subject: Subject) -> dict[str, StrOrPromise]:
    """None to choose among where the map is all there is to know."""
    facets = subject.facet_names
    return {WHOLE: pgettext_lazy("facts", "All"), **facets} if len(facets) > 1 else {}


def map_of(results: Mapping[str, Cell] | Mapping[str, Total], subject: Subject) -> dict[str, Any]:
    """Shows one continent if that holds every state that has been tried."""
    return {
        "on": None if subject.key == STATES else subject.collection.map,
        "frame": next(
            (named.codes for named in _CONTINENTS if results and set(results) <= set(named.codes)), ()
        ),
        "levels": {code: result.level for code, result in results.items()},
        "legend": list(LEVEL_NAMES.values()),
        "answers": sum(result.answers for result in results.values()),
    }


@dataclass(frozen=True)
class Column:
    """A week in the chart. Levels are averages over the pupils."""

    week: Week
    known: float
    on_the_way: float
    known_top: int
    top: int

    @property
    def number(self) -> int:
        return date.fromisoformat(self.week.monday).isocalendar().week


def chart_of(weeks: list[Week], pupils: int = 1) -> list[Column]:
    """Leaves out the weeks before anything happened. Tops are measured down from the chart's own top."""
    while len(weeks) > _FEWEST_WEEKS and not (weeks[0].answers or weeks[0].known or weeks[0].on_the_way):
        weeks = weeks[1:]
    highest = max((week.known + week.on_the_way for week in weeks), default=0) or 1

    def average(facts: int) -> float:
        share = facts / max(pupils, 1)
        return round(share, 1 if share < 10 else 0)

    def top(facts: int) -> int:
        return round(_BAR_HEIGHT * (1 - facts / highest))

    return [
        Column(
            week,
            average(week.known),
            average(week.on_the_way),
            top(week.known),
            top(week.known + week.on_the_way),
        )
        for week in weeks
    ]


def facet_summaries(pupil: PupilResults, subject: Subject) -> list[dict[str, Any]]:
    summaries = []
    for facet, name in subject.facet_names.items():
        cells = pupil.cells(facet).values()
        summaries.append(
            {
                "facet": facet,
                "name": name,
                "known": pupil.count(Level.KNOWN, facet),
                "on_the_way": pupil.count(Level.ON_THE_WAY, facet),
                "right": sum(cell.right for cell in cells),
                "answers": sum(cell.answers for cell in cells),
            }
        )
    return summaries


@dataclass(frozen=True)
class Played:
    """A kind of game or round, by its key in `Attempt.activity`."""

    key: str
    name: StrOrPromise
    gives_evidence: bool = True


def played_of(played: Mapping[str, int]) -> list[tuple[Played, int]]:
    kinds = [
        *(Played(game.key, game.name, bool(game.evidence)) for game in REGISTRY.values()),
        Played("quiz", gettext_lazy("Quizzes")),
        Played("practice", gettext_lazy("Daily practice")),
        Played("live-quiz", gettext_lazy("Live quizzes")),
        Played(GOAL, gettext_lazy("Rounds for mastery goals")),
        Played("other-practice", gettext_lazy("Other practice")),
        Played("test", gettext_lazy("Tests")),
        Played("mystery", gettext_lazy("Mystery places"), gives_evidence=False),
    ]
    return [(kind, played.get(kind.key, 0)) for kind in kinds]
