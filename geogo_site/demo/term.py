"""Four weeks in the demo class: its lessons, its homework, and what pupils do at home."""

from collections.abc import Sequence
from datetime import timedelta
from math import ceil
from random import Random
from typing import Any

from classrooms.models.assignments import GOAL, Assignment, Audience, CountrySet, end_of
from classrooms.models.people import Classroom, User
from games.registry import REGISTRY
from geogo_site.demo.clock import Clock
from geogo_site.demo.learners import STRONG, Learner
from geogo_site.demo.playing import answer_round, play_game
from geography.sets import NAMED_SETS, REGION_COUNTRIES, SETS
from learning.goals import count_progress
from learning.rewards.goat import outfit_and_news
from learning.stamps import celebrate
from quizzes.practice import start_practice
from quizzes.rounds import start_round
from teaching.homework.activities import QUIZ, suggested_title
from teaching.homework.giving import give, give_usual_quiz
from teaching.homework.standings import standings_of
from teaching.homework.starting import round_for

DAYS = 28
_NORDIC = NAMED_SETS["nordic"].codes
_LARGEST = NAMED_SETS["geogo"].codes
_EAST_OF_US = ("CZ", "EE", "HU", "LT", "LV", "PL", "SI", "SK")
_COUNTIES = SETS["regions-NO"].codes
_RIVERS = SETS["rivers"].first_step
_TABLE_SIZE = 4
# The regions whose stamps the strongest pupil goes for, by the day.
_EXPEDITIONS = {22: "021", 14: "053", 5: "018"}
_MOST_ROUNDS_FOR_A_STAMP = 15


class Term:
    def __init__(
        self, classroom: Classroom, teacher: User, learners: Sequence[Learner], clock: Clock, random: Random
    ) -> None:
        self.classroom, self.teacher, self.learners = classroom, teacher, learners
        self.clock, self.random = clock, random

    def run(self) -> None:
        for days_ago in range(DAYS - 1, 0, -1):
            self.clock.begin_day(days_ago)
            present = [learner for learner in self.learners if days_ago > learner.character.away]
            self._at_school(days_ago, present)
            self.clock.tick(4 * 3600)
            for learner in present:
                self._at_home(days_ago, learner)
        # They have been shown what they gained, day by day.
        for learner in self.learners:
            celebrate(learner.pupil)
            outfit_and_news(learner.pupil)

    def _at_school(self, days_ago: int, present: list[Learner]) -> None:
        match days_ago:
            case 27:
                self._quiz(present, _NORDIC, length=10)
                self._give(GOAL, _NORDIC, 9, {"facets": ["capital"]})
            case 23:
                self._quiz(present, _RIVERS, length=8)
            case 20:
                self._tables("geogo", present, _LARGEST[:10])
            case 16:
                self._give(QUIZ, _LARGEST, 7, {"shown": "country", "asked": "capital", "length": None})
            case 13:
                self._tables("geit", present[:_TABLE_SIZE])
                self._tables("memory", present[_TABLE_SIZE:], _NORDIC)
            case 11:
                self._quiz(present, _COUNTIES, length=12)
                self._give(QUIZ, _COUNTIES, 7, {"shown": "map", "asked": "country", "length": 10})
            case 9:
                CountrySet.objects.get_or_create(
                    teacher=self.teacher,
                    name="Baltikum og Sentral-Europa",
                    defaults={"countries": _EAST_OF_US},
                )
                self._quiz(present, _EAST_OF_US, length=16)
            case 6:
                self._tables("geogo", present, _EAST_OF_US)
            case 3:
                give_usual_quiz(self.classroom, self.teacher, ["BD", "ID", "LT", "LV"], ["capital"])
                self._give_the_group_a_goal()
            case 1:
                self._give("geogo", _EAST_OF_US, 6, {})

    def _at_home(self, days_ago: int, learner: Learner) -> None:
        pupil, diligence = learner.pupil, learner.character.diligence
        if self.random.random() < diligence:
            self._do_homework(learner, may_stop=days_ago == 1)
        if self.random.random() < diligence**2 / 2:
            answer_round(learner, start_practice(pupil, seed=self._seed()), self.clock)
        if learner.character == STRONG and (region := _EXPEDITIONS.get(days_ago)):
            self._go_for_stamp(learner, region)

    def _go_for_stamp(self, learner: Learner, region: str) -> None:
        pupil, codes = learner.pupil, REGION_COUNTRIES[region]
        for _ in range(_MOST_ROUNDS_FOR_A_STAMP):
            answer_round(learner, start_practice(pupil, codes, seed=self._seed()), self.clock)
            if pupil.stamps.filter(region=region).exists():
                return

    def _do_homework(self, learner: Learner, may_stop: bool) -> None:
        """The piece that is due first. What is more than a few days late is forgotten."""
        forgotten = self.classroom.today() - timedelta(days=3)
        undone = [each.assignment for each in standings_of(learner.pupil) if not each.done_at]
        homework = next((each for each in undone if each.due_on >= forgotten), None)
        if not homework:
            return
        if homework.activity in REGISTRY:
            play_game(homework.activity, [learner], homework.countries, self.clock, self.random, homework)
            return
        round_ = round_for(learner.pupil, homework, self._seed())
        answer_round(learner, round_, self.clock, stop_after=3 if may_stop else None)
        if homework.activity == GOAL:
            count_progress(homework, User.objects.filter(pk=learner.pupil.pk))

    def _quiz(self, present: list[Learner], codes: Sequence[str], length: int) -> None:
        for learner in present:
            round_ = start_round(learner.pupil, codes, length=length, seed=self._seed())
            answer_round(learner, round_, self.clock)

    def _tables(self, game: str, present: list[Learner], codes: Sequence[str] = ()) -> None:
        seated = self.random.sample(present, len(present))
        count = ceil(len(seated) / _TABLE_SIZE)
        for table in range(count):
            play_game(game, seated[table::count], codes, self.clock, self.random)

    def _give_the_group_a_goal(self) -> None:
        group = self.classroom.groups.create(name="Ekstra øving")
        group.pupils.set(learner.pupil for learner in self.learners if learner.character.talent <= 0.3)
        self._give(GOAL, _LARGEST[:6], 10, {"facets": ["flag"]}, audience=Audience.GROUP, group=group)

    def _give(
        self, activity: str, codes: Sequence[str], days: int, options: dict[str, Any], **fields: Any
    ) -> None:
        homework = Assignment(
            classroom=self.classroom,
            title=suggested_title(activity, codes, self.teacher),
            activity=activity,
            countries=sorted(codes),
            options={"form": "choice", **options} if activity == QUIZ else options,
            due_at=end_of(self.classroom.today() + timedelta(days=days), self.classroom),
            **fields,
        )
        give(homework)

    def _seed(self) -> int:
        return self.random.getrandbits(32)
