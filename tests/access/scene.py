"""One class with something behind every address, and the people who try those addresses."""

from dataclasses import dataclass, replace
from datetime import timedelta

from django.http import HttpResponse
from django.urls import reverse
from django.utils import timezone

from classrooms.logins import cards, invitations, parents, password_reset, substitutes
from classrooms.models.assignments import CountrySet
from classrooms.models.lessons import Lesson
from classrooms.models.logins import ProviderIdentity
from classrooms.models.people import User, new_key
from classrooms.year import changes
from games.models import Challenge
from games.tables import seating
from learning.reports.store import serve
from quizzes.filling.starting import start_filling
from quizzes.rounds import start_round
from teaching.lessons.steps import step_of
from teaching.parents.remembered import remember
from teaching.questions import pictures, sharing
from tests.support import answers, cast, lessons, questions, rounds
from tests.support.homework import give_homework
from tests.support.server import session_for
from tests.support.tables import make_table, play_on

# Found nowhere else in the product, and the same in HTML and JSON.
NAMES = {"pupil": "Torvald Ukjendt", "classmate": "Solveig Hemlestad", "other_pupil": "Gudmund Annetsted"}
PASSWORD = "seven green bottles"


@dataclass(frozen=True)
class Scene:
    people: dict[str, User]
    sessions: dict[str, str]
    # Ids, keys and tokens, by the names that the route table uses.
    values: dict[str, object]
    # For those who have more than a session.
    cookies: dict[str, dict[str, str]]
    lesson: Lesson

    def arguments(self, route):
        return [self.values.get(name, name) for name in route.arguments.split()]

    def path(self, route):
        return reverse(route.name, args=self.arguments(route))

    def fill(self, template):
        """Fields or an action, with the scene's value in the place of each "$name"."""
        if isinstance(template, dict):
            return {name: self.fill(value) for name, value in template.items()}
        is_named = isinstance(template, str) and template.startswith("$")
        return self.values[template[1:]] if is_named else template


def build_scene():
    admin, other_admin = map(cast.make_teacher, ("Anne Berg", "Jon Aas"))
    school, other_school = cast.make_school(admin), cast.make_school(other_admin, name="Lia skole")
    owner, co_teacher, suspended = (
        cast.make_teacher(name, school) for name in ("Kari Dahl", "Per Holm", "Tor Eng")
    )
    other_teacher = cast.make_teacher("Liv Moe", other_school)
    owner.set_password(PASSWORD)
    owner.save()
    classroom = cast.make_classroom(owner, co_teacher, suspended, school=school)
    other_class = cast.make_classroom(other_teacher, name="7A", school=other_school)
    pupil, classmate = (cast.make_pupil(classroom, NAMES[who]) for who in ("pupil", "classmate"))
    people = {
        "owner": owner,
        "co_teacher": co_teacher,
        "other_teacher": other_teacher,
        "pupil": pupil,
        "classmate": classmate,
        "other_pupil": cast.make_pupil(other_class, NAMES["other_pupil"]),
        "guest": cast.make_guest(),
        "admin": admin,
        "other_admin": other_admin,
        "suspended": suspended,
        "substitute": substitutes.invite(owner, classroom, classroom.today()).user,
    }
    User.objects.filter(pk__in=[user.pk for user in people.values()]).update(last_seen_at=timezone.now())
    sessions = {who: session_for(user) for who, user in people.items()}
    # With the session left in place, the flag alone must keep him out.
    User.objects.filter(pk=suspended.pk).update(is_active=False)
    lesson, of_lessons = _lessons(classroom, [pupil, classmate])
    values = {
        **{who: user.pk for who, user in people.items()},
        **_school(owner, classroom, pupil),
        **_play(pupil, people["guest"]),
        "challenge": _challenge(classmate, pupil).pk,
        **of_lessons,
        **_questions_and_tests(owner, classroom, pupil),
        **_other_adults(classroom, pupil),
        "school": school.pk,
        "other_school": other_school.pk,
        "other_class": other_class.pk,
        "other_group": other_class.groups.create(name="Gul").pk,
    }
    serve(classroom.pk)
    cookies = {"parent": _cookies_for(pupil), "other_parent": _cookies_for(classmate)}
    return Scene(people, sessions | dict.fromkeys(["nobody", *cookies], ""), values, cookies, lesson)


def _cookies_for(child):
    return {name: cookie.value for name, cookie in remember(HttpResponse(), [child]).cookies.items()}


def _other_adults(classroom, pupil):
    leaver = cast.make_pupil(classroom, "Eli Flytta")
    changes.take_out(classroom, [leaver.pk])
    ProviderIdentity.objects.create(pupil=pupil, issuer="https://login.example", subject=new_key())
    return {
        "leaver": leaver.pk,
        "parent_code": parents.code_of(pupil),
        "substitute_token": substitutes.path_of(classroom.substitutes.get()).split("/")[-2],
        "tomorrow": (classroom.today() + timedelta(days=1)).isoformat(),
    }


def _school(owner, classroom, pupil):
    group = classroom.groups.create(name="Blå")
    group.pupils.add(pupil)
    invitation = invitations.invite(owner, classroom)
    return {
        "class": classroom.pk,
        "second_class": cast.make_classroom(*classroom.teachers.all(), name="5C").pk,
        "code": classroom.code,
        "group": group.pk,
        "homework": give_homework(classroom, pupils=[pupil], audience="pupils").pk,
        "today": timezone.localdate().isoformat(),
        "set": CountrySet.objects.create(teacher=owner, name="Naboer", countries=["NO", "SE"]).pk,
        "email": owner.username,
        "password": PASSWORD,
        "reset_token": password_reset.reset_path(owner).split("/")[-2],
        "invitation": invitation.pk,
        "invitation_token": invitations.path_of(invitation).split("/")[-2],
        "own_invitation": invitations.invite(owner).pk,
        "name": pupil.name,
        "secret": cards.secret_of(pupil),
        "card_token": cards.card_token(pupil),
    }


def _questions_and_tests(owner, classroom, pupil):
    """The pupil has handed one test in, and another is being made."""
    picture = pictures.store(owner, questions.photo())
    own = questions.make_set(owner, [replace(questions.CHOICE, picture=picture.key, description="Grønt")])
    exam = questions.make_exam(classroom, own.own, ["NO"], shown="flag", asked="map", form="map")
    questions.sit(exam, pupil, {0: None})
    User.objects.filter(pk=pupil.pk).update(is_in_a_test=False)
    draft = questions.make_exam(classroom, countries=["NO", "SE"], is_open=False)
    for each in classroom.pupils.all():
        answers.mix_up(each, "SI", "SK", "flag")
    return {
        "picture": picture.key,
        "question_set": own.pk,
        "question": own.questions.get().pk,
        "share_token": sharing.path_to(own).split("/")[-2],
        "exam": exam.key,
        "own_question": exam.questions.first().pk,
        "map_question": exam.questions.last().pk,
        "draft": draft.key,
        "draft_question": draft.questions.last().pk,
        "prepared": classroom.prepared_lessons.create(
            title="Uke 3", steps=[step_of("study", countries="nordic")]
        ).pk,
    }


def _play(pupil, guest):
    finished = make_table("memory", [pupil, "hard"], {"countries": ["NO", "SE"]})
    play_on(finished)
    open_to_all = make_table("geit", [guest, None, None])
    seating.sit(open_to_all.key, pupil)
    finished_round = start_round(pupil, ["NO", "SE", "DK"], length=2, seed=1)
    rounds.finish(finished_round, misses=1)
    return {
        **{game + "_table": make_table(game, [pupil, "easy"]).key for game in ("geogo", "geit", "memory")},
        "finished_table": finished.key,
        "open_table": make_table("geogo", [pupil, None]).key,
        "guest_table": open_to_all.key,
        "round": start_round(pupil, ["NO", "SE"], asked="capital", form="typed", seed=1).key,
        "finished_round": finished_round.key,
        "map_to_fill": start_filling(pupil, ["NO", "SE", "DK"]).key,
    }


def _challenge(sender, receiver):
    table = make_table("memory", [sender, "pip"], {"countries": ["NO", "SE"]})
    play_on(table)
    return Challenge.objects.create(table=table, sender=sender, receiver=receiver)


def _lessons(classroom, pupils):
    """An ended lesson, and one in its live quiz, with a wrong answer behind it and a question open."""
    ended = lessons.start_lesson(classroom, pupils)
    map_quiz = lessons.open_quiz(ended, pupils, shown="flag", asked="map", form="map")
    lessons.advance(map_quiz)
    lessons.give(map_quiz, pupils[0], None)
    lessons.teach(ended, "end")
    lesson = lessons.start_lesson(classroom, pupils)
    quiz = lessons.open_quiz(lesson, pupils, form="typed")
    lessons.advance(quiz)
    lessons.give(quiz, pupils[0], "Atlantis")
    lessons.advance(quiz, 2)
    return lesson, {
        "ended_lesson": ended.key,
        "lesson": lesson.key,
        "step": lesson.step,
        "quiz": quiz.key,
        "map_quiz": map_quiz.key,
        "wrong_answer": quiz.answers.get().pk,
    }
