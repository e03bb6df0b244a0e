"""A pupil whose answers go through everything that can happen to them."""

from datetime import timedelta

from django.utils import timezone

from classrooms.logins.guest_work import hand_over
from classrooms.models.assignments import GOAL
from classrooms.models.evidence import Evidence, Form
from classrooms.models.people import Classroom
from classrooms.year.changes import move_pupil
from geography.sets import REGION_COUNTRIES
from learning import evidence
from learning.mastery import FACETS
from tests.support import cast
from tests.support.answers import answer
from tests.support.homework import give_homework

REGION = "021"
PLACES = (*REGION_COUNTRIES[REGION], "NO")


class Life:
    """One pupil, and all that can happen to her answers."""

    def __init__(self, pupil, random, monkeypatch):
        self.pupil, self.random, self.running = pupil, random, []
        self.classes = [pupil.classroom, cast.make_classroom()]
        self.guest = cast.make_guest()
        self.now = timezone.now()
        monkeypatch.setattr("django.utils.timezone.now", lambda: self.now)

    def answer(self, who=None, **fields):
        self.now += timedelta(seconds=5)
        usual = {"form": self.random.choice([*Form.values, "typed"]), "correct": self.random.random() < 0.9}
        flags = {name: self.random.random() < 0.05 for name in ("helped", "timed_out")}
        place, facet = self.random.choice(PLACES), self.random.choice(FACETS)
        answer(who or self.pupil, place, facet, **usual | flags | fields)

    def play_a_round(self):
        for _ in range(6):
            self.answer()

    def answer_as_a_guest(self):
        self.answer(self.guest)

    def keep_the_guests_work(self):
        hand_over(self.guest, self.pupil)
        self.guest = cast.make_guest()

    def answer_by_a_slow_clock(self):
        self.answer(days_ago=1.5)

    def move_in_a_game(self):
        if not self.running or self.random.random() < 0.3:
            self.running.append(f"table:{self.random.random()}")
            evidence.seal(self.running[-1])
            evidence.begin_attempt([self.pupil], self.running[-1], "geogo")
        self.answer(source=self.random.choice(self.running), form="placement")

    def end_a_game(self):
        if self.running:
            evidence.unseal(self.running.pop(0))

    def be_corrected(self):
        if rows := list(Evidence.objects.in_force().filter(pupil=self.pupil).order_by("-pk")[:8]):
            row = self.random.choice(rows)
            answer(
                self.pupil, row.country, row.asked, correct=not row.correct, source=row.source, overrules=row
            )

    def wait(self):
        self.now += timedelta(hours=self.random.choice([3, 20, 100, 600]))

    def get_a_goal(self):
        self.now += timedelta(seconds=5)
        options = {"facets": self.random.sample(FACETS, self.random.randint(1, 3))}
        places = self.random.sample(PLACES, self.random.randint(1, 2))
        classroom = self.random.choice(self.classes)
        give_homework(classroom, GOAL, countries=places, options=options, given_days_ago=0, due_in_days=30)

    def move(self):
        move_pupil(self.pupil, self.random.choice(self.classes))

    def change_time_zone(self):
        zone = self.random.choice(["Pacific/Auckland", "Europe/Oslo", "America/Adak"])
        Classroom.objects.update(time_zone=zone)

    def go_on(self):
        usual = [self.play_a_round, self.answer, self.wait, self.move_in_a_game, self.get_a_goal]
        rare = [self.end_a_game, self.be_corrected, self.move, self.change_time_zone, self.answer_as_a_guest]
        self.random.choice([*usual, *usual, *rare, self.keep_the_guests_work, self.answer_by_a_slow_clock])()
        self.pupil.refresh_from_db()
