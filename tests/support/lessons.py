"""Runs a lesson from a test, through the same functions as the teacher's and the pupils' pages."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from classrooms.models.lessons import Attendance
from quizzes.models.live import LiveQuiz
from teaching.lessons import actions, stages
from teaching.lessons.following import FollowFeed
from teaching.lessons.quiz.feed import LiveQuizFeed
from tests.support import cast
from web.live import protocol

_GIVEN_NAMES = """Ada Amir Aurora Bjørn Ea Elias Emma Filip Frida Hedda Henrik Ida Iver Jakob Kaja Leah Liam
    Maja Máret Mohammed Nora Noah Oda Oliver Olivia Selma Sindre Sofie Theodor Tiril Ulrik Vilde William
    Øyvind Åse""".split()  # noqa: SIM905
_FAMILY_NAMES = ("Berg", "Dahl", "Eide", "Holm", "Lie", "Moen", "Vik")

TABLE_CHOICES = {
    "game": "geogo",
    "countries": "preset-short",
    "way": "random",
    "seats": 4,
    "mistakes_cost": "on",
}
QUIZ_CHOICES = {
    "countries": "nordic",
    "length": 10,
    "shown": "country",
    "asked": "capital",
    "form": "choice",
    "mode": "individuals",
}


def invented_names(count):
    return [f"{given} {_FAMILY_NAMES[index % 7]}" for index, given in enumerate(_GIVEN_NAMES[:count])]


def make_pupils(classroom, count):
    return [cast.make_pupil(classroom, name) for name in invented_names(count)]


def start_lesson(classroom, pupils=()):
    lesson = stages.start(classroom)
    attend(lesson, pupils)
    return lesson


def attend(lesson, pupils):
    """These pupils have no page that sends heartbeats, so they are marked as here for the whole test."""
    later = timezone.now() + timedelta(hours=1)
    Attendance.objects.bulk_create(Attendance(lesson=lesson, pupil=pupil, seen_at=later) for pupil in pupils)


def follow(pupil):
    """A heartbeat from any of the pupil's pages. Returns where it is told to go."""
    return _heartbeat(FollowFeed(pupil))


def teach(lesson, do, **fields):
    """One action by the class's teacher, meant for the step that the lesson is at."""
    lesson.refresh_from_db()
    actions.act(lesson.pk, lesson.classroom.teachers.first(), {"do": do, "step": lesson.step, **fields})
    lesson.refresh_from_db()


def seat(lesson, **choices):
    teach(lesson, "seat", form=form_data("tables", TABLE_CHOICES | choices))


def open_quiz(lesson, pupils=(), **choices):
    teach(lesson, "quiz", form=form_data("quiz", QUIZ_CHOICES | choices))
    quiz = stages.current_quiz(lesson)
    for pupil in pupils:
        quiz_frame(quiz, pupil)
    return quiz


def form_data(prefix, choices):
    return {f"{prefix}-{name}": value for name, value in choices.items()}


def advance(quiz, times=1):
    for _ in range(times):
        quiz.refresh_from_db()
        teach(quiz.lesson, "advance", number=quiz.number, phase=quiz.phase)
    quiz.refresh_from_db()


def quiz_frame(quiz, pupil):
    """What a newly loaded quiz page gets."""
    return _heartbeat(LiveQuizFeed(pupil, quiz.key))


def give(quiz, pupil, answer, number=None):
    """Answer as the pupil's page does, and return the reply."""
    action = {"do": "answer", "number": quiz.number if number is None else number, "answer": answer}
    reply = protocol.answer(LiveQuizFeed(pupil, quiz.key), protocol.Message(action=action))
    quiz.refresh_from_db()
    return reply


def let_time_pass(quiz, seconds):
    earlier = timedelta(seconds=seconds)
    LiveQuiz.objects.filter(pk=quiz.pk).update(
        asked_at=F("asked_at") - earlier, paused_at=F("paused_at") - earlier
    )
    quiz.refresh_from_db()


def _heartbeat(feed):
    return protocol.answer(feed, protocol.Message())["frame"]
