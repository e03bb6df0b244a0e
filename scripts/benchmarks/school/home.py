"""The home page of a pupil with 20,000 answers and 25 open goals, and of one with 2,000 and none."""

from scripts.benchmarks import sandbox

# isort: split
import json
import statistics
import time
from collections import defaultdict
from datetime import timedelta
from random import Random

from django.test import Client
from django.utils import timezone

from classrooms.logins.teachers import make_teacher
from classrooms.models.assignments import GOAL, Assignment
from classrooms.models.evidence import Evidence, Form
from classrooms.models.people import User, new_key
from geography.countries import COUNTRIES
from learning import evidence
from learning.mastery import FACETS
from scripts.benchmarks.simulated_class import ROUND_LENGTH, simulate_class, update_statistics
from teaching.homework.giving import give

_VISITS = 40
_COUNTRIES_IN_A_GOAL = 12
_random = Random(1)


def _pupil_with(teacher: User, answers: int, goals: int) -> User:
    classroom = simulate_class(teacher, 1, answers)
    for number in range(goals):
        goal = Assignment(
            classroom=classroom,
            title=f"Goal {number}",
            activity=GOAL,
            countries=_random.sample(list(COUNTRIES), _COUNTRIES_IN_A_GOAL),
            options={"facets": list(FACETS)},
            due_at=timezone.now() + timedelta(days=7),
        )
        give(goal)
    return classroom.pupils.get()


def _answer_a_round(pupil: User) -> None:
    """It is left unfinished, since a round that ends does some of the page's work beforehand."""
    alike = {"pupil": pupil, "shown": "country", "form": Form.CHOICE, "source": f"round:{new_key()}"}
    evidence.record(
        [
            Evidence(
                country=code, step=code, asked=_random.choice(FACETS), correct=_random.random() < 0.8, **alike
            )
            for code in _random.sample(list(COUNTRIES), ROUND_LENGTH)
        ]
    )


def _page_ms(client: Client) -> float:
    began = time.perf_counter()
    assert client.get("/").status_code == 200
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    teacher = make_teacher("Teacher", "home@school.example", "a long password")
    pupils = {"small": _pupil_with(teacher, 2_000, 0), "large": _pupil_with(teacher, 20_000, 25)}
    update_statistics()
    clients = {size: sandbox.client_for(pupil) for size, pupil in pupils.items()}
    figures = {f"first_ever_{size}_ms": _page_ms(client) for size, client in clients.items()}
    times = defaultdict(list)
    for _ in range(_VISITS):
        for size, pupil in pupils.items():
            _answer_a_round(pupil)
            for visit in ("after_a_round", "again"):
                times[visit, size].append(_page_ms(clients[size]))
    for visit in ("after_a_round", "again"):
        small, large = (statistics.median(times[visit, size]) for size in pupils)
        figures |= {f"{visit}_small_ms": small, f"{visit}_large_ms": large, f"{visit}_ratio": large / small}
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
