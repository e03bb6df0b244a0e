"""A class with a term's answers about the whole world, written straight into the database."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import islice
from random import Random

from django.db import connection, transaction
from django.utils import timezone

from classrooms.models.evidence import Attempt, Evidence, Form
from classrooms.models.people import Classroom, Role, User
from geography.countries import COUNTRIES
from learning.mastery import FACETS

TERM = timedelta(weeks=14)
ROUND_LENGTH = 10
_COLUMNS = (
    "pupil_id",
    "country",
    "shown",
    "asked",
    "form",
    "correct",
    "confused_with",
    "helped",
    "is_retry",
    "timed_out",
    "source",
    "step",
    "at",
)


@transaction.atomic
def simulate_class(teacher: User, size: int, answers: int) -> Classroom:
    classroom = Classroom.objects.create(name=f"{size} pupils")
    classroom.teachers.add(teacher)
    pupils = User.objects.bulk_create(
        User(role=Role.PUPIL, name=f"Pupil {number}", classroom=classroom) for number in range(1, size + 1)
    )
    rounds = [
        (pupils[number % size].pk, f"round:{classroom.pk}-{number}")
        for number in range(answers // ROUND_LENGTH)
    ]
    rows = _answers(rounds)
    # The ORM would take minutes over a million rows.
    places = ", ".join(["%s"] * len(_COLUMNS))
    insert = f"INSERT INTO {Evidence._meta.db_table} ({', '.join(_COLUMNS)}) VALUES ({places})"
    with connection.cursor() as cursor:
        while batch := list(islice(rows, 5000)):
            cursor.executemany(insert, batch)
    for start in range(0, len(rounds), 1000):
        Attempt.objects.bulk_create(
            Attempt(pupil_id=pupil, source=source, activity="quiz", finished_at=timezone.now())
            for pupil, source in rounds[start : start + 1000]
        )
    return classroom


def update_statistics() -> None:
    """What PostgreSQL does by itself a while after so many new rows."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM ANALYZE")


def _answers(rounds: list[tuple[int, str]]) -> Iterator[tuple[str | int | None, ...]]:
    """Pupils take turns, so that each one's rows lie scattered through the table as they do in use."""
    random, codes, forms, start = Random(1), list(COUNTRIES), Form.values, timezone.now() - TERM
    for number, (pupil, source) in enumerate(rounds):
        at = connection.ops.adapt_datetimefield_value(start + TERM * number / len(rounds))
        form, skill = random.choice(forms), Random(pupil).uniform(0.5, 0.95)
        for step in range(ROUND_LENGTH):
            code = random.choice(codes)
            shown, asked = random.sample(("country", *FACETS), 2)
            correct = random.random() < skill
            other = "" if correct else random.choice(COUNTRIES[code].neighbours or codes)
            yield (
                pupil,
                code,
                shown,
                asked,
                form,
                correct,
                other,
                random.random() < 0.05,
                False,
                False,
                source,
                str(step),
                at,
            )
