"""What pupils know, for pages and games: one pupil's straight from evidence, a class's from its report."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.utils import timezone
from django.utils.translation import pgettext_lazy

from classrooms.models.assignments import GOAL, GoalProgress, given_to
from classrooms.models.evidence import Evidence
from classrooms.models.people import Classroom, User
from classrooms.models.reports import ClassReport
from geography.grouping import by_collection
from geography.places import PLACES
from learning import mastery
from learning.goals import goal_facts
from learning.in_use import collections_in_class
from learning.mastery import Fact, Level, Strength
from learning.reports import confusions
from learning.reports.reading import ANSWER_COLUMNS, answers_of
from learning.summaries import catch_up

LEVEL_NAMES = {
    Level.UNTRIED: pgettext_lazy("level", "Not tried yet"),
    Level.STARTED: pgettext_lazy("level", "Started"),
    Level.ON_THE_WAY: pgettext_lazy("level", "On the way"),
    Level.KNOWN: pgettext_lazy("level", "Known"),
}


@dataclass(frozen=True)
class Progress:
    """One pupil's levels. The mappings hold only what has been tried."""

    facts: Mapping[Fact, Level]
    countries: Mapping[str, Level]
    points: Mapping[Fact, int] = field(default_factory=dict)

    def of_fact(self, code: str, facet: str) -> Level:
        return self.facts.get((code, facet), Level.UNTRIED)

    def count(self, facts: Iterable[Fact]) -> Counter[Level]:
        """How many of these facts are at each level."""
        return Counter(self.of_fact(*fact) for fact in facts)


def progress_of(
    pupil: User, countries: Iterable[str] | None = None, *, at: datetime | None = None
) -> Progress:
    """One query, which is quicker for a few `countries`. With `at`, as things stood at that time."""
    rows = answers_of([pupil.pk])
    if countries is not None:
        rows = rows.filter(country__in=list(countries))
    if at:
        rows = rows.filter(at__lte=at)
    return _levels(mastery.fold(rows.values_list(*ANSWER_COLUMNS)), at or timezone.now())


def current_progress(pupil: User) -> Progress:
    """The same as `progress_of(pupil)`, from the pupil's summary. It brings goals and stamps up to date."""
    return _levels(catch_up(pupil), timezone.now())


def _levels(strengths: Mapping[Fact, Strength], at: datetime) -> Progress:
    day = mastery.day_of(at)
    facts = {fact: held.level(day) for fact, held in strengths.items()}
    return Progress(
        facts,
        {
            code: mastery.country_level(facts.get(fact, Level.UNTRIED) for fact in mastery.facts_of([code]))
            for code in {code for code, _ in facts}
        },
        {fact: held.points_on(day) for fact, held in strengths.items()},
    )


@dataclass(frozen=True)
class TowardsGoal:
    title: str
    facts_reached: int
    facts_wanted: int
    is_reached: bool


def progress_towards(assignment_id: int | None, pupil: User) -> TowardsGoal | None:
    """Up to date. None unless the homework is a goal that the pupil still has."""
    goal = given_to(pupil).filter(pk=assignment_id or 0, activity=GOAL).first()
    if not goal:
        return None
    catch_up(pupil)
    counted = goal.goal_progress.filter(pupil=pupil).first() or GoalProgress(facts_reached=0)
    return TowardsGoal(goal.title, counted.facts_reached, len(goal_facts(goal)), bool(counted.reached_at))


def weakest_countries(classroom: Classroom, count: int = 12) -> list[str]:
    """Of the places that the class has tried and does not know, the weakest first. May be empty.

    They are from one collection, so that they make a deck: the latest in use that has any.
    """
    weakest = [code for code in _from_report(classroom, "weakest") or () if code in PLACES]
    if not weakest:
        return []
    parts = by_collection(weakest)
    in_use = (key for key in collections_in_class(classroom) if key in parts)
    return parts[next(in_use, PLACES[weakest[0]].collection)][:count]


def mastery_by_pupil(classroom: Classroom) -> dict[int, float]:
    """`mastery.score` for each pupil's id, 0 for those with no answers. It is not for showing."""
    scores = dict(_from_report(classroom, "scores") or ())
    return {pk: scores.get(pk, 0) for pk in classroom.pupils.values_list("pk", flat=True)}


def commonest_confusions(
    classroom: Classroom,
    *,
    sources: Iterable[str] | None = None,
    since: datetime | None = None,
    without: Iterable[int] = (),
    count: int = 5,
) -> list[confusions.Confusion]:
    """Straight from evidence, so a lesson's last answer is included. `without` are pupils' ids."""
    rows = Evidence.objects.counted().filter(pupil__classroom=classroom, correct=False)
    rows = rows.exclude(pupil__in=list(without))
    if sources is not None:
        rows = rows.filter(source__in=list(sources))
    if since:
        rows = rows.filter(at__gte=since)
    mistakes = rows.values_list("pupil", "country", "shown", "asked", "confused_with")
    by_pupil: dict[int, Counter[confusions.MixUp]] = defaultdict(Counter)
    for pupil, country, shown, asked, confused_with in mistakes.iterator():
        if mixed := confusions.mix_up(country, shown, asked, confused_with):
            by_pupil[pupil][mixed] += 1
    return confusions.commonest(by_pupil.values())[:count]


def _from_report(classroom: Classroom, part: str) -> Any:
    return ClassReport.objects.filter(classroom=classroom).values_list(f"data__{part}", flat=True).first()
