"""A test's questions, keys and answers as its sheets show them."""

import json
from dataclasses import dataclass
from typing import Any

from django.templatetags.static import static

from geography import worldmap
from learning.wording import country_name, language
from quizzes.frames import map_key_of, question_frame
from quizzes.own_frames import solved_board
from quizzes.questions import Question, right_answer, show
from quizzes.questions.own.showing import answer_in_words, key_in_words
from teaching.exams.answering import as_asked
from teaching.exams.models import ExamAnswer, ExamQuestion
from web.live.feed import Json


@dataclass(frozen=True)
class Shown:
    """What exams/parts/question.html draws."""

    row: ExamQuestion
    number: int
    frame: Json
    key: str
    # The indexes of the right options, or of each pair's.
    right: list[int]
    # For a question on a map: without the answer, and with it.
    blank: Json | None
    solved: Json | None


def shown(row: ExamQuestion, number: int, pins: list[tuple[Any, bool]] | None = None) -> Shown:
    question = row.question
    frame, right = question_frame(question), right_answer(question, language())
    solved = None
    if question.own and question.form == "pin":
        solved = _drawn(solved_board(question.own, [pin for pin in pins or () if is_a_pin(pin[0])]))
    elif question.form == "map":
        on, frame_of = map_key_of(question), frame["scene"]["frame"]
        scene = worldmap.scene(language(), right=question.countries, on=on) | {"frame": frame_of}
        solved = _drawn({"scene": scene, "map_source": static(scene["map"])})
    return Shown(
        row,
        number,
        frame,
        key=key_in_words(question.own, language()) if question.own else _our_answer(question, right),
        right=[] if question.form in ("typed", "map", "pin") or right is None else _listed(right),
        blank=_drawn(frame) if solved else None,
        solved=solved,
    )


def given_in_words(row: ExamQuestion, answer: ExamAnswer) -> str:
    """Nothing for a pin."""
    question = as_asked(row, answer.given, text_only=answer.text_only)
    if question.own:
        return answer_in_words(question, question.own, answer.given, language())
    return _our_answer(question, answer.given)


def is_a_pin(given: object) -> bool:
    return isinstance(given, list) and len(given) == 2 and None not in given


def _our_answer(question: Question, given: object) -> str:
    match question.form, given:
        case "typed", str(text):
            return text
        case "map", str(key) if code := worldmap.place_of_shape(key):
            return country_name(code)
        case "choice", int(index) if 0 <= index < len(question.options):
            return str(
                show(question, language())["options"][index].get("text")
                or country_name(question.options[index])
            )
    return "?"


def _listed(right: Any) -> list[int]:
    return right if isinstance(right, list) else [right]


def _drawn(board: Json) -> Json:
    return {
        "source": board["map_source"],
        "scene": json.dumps(board["scene"]),
        "label": board.get("map_label", ""),
    }
