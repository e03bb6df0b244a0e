"""Mastery goals: homework that is done at the first moment when a pupil knows all its facts."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import OuterRef, QuerySet, Subquery

from classrooms.models.assignments import GOAL, Assignment, GoalProgress, given_to
from classrooms.models.evidence import Evidence
from classrooms.models.people import User
from learning import mastery
from learning.mastery import Answer, Fact, Level, Strength
from learning.reports.reading import ANSWER_COLUMNS, answers_of


def goal_facts(goal: Assignment) -> list[Fact]:
    return mastery.facts_of(goal.countries, goal.options["facets"])


def count_progress(goal: Assignment, pupils: QuerySet[User]) -> None:
    """Bring the stored progress up to date for those who have answered something since the last count."""
    newest = Evidence.objects.filter(pupil=OuterRef("pk")).order_by("-pk").values("pk")[:1]
    stored = {row.pupil_id: row for row in goal.goal_progress.filter(pupil__in=pupils)}
    for pupil_id, newest_id in pupils.values_list("pk", Subquery(newest)):
        before = stored.get(pupil_id)
        if newest_id is None or (before and (before.reached_at or before.counted_through == newest_id)):
            continue
        answers = answers_of([pupil_id]).filter(country__in=goal.countries).values_list(*ANSWER_COLUMNS)
        progress = _follow(goal, answers)
        progress.pupil_id, progress.counted_through = pupil_id, newest_id
        GoalProgress.objects.bulk_create(
            [progress],
            update_conflicts=True,
            unique_fields=["assignment", "pupil"],
            update_fields=["facts_reached", "started", "reached_at", "counted_through"],
        )


@dataclass(frozen=True)
class TowardsGoal:
    title: str
    facts_reached: int
    facts_wanted: int
    is_reached: bool


def progress_towards(assignment_id: int | None, pupil: User) -> TowardsGoal | None:
    """Counted afresh. None unless the homework is a goal that the pupil still has."""
    goal = given_to(pupil).filter(pk=assignment_id or 0, activity=GOAL).first()
    if not goal:
        return None
    count_progress(goal, User.objects.filter(pk=pupil.pk))
    counted = goal.goal_progress.filter(pupil=pupil).first() or GoalProgress(facts_reached=0)
    return TowardsGoal(goal.title, counted.facts_reached, len(goal_facts(goal)), bool(counted.reached_at))


def _follow(goal: Assignment, answers: Iterable[Answer]) -> GoalProgress:
    """Walks through the answers, so that the outcome does not depend on when it is counted."""
    strengths = {fact: Strength() for fact in goal_facts(goal)}
    given = day = mastery.day_of(goal.created_at)
    started = False

    def all_known() -> bool:
        return all(strength.level(day) == Level.KNOWN for strength in strengths.values())

    for country, shown, asked, form, correct, helped, source, answered in answers:
        touched = [strengths[fact] for fact in mastery.facts_in(country, shown, asked) if fact in strengths]
        if touched and answered >= given:
            if all_known():
                break
            started, day = True, answered
        for strength in touched:
            strength.add(form, correct, helped, source, answered)
    return GoalProgress(
        assignment=goal,
        facts_reached=sum(strength.level(day) == Level.KNOWN for strength in strengths.values()),
        started=started,
        reached_at=mastery.moment_of(day) if all_known() else None,
    )
