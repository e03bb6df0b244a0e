"""A teacher's own questions, one of each kind, and tests made of them."""

import io
from datetime import timedelta
from random import Random

from django.urls import reverse
from django.utils import timezone
from PIL import Image

from quizzes.questions import Module, make_questions, right_answer
from quizzes.questions.own.asking import ask_all
from quizzes.questions.own.content import OwnQuestion
from teaching.exams import answering, making, running
from teaching.exams.feed import SittingFeed
from teaching.questions import sets
from web.live import protocol

CHOICE = OwnQuestion(
    "choice", "Norges lengste elv?", ("Glomma",), ("Tana", "Otra", "Namsen"), "Den er 621 km."
)
SEVERAL = OwnQuestion("choice", "Hvilke er fjorder?", ("Sognefjorden", "Lysefjorden"), ("Mjøsa",))
TRUTH = OwnQuestion("true_false", "Bergen ligger i Agder.", (False,))
TYPED = OwnQuestion("typed", "Is som siger nedover fjellet", ("isbre", "bre"))
NUMBER = OwnQuestion("number", "Hvor høy er Galdhøpiggen?", ((2464, 2474),))
PAIRS = OwnQuestion("pairs", "Hva passer sammen?", (("1 cm", "500 m"), ("2 cm", "1 km"), ("10 cm", "5 km")))
PIN = OwnQuestion("pin", "Hvor er midten av kartet?", ((5000, 2400, 400),), map="world")
EVERY_KIND = [CHOICE, SEVERAL, TRUTH, TYPED, NUMBER, PAIRS, PIN]


def make_set(teacher, own=EVERY_KIND, name="Kapittel 3"):
    sets.add(made := sets.make_set(teacher, name), own)
    return made


def photo(size=(60, 40), kind="JPEG", **options):
    Image.new("RGB", size, "green").save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def make_exam(classroom, own=(CHOICE, TYPED), countries=(), *, is_open=True, **module):
    random, asking = Random(1), Module(**{"shown": "country", "asked": "capital"} | module)
    ours = make_questions(countries, asking, random=random) if countries else []
    exam = making.make_exam(classroom, "Fredagsprøve", ask_all(own, random) + ours, countries, asking)
    return change(exam, running.open_now) if is_open else exam


def change(exam, function, *arguments, **options):
    with making.changing(exam.pk) as locked:
        function(locked, *arguments, **options)
    exam.refresh_from_db()
    return exam


def act(exam, pupil, **action):
    return protocol.answer(SittingFeed(pupil, exam.key), protocol.Message(action=action))


def save(exam, pupil, row, answer, seconds_ago=0):
    at = int(1000 * (timezone.now() - timedelta(seconds=seconds_ago)).timestamp())
    return act(
        exam, pupil, do="save", answers=[{"id": row.pk, "answer": answer, "text_only": False, "at": at}]
    )


def sit(exam, pupil, answers=None, *, hand_in=True):
    """`answers` are by the question's place. The others are answered right, and None is left blank."""
    answering.begin(exam.pk, pupil)
    for at, row in enumerate(exam.questions.all()):
        if (answer := (answers or {}).get(at, right_answer(row.question, "nb"))) is not None:
            assert save(exam, pupil, row, answer, seconds_ago=5)["ok"]
    if hand_in:
        act(exam, pupil, do="hand_in")
    pupil.refresh_from_db()


def page_of(exam):
    return reverse("exams:sit", args=[exam.key])
