"""A live quiz's disguises: each question has its own, as the one before has shown its answer."""

from django.urls import reverse

from learning.support import NO_NEEDS, Needs
from quizzes.models.live import LiveQuiz
from quizzes.questions import Question
from teaching.disguise import Disguise
from web.live.feed import Json


def disguise_of(quiz: LiveQuiz, number: int, question: Question | None = None) -> Disguise:
    return Disguise(question or Question.from_json(quiz.questions[number]), f"{quiz.key} {number}")


def disguised_question(quiz: LiveQuiz, question: Question, needs: Needs = NO_NEEDS) -> Json:
    """The frame of the question in hand."""
    return disguise_of(quiz, quiz.number, question).frame(
        needs,
        lambda place: reverse("live_quiz:picture", args=[quiz.key, quiz.number, place]),
        map_address(quiz, quiz.number) or "",
    )


def disguised_shapes(quiz: LiveQuiz, question: Question, frame: Json) -> Json:
    return disguise_of(quiz, quiz.number, question).shapes(frame)


def undisguised_answer(quiz: LiveQuiz, number: int, given: object) -> object:
    return disguise_of(quiz, number).undisguised(given) if has_map(quiz, number) else given


def has_map(quiz: LiveQuiz, number: int) -> bool:
    return number < len(quiz.questions) and quiz.questions[number]["form"] == "map"


def map_address(quiz: LiveQuiz, number: int) -> str | None:
    return reverse("live_quiz:map", args=[quiz.key, number]) if has_map(quiz, number) else None
