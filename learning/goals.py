"""Mastery goals: homework that is done at the first moment when a pupil knows all its facts."""

from collections.abc import Mapping
from functools import cached_property

from django.db.models import OuterRef, QuerySet, Subquery

from classrooms.models.assignments import GOAL, Assignment, GoalProgress, given_to
from classrooms.models.evidence import Evidence, Seal
from classrooms.models.people import User
from learning import mastery
from learning.mastery import Answer, Fact, Strength
from learning.reports.reading import ANSWER_COLUMNS, answers_of


def goal_facts(goal: Assignment) -> list[Fact]:
    return mastery.facts_of(goal.countries, goal.options["facets"])


class Pursuit:
    """One pupil's way to one goal, answer by answer, so the outcome does not depend on when it is counted."""

    def __init__(self, counted: GoalProgress, *, is_from_start: bool) -> None:
        self.goal = counted.assignment
        self._counted = counted
        self._given = mastery.day_of(self.goal.given_at)
        self._started = counted.started and not is_from_start
        # The day on which to judge it. None while the stored count, which fell short, still stands.
        self._day = None if self._started else self._given
        self._has_changed = is_from_start or not counted.counted_through
        self._is_reached = False

    @cached_property
    def _facts(self) -> set[Fact]:
        return set(goal_facts(self.goal))

    def meet(self, answer: Answer, strengths: Mapping[Fact, Strength]) -> None:
        """Call it before the answer is added to the strengths."""
        country, shown, asked, *_, answered = answer
        if self._is_reached or self._facts.isdisjoint(mastery.facts_in(country, shown, asked)):
            return
        self._has_changed = True
        if answered >= self._given:
            self._is_reached = self._is_all_known(strengths)
            if not self._is_reached:
                self._started, self._day = True, answered

    def outcome(self, strengths: Mapping[Fact, Strength], last_id: int) -> GoalProgress:
        counted, day = self._counted, self._day
        counted.counted_through = last_id
        if self._has_changed and day is not None:
            known = [self._is_reached or mastery.is_known(fact, strengths, day) for fact in self._facts]
            counted.facts_reached, counted.started = sum(known), self._started
            counted.reached_at = mastery.moment_of(day) if all(known) else None
        return counted

    def _is_all_known(self, strengths: Mapping[Fact, Strength]) -> bool:
        day = self._day
        return day is not None and all(mastery.is_known(fact, strengths, day) for fact in self._facts)


def can_go_on(counted: GoalProgress, last_id: int) -> bool:
    """Whether the answers after this id are enough. It may have been reached among some that it missed."""
    return counted.counted_through == last_id or (counted.counted_through > last_id and not counted.started)


def unreached_by(pupil: User) -> list[GoalProgress]:
    """The last count of each goal that the pupil has and has not reached, or an empty one."""
    goals = given_to(pupil).filter(activity=GOAL).select_related(None)
    stored = {row.assignment_id: row for row in pupil.goal_progress.filter(assignment__in=goals)}
    unreached = []
    for goal in goals:
        counted = stored.get(goal.pk) or _uncounted(goal, pupil.pk)
        counted.assignment = goal
        if not counted.reached_at:
            unreached.append(counted)
    return unreached


def newest_answer_of(pupil_field: str) -> Subquery:
    """The id of the newest row outside a running game, for the pupil in that field of the outer query."""
    rows = Evidence.objects.filter(pupil=OuterRef(pupil_field)).exclude(source__in=Seal.objects.values("pk"))
    return Subquery(rows.order_by("-pk").values("pk")[:1])


def count_progress(goal: Assignment, pupils: QuerySet[User]) -> None:
    """From the first answer, as when a goal is given. `summaries.catch_up` goes on from there."""
    stored = {row.pupil_id: row for row in goal.goal_progress.filter(pupil__in=pupils)}
    for pupil_id, newest_id in pupils.values_list("pk", newest_answer_of("pk")):
        before = stored.get(pupil_id)
        if newest_id is None or (before and (before.reached_at or before.counted_through >= newest_id)):
            continue
        pursuit = Pursuit(_uncounted(goal, pupil_id), is_from_start=True)
        strengths: dict[Fact, Strength] = {}
        for answer in answers_of([pupil_id]).filter(country__in=goal.countries).values_list(*ANSWER_COLUMNS):
            pursuit.meet(answer, strengths)
            mastery.add(strengths, answer)
        store([pursuit.outcome(strengths, newest_id)])


def store(counts: list[GoalProgress]) -> None:
    for counted in counts:
        # So that new and old rows go in one statement, where the goal and the pupil tell them apart.
        counted.pk = None
    GoalProgress.objects.bulk_create(
        counts,
        update_conflicts=True,
        unique_fields=["assignment", "pupil"],
        update_fields=["facts_reached", "started", "reached_at", "counted_through"],
    )


def _uncounted(goal: Assignment, pupil_id: int) -> GoalProgress:
    return GoalProgress(assignment=goal, pupil_id=pupil_id, facts_reached=0, started=False, counted_through=0)
