"""Gives a live question's pictures and shapes addresses and keys that mean nothing anywhere else."""

import gzip
from functools import lru_cache
from typing import Any

import orjson
from django.conf import settings
from django.urls import reverse
from django.utils.crypto import salted_hmac

from geography.grouping import collection_mates
from geography.worldmap import MAPS, shape_key
from learning.support import NO_NEEDS, Needs
from quizzes.frames import map_key_of, question_frame
from quizzes.models.live import LiveQuiz
from quizzes.questions import Question, show
from web.live.feed import Json

# A question in hand and the next one, for each class that plays at the same time.
_QUESTIONS_CACHED = 64
_KEY_LENGTH = 12


def disguised_question(quiz: LiveQuiz, question: Question, needs: Needs = NO_NEEDS) -> Json:
    """The frame of the question in hand. A picture is known only by its place in the question."""
    frame = question_frame(question, needs)
    for place, face in enumerate([*frame["clues"], *frame["options"]]):
        if "picture" in face:
            face["picture"] = reverse("live_quiz:picture", args=[quiz.key, quiz.number, place])
    if question.form == "map":
        frame["map_source"] = map_address(quiz, quiz.number)
    return disguised_shapes(quiz, question, frame)


def disguised_shapes(quiz: LiveQuiz, question: Question, frame: Json) -> Json:
    """Whatever is drawn on a map question's own map needs that map's keys."""
    return dict(_rekeyed(frame, _keys(quiz.key, quiz.number, question))) if question.form == "map" else frame


def undisguised_answer(quiz: LiveQuiz, number: int, given: object) -> object:
    """Answers are judged and stored with the atlas's keys."""
    if not isinstance(given, str) or not has_map(quiz, number):
        return given
    keys = _keys(quiz.key, number, Question.from_json(quiz.questions[number]))
    return next((key for key, disguise in keys.items() if disguise == given), given)


def has_map(quiz: LiveQuiz, number: int) -> bool:
    return number < len(quiz.questions) and quiz.questions[number]["form"] == "map"


def map_address(quiz: LiveQuiz, number: int) -> str | None:
    return reverse("live_quiz:map", args=[quiz.key, number]) if has_map(quiz, number) else None


def picture_path(quiz: LiveQuiz, number: int, place: int) -> str | None:
    """Under static/. There is none before the question is asked."""
    if not quiz.has_asked(number):
        return None
    shown = show(Question.from_json(quiz.questions[number]), "en")
    paths = [face.get("picture") for face in [*shown["clues"], *shown["options"]]]
    return paths[place] if place < len(paths) else None


@lru_cache(maxsize=_QUESTIONS_CACHED)
def gzipped_map(quiz_key: str, number: int, question: Question) -> bytes:
    """The map with one question's keys. It is packed once for the whole class."""
    source = settings.STATIC_SOURCE / MAPS[map_key_of(question)]
    world = _rekeyed(orjson.loads(source.read_bytes()), _keys(quiz_key, number, question))
    world["shapes"].sort(key=lambda shape: shape["key"])
    return gzip.compress(orjson.dumps(world))


@lru_cache(maxsize=_QUESTIONS_CACHED)
def _keys(quiz_key: str, number: int, question: Question) -> dict[str, str]:
    """From the atlas's key of each shape to this question's."""
    return {
        shape_key(code): salted_hmac("live-shape", f"{quiz_key} {number} {code}").hexdigest()[:_KEY_LENGTH]
        for code in collection_mates(question.countries[0])
    }


def _rekeyed(value: Any, keys: dict[str, str]) -> Any:
    """Lists of keys are sorted anew, or their order would match them with the atlas's."""
    match value:
        case str():
            return keys.get(value, value)
        case dict():
            return {keys.get(name, name): _rekeyed(inner, keys) for name, inner in value.items()}
        case [str(first), *_] if first in keys:
            return sorted(keys[key] for key in value)
        case list():
            return [_rekeyed(inner, keys) for inner in value]
    return value
