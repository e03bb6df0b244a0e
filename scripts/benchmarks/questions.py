"""Times quizzes for a pupil with 20,000 earlier answers: `python -m scripts.benchmarks.questions`.

Requests pass through all middleware and commit to SQLite. Figures are medians.
Exits with 1 if an answer takes over 50 ms.
"""

from scripts.benchmarks import sandbox

# isort: split

import sys
from datetime import timedelta
from random import Random
from statistics import median
from time import perf_counter, process_time

from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.models.evidence import Evidence
from classrooms.models.people import Classroom, Role, User
from geography.countries import COUNTRIES
from learning import evidence
from quizzes.models.practice import PracticeSchedule
from quizzes.models.rounds import Round
from quizzes.practice import due_count
from quizzes.questions import FORMS, Answer, Question, right_answer
from quizzes.questions.module import DIRECTIONS
from quizzes.questions.run import Run
from quizzes.rounds import start_round

EARLIER_ANSWERS = 20_000
ANSWERS_TIMED = 30
LIMIT_MS = 50


def make_pupil() -> User:
    """A year of answers over the whole world, one in five of them wrong."""
    pupil = User.objects.create(role=Role.PUPIL, name="Pupil", classroom=Classroom.objects.create(name="6B"))
    random, codes, now = Random(1), list(COUNTRIES), timezone.now()
    rows = []
    for number in range(EARLIER_ANSWERS):
        (code, other), (shown, asked) = random.sample(codes, 2), random.choice(DIRECTIONS)
        correct = random.random() < 0.8
        rows.append(
            Evidence(
                pupil=pupil,
                country=code,
                shown=shown,
                asked=asked,
                form="choice",
                correct=correct,
                confused_with="" if correct else other,
                source=f"round:{number // 20}",
                step=str(number),
                at=now - timedelta(days=365 * (1 - number / EARLIER_ANSWERS)),
            )
        )
    evidence.record(rows)
    return pupil


def time_answers(client: Client, round_: Round) -> list[tuple[float, float]]:
    """Wall and CPU ms for each answer, with its feedback and the next question. Every third is a miss."""
    address, times = reverse("quizzes:round_feed", args=[round_.key]), list[tuple[float, float]]()
    while len(times) < ANSWERS_TIMED and not round_.finished_at:
        question = Run.from_json(round_.run).waiting[0].question
        answer = right_answer(question, "nb") if len(times) % 3 else _miss(question)
        message = {"type": "act", "version": round_.answered, "action": {"do": "answer", "answer": answer}}
        wall, cpu = perf_counter(), process_time()
        response = client.post(address, message, content_type="application/json")
        times.append((1000 * (perf_counter() - wall), 1000 * (process_time() - cpu)))
        round_.refresh_from_db()
        assert response.status_code == 200
        assert round_.answered == len(times)
    return times


def _miss(question: Question) -> Answer:
    # A misspelling is the most work to judge.
    return "Fillipinnane" if question.form == "typed" else None


def main() -> int:
    pupil = make_pupil()
    client = sandbox.client_for(pupil)
    time_answers(client, start_round(pupil, COUNTRIES, form="mixed"))  # loads templates and tables

    slowest_median = 0.0
    for form in FORMS:
        times = time_answers(client, start_round(pupil, COUNTRIES, form=form, length=None))
        walls, cpus = zip(*times, strict=True)
        slowest_median = max(slowest_median, median(walls))
        print(
            f"An answer, {form}, in a round of all 197: {median(walls):.0f} ms "
            f"({median(cpus):.0f} ms CPU), the slowest {max(walls):.0f} ms ({max(cpus):.0f} ms CPU)"
        )

    def start(name: str, **fields: str) -> None:
        Round.objects.all().delete()
        assert client.post(reverse(name), fields, follow=True).redirect_chain

    def start_quiz(length: str) -> None:
        start("quizzes:choose", set="world", ready_made="mixed", length=length)

    def practise_with_no_schedule() -> None:
        PracticeSchedule.objects.all().delete()
        start("quizzes:practice")

    print(f"Start a round of 10 and show it: {sandbox.measure(lambda: start_quiz('10'))}")
    print(f"Start a round of all 197 and show it: {sandbox.measure(lambda: start_quiz('0'))}")
    print(f"Start daily practice, with the schedule deleted: {sandbox.measure(practise_with_no_schedule, 3)}")
    print(f"Start daily practice and show it: {sandbox.measure(lambda: start('quizzes:practice'))}")
    print(f"Count what is due: {sandbox.measure(lambda: due_count(pupil))}")
    return int(slowest_median > LIMIT_MS)


if __name__ == "__main__":
    sys.exit(main())
