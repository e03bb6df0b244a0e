"""A class plays at random, the teacher edits at random, and every page and export shows the same scores.

The count to compare with is the test's own: a list of the questions asked, and whether each went well.
"""

import csv
import io
import re
from datetime import timedelta
from random import Random
from typing import NamedTuple

import openpyxl
import pytest
from django.urls import reverse

from classrooms.models.assignments import given_to
from classrooms.models.people import Group, User
from classrooms.models.worker import note_pulse
from games.engine import shuffler
from games.registry import REGISTRY
from games.tables import play, state
from games.tables.opening import open_table
from geography.grouping import by_collection
from geography.places import PLACES
from learning.reports.store import serve
from quizzes.answering import answer_question
from quizzes.practice import start_practice
from quizzes.questions import right_answer
from quizzes.rounds import start_on_mistakes, start_round
from teaching.homework.starting import round_for
from tests.support import cast, lessons
from tests.support.answers import mix_up
from tests.support.homework import give_homework
from tests.support.rounds import waiting
from tests.teaching.dashboard.reading import part, text_of

POOL = ["NO", "SE", "DK", "FI", "IS", "LV", "LT", "EE", "DE", "PL"]
MODULES = [
    {"form": "choice"},
    {"form": "mixed"},
    {"form": "typed", "shown": "country", "asked": "capital"},
    {"form": "pairs", "shown": "country", "asked": "flag"},
    {"form": "choice", "seconds": 8},
]
FACETS = {"capital": "Capital", "flag": "Flag", "map": "Map"}
COLUMNS = ("Geogo", "Quizzes", "Daily practice", "Live quizzes", "Rounds for mastery goals", "Other practice")


class Asked(NamedTuple):
    pupil: int
    during: str
    country: str
    facets: tuple[str, str]
    right: bool


class School:
    def __init__(self, seed, classroom, teacher, client_for):
        self.random, self.classroom, self.client_for = Random(seed), classroom, client_for
        self.teacher, self.other_class = client_for(teacher), cast.make_classroom(teacher, name="6A")
        self.pupils = lessons.make_pupils(classroom, 3)
        self.skill = dict(zip(self.pupils, (0.25, 0.6, 0.9), strict=True))
        self.group = Group.objects.create(classroom=classroom, name="Blå")
        self.group.pupils.set(self.pupils[:2])
        self.quiz = give_homework(classroom, countries=sorted(POOL), audience="group", group=self.group)
        self.game = give_homework(classroom, "geogo", countries=sorted(POOL[:5]))
        self.goal = give_homework(classroom, "goal", countries=sorted(POOL[5:8]))
        self.asked, self.finished, self.rounds, self.lessons = [], [], [], []
        self.seen = set()
        # The round or game in which a pupil did a piece of homework.
        self.done_in = {}

    def count(self, pupil=None, **wanted):
        rows = [
            row
            for row in self.asked
            if (pupil is None or row.pupil == pupil.pk)
            and wanted.get("during", row.during) == row.during
            and wanted.get("country", row.country) == row.country
            and wanted.get("collection") in (None, PLACES[row.country].collection)
            and wanted.get("facet", row.facets[0]) in row.facets
        ]
        return sum(row.right for row in rows), len(rows)

    def seed(self):
        return self.random.getrandbits(32)

    def try_at(self, pupil, question):
        """An answer, and for each of the question's countries whether it is right."""
        right = right_answer(question, "nb")
        if self.random.random() < self.skill[pupil]:
            return right, [True] * len(question.countries)
        if question.form == "pairs":
            return [right[1], right[0], *right[2:]], [False, False] + [True] * (len(right) - 2)
        return (right + 1) % len(question.options) if question.form == "choice" else None, [False]

    def work_through(self, pupil, round_, column, *, may_stop=True, is_retry=False):
        stop = self.random.choice([2, None, None, None]) if may_stop else None
        while (questions := waiting(round_)) and round_.answered != stop:
            question = questions[0]
            answer, outcomes = self.try_at(pupil, question)
            timed_out = bool(round_.options.get("seconds")) and self.random.random() < 0.3
            answer_question(round_, round_.answered, None if timed_out else answer, timed_out=timed_out)
            for code, right in zip(question.countries, outcomes, strict=True):
                asked = Asked(pupil.pk, round_.key, code, (question.shown, question.asked), False)
                if asked not in self.seen and not is_retry:
                    self.asked.append(asked._replace(right=right and not timed_out))
                self.seen.add(asked)
        if not questions:
            self.finished.append((pupil.pk, column))
            if not is_retry:
                self.rounds.append((pupil, round_))
        return not questions

    def takes_a_quiz(self, pupil):
        codes = self.random.sample(POOL, self.random.choice([2, 5, 10]))
        round_ = start_round(pupil, codes, length=6, seed=self.seed(), **self.random.choice(MODULES))
        is_over = self.work_through(pupil, round_, "Quizzes")
        right, asked = self.count(pupil, during=round_.key)
        if is_over and right < asked and self.random.random() < 0.7:
            self.work_through(pupil, start_on_mistakes(round_), "Other practice", is_retry=True)

    def practises(self, pupil):
        self.work_through(pupil, start_practice(pupil, seed=self.seed()), "Daily practice")

    def works_on_the_goal(self, pupil):
        self.work_through(pupil, round_for(pupil, self.goal, self.seed()), "Rounds for mastery goals")

    def does_the_quiz_homework(self, pupil):
        if given_to(pupil).contains(self.quiz):
            round_ = round_for(pupil, self.quiz, self.seed())
            if self.work_through(pupil, round_, "Quizzes"):
                self.done_in.setdefault((self.quiz, pupil), round_.key)

    def plays_the_game_homework(self, pupil):
        options, shuffle = REGISTRY["geogo"].options_for(POOL[:5]), shuffler(self.random)
        opened = open_table(pupil, "geogo", options, [pupil, "easy"], self.game, starter=0, shuffle=shuffle)
        table, bottoms = state.load(opened.key), []
        while table.to_move is not None:
            move, is_hers = self.random.choice(table.played.legal_moves()), table.to_move == 0
            match move.split():
                case ["save", card, "new"] if is_hers:
                    bottoms.append(card)
                case ["save", card, stack] if is_hers:
                    bottom = bottoms[int(stack)]
                    right = card[:2] == bottom[:2]
                    self.asked.append(Asked(pupil.pk, table.key, card[:2], (bottom[3:], card[3:]), right))
            table = play.advance(table, move, pupil if is_hers else None, shuffle)
        self.finished.append((pupil.pk, "Geogo"))
        self.done_in.setdefault((self.game, pupil), table.key)

    def has_a_live_quiz(self, pupil):
        lesson = lessons.start_lesson(self.classroom, self.pupils)
        quiz = lessons.open_quiz(lesson, self.pupils, length=5)
        for _ in range(3):
            lessons.advance(quiz)
            question = quiz.question
            for each in self.random.sample(self.pupils, 2):
                answer, (right,) = self.try_at(each, question)
                assert lessons.give(quiz, each, answer)["ok"]
                facets = (question.shown, question.asked)
                self.asked.append(Asked(each.pk, lesson.key, question.countries[0], facets, right))
            lessons.advance(quiz)
        lessons.teach(lesson, "end")
        self.finished += [(each.pk, "Live quizzes") for each in self.pupils]
        self.lessons.append(lesson)

    def is_edited(self, pupil):
        classroom, random = self.classroom, self.random
        members = [each.pk for each in random.sample(self.pupils, 2)]
        zone = random.choice(["Asia/Tokyo", "America/Lima", "Europe/Oslo"])
        homework = {"kind": "quiz", **self.quiz.options, "audience": "group", "group": self.group.pk}
        homework |= {"due_on": classroom.today() + timedelta(days=random.randint(2, 9)), "title": "Ny"}
        if self.quiz.attempts.exists():
            homework["countries"] = random.choice([self.quiz.countries, ["PE", "CL"]])
        for route, arguments, fields in random.choice(
            [
                [("classrooms:group", [classroom.pk, self.group.pk], {"name": "Blå", "pupils": members})],
                [("classrooms:settings", [classroom.pk], {"name": "6B", "time_zone": zone})],
                [
                    (
                        "homework:edit",
                        [classroom.pk, self.quiz.pk],
                        {"countries": self.quiz.countries, **homework},
                    )
                ],
                [
                    ("classrooms:move_pupil", [pupil.pk], {"classroom": self.other_class.pk}),
                    ("classrooms:move_pupil", [pupil.pk], {"classroom": classroom.pk}),
                ],
            ]
        ):
            assert self.teacher.post(reverse(route, args=arguments), fields).status_code in (200, 302)

    def live_a_week(self):
        doings = [self.takes_a_quiz] * 5 + [self.does_the_quiz_homework] * 4 + [self.is_edited] * 5
        doings += [self.practises, self.works_on_the_goal, self.has_a_live_quiz] + [
            self.plays_the_game_homework
        ] * 2
        for doing in self.random.sample(doings, len(doings)):
            doing(User.objects.get(pk=self.random.choice(self.pupils).pk))
        note_pulse()
        serve(self.classroom.pk)

    def page(self, name, *arguments, **query):
        return self.teacher.get(reverse(name, args=[self.classroom.pk, *arguments]), query)


def scores_in(markup):
    return [(int(right), int(asked)) for right, asked in re.findall(r"(\d+) of (\d+) right", text_of(markup))]


def unless_empty(*scores):
    return [score for score in scores if score[1]]


def check_the_pupils_screens(school):
    for pupil, round_ in school.rounds:
        page = school.client_for(pupil).get(round_.get_absolute_url())
        assert scores_in(page) == [school.count(pupil, during=round_.key)]


def check_the_homework_pages(school):
    for (homework, pupil), during in school.done_in.items():
        rows = school.page("homework:detail", homework.pk).text.split("<tr>")
        (row,) = [row for row in rows if f'id="pupil-{pupil.pk}"' in row]
        assert "Done" in row
        assert scores_in(row.partition("</tr>")[0]) == unless_empty(school.count(pupil, during=during))


def check_the_dashboard(school):
    overview = school.page("dashboard:class")
    for pupil in school.pupils:
        right, asked = total = school.count(pupil)
        assert scores_in(part(overview, f"pupil-{pupil.pk}")) == unless_empty(total)
        needs_help = re.search(rf'id="help-{pupil.pk}".*?</li>', overview.text, re.DOTALL)
        assert (scores_in(needs_help[0]) if needs_help else []) == [total] * (
            asked >= 10 and right / asked < 0.6
        )
        subjects = by_collection(row.country for row in school.asked if row.pupil == pupil.pk)
        for key in subjects or ["states"]:
            by_facet = unless_empty(*(school.count(pupil, facet=facet, collection=key) for facet in FACETS))
            own_page = school.page("dashboard:pupil", pupil.pk, collection=key)
            assert scores_in(part(own_page, "pupil-heading")) == unless_empty(total)
            now = own_page.text.partition('id="pupil-now"')[2].partition('id="findings"')[0]
            assert scores_in(now) == by_facet
            sheet = school.page("dashboard:sheet", pupil.pk, collection=key)
            assert scores_in(sheet) == by_facet + [total] * (len(subjects) > 1)
    codes = {row.country for row in school.asked}
    grids = {key: school.page("dashboard:grid", collection=key) for key in by_collection(codes)}
    for code in codes:
        row = part(grids[PLACES[code].collection], f"country-{code}")
        squares = " ".join(re.findall(r'title="([^"]*)"', row))
        assert scores_in(squares) == unless_empty(
            *(school.count(each, country=code) for each in school.pupils)
        )
        assert scores_in(row) == [school.count(country=code)]


def check_the_exports(school):
    workbook = openpyxl.load_workbook(io.BytesIO(school.page("dashboard:xlsx").content))
    rows = list(
        csv.reader(io.StringIO(school.page("dashboard:csv").content.decode("utf-8-sig")), delimiter=";")
    )
    assert [list(map(str, row)) for row in workbook["Pupils"].values] == rows
    for pupil, row in zip(school.pupils, rows[1:], strict=True):
        cells = dict(zip(rows[0], row, strict=True))
        assert (int(cells["Right answers"]), int(cells["All answers"])) == school.count(pupil)
        assert [int(cells[name]) for name in COLUMNS] == [
            school.finished.count((pupil.pk, name)) for name in COLUMNS
        ]

    _, *results = workbook["All results"].values
    assert {
        (name, country, topic): (right, asked) for name, country, topic, _, right, asked, *_ in results
    } == {
        (
            pupil.name,
            PLACES[code].name.en,
            "Seat" if (topic, PLACES[code].kind.has_seat) == ("Capital", True) else topic,
        ): score
        for pupil in school.pupils
        for code in {row.country for row in school.asked}
        for facet, topic in FACETS.items()
        if (score := school.count(pupil, country=code, facet=facet))[1]
    }
    _, *weeks = workbook["Week by week"].values
    assert (sum(week[1] for week in weeks), sum(week[2] for week in weeks)) == school.count()


def check_the_lessons(school):
    for lesson in school.lessons:
        ending = school.teacher.get(reverse("lesson:summary", args=[lesson.key])).context["ending"]
        assert (ending.right, ending.answers) == school.count(during=lesson.key)


@pytest.mark.parametrize("seed", range(4))
def test_every_page_and_export_agrees_with_a_simple_count(seed, classroom, teacher, client_for):
    school = School(seed, classroom, teacher, client_for)
    school.live_a_week()
    assert len(school.asked) > 30 and school.rounds and school.done_in
    check_the_pupils_screens(school)
    check_the_homework_pages(school)
    check_the_dashboard(school)
    check_the_exports(school)
    check_the_lessons(school)


def test_four_pupils_who_mix_up_two_countries_each_in_their_own_way_are_four(classroom, teacher, client_for):
    ways = [("country", "capital"), ("country", "flag"), ("country", "map"), ("flag", "capital")]
    for pupil, (shown, asked) in zip(lessons.make_pupils(classroom, 4), ways, strict=True):
        mix_up(pupil, "LV", "LT", asked, shown=shown)
    mix_up(pupil, "LT", "LV", "map")
    serve(classroom.pk)
    client = client_for(teacher)
    overview = client.get(reverse("dashboard:class", args=[classroom.pk]))
    assert "4 pupils mix up Lithuania and Latvia 5 wrong answers" in text_of(overview)
    export = client.get(reverse("dashboard:xlsx", args=[classroom.pk]))
    assert list(openpyxl.load_workbook(io.BytesIO(export.content))["Mix-ups"].values)[1:] == [
        ("Lithuania and Latvia", 4, 5)
    ]
