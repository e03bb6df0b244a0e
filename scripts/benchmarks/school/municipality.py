"""2,000 classes of 28, each with an open goal, written straight into the database."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import connection
from django.db.models import Max
from django.utils import timezone

from classrooms.logins.teachers import make_teacher
from classrooms.models.assignments import GOAL, Assignment, GoalProgress
from classrooms.models.evidence import Evidence
from classrooms.models.people import Classroom, Role, User
from geography.sets import NAMED_SETS
from scripts.benchmarks.simulated_class import simulate_class, update_statistics

CLASSES, ACTIVE, PUPILS = 2_000, 500, 28
_USUAL_ANSWERS = 1_000
_WATCHED_ANSWERS = (100_000, 20_000, 20_000, 5_000, 5_000)


@dataclass(frozen=True)
class Municipality:
    teacher: User
    # The pupils of each class that answers during the run.
    active: dict[int, list[User]]
    # Some of the same.
    watched: list[int]


def build() -> Municipality:
    teacher = make_teacher("Teacher", "reports@school.example", "a long password")
    watched = [simulate_class(teacher, PUPILS, answers) for answers in _WATCHED_ANSWERS]
    model = simulate_class(teacher, PUPILS, _USUAL_ANSWERS)
    others = Classroom.objects.bulk_create(
        Classroom(name="6B", code=f"B{number}") for number in range(CLASSES - len(watched) - 1)
    )
    User.objects.bulk_create(
        (
            User(role=Role.PUPIL, name=f"Pupil {n}", classroom=each)
            for each in others
            for n in range(1, PUPILS + 1)
        ),
        batch_size=2000,
    )
    copies = others[: ACTIVE - len(watched) - 1]
    update_statistics()
    _copy_answers(model, copies)
    update_statistics()
    _give_goals()
    update_statistics()
    active = {each.pk: list(each.pupils.all()) for each in (*copies, model, *watched)}
    return Municipality(teacher, active, [each.pk for each in watched])


def _copy_answers(model: Classroom, classes: list[Classroom]) -> None:
    """In SQL, as half a million rows would take minutes through Python."""
    columns = ", ".join(
        str(field.column) for field in Evidence._meta.concrete_fields if field.name not in ("id", "pupil")
    )
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO classrooms_evidence (pupil_id, {columns}) SELECT copy.id, {columns}"
            " FROM classrooms_evidence JOIN classrooms_user original ON original.id = pupil_id"
            " JOIN classrooms_user copy ON copy.name = original.name"
            " WHERE original.classroom_id = %s AND copy.classroom_id = ANY(%s) ORDER BY at",
            [model.pk, [each.pk for each in classes]],
        )


def _give_goals() -> None:
    """With no count owed, as on a server that has been running."""
    task = {
        "activity": GOAL,
        "countries": list(NAMED_SETS["nordic"].codes),
        "options": {"facets": ["capital"]},
    }
    goals = Assignment.objects.bulk_create(
        Assignment(classroom=each, title="Goal", due_at=timezone.now() + timedelta(days=7), **task)
        for each in Classroom.objects.all()
    )
    goal_of = {goal.classroom_id: goal.pk for goal in goals}
    everyone = User.objects.filter(role=Role.PUPIL).values_list("pk", "classroom", Max("evidence"))
    pupils = [(pupil, goal_of[classroom], newest) for pupil, classroom, newest in everyone]
    given = Assignment.pupils.through
    given.objects.bulk_create((given(assignment_id=goal, user_id=pupil) for pupil, goal, _ in pupils), 5000)
    counts = (
        GoalProgress(
            assignment_id=goal, pupil_id=pupil, facts_reached=0, started=False, counted_through=newest
        )
        for pupil, goal, newest in pupils
        if newest
    )
    GoalProgress.objects.bulk_create(counts, 5000)
