"""A teacher's own question and its feedback, with their pictures and maps, as a `Stage` takes them."""

from collections.abc import Iterable, Sequence

from django.templatetags.static import static
from django.urls import reverse

from geography import worldmap
from learning.wording import language
from quizzes.questions import Answer, Judgement, Question, right_answer
from quizzes.questions.own.content import OwnQuestion
from quizzes.questions.own.showing import key_in_words, words
from web.live.feed import Json


def picture_and_board(own: OwnQuestion) -> Json:
    """What a question's frame has besides its words."""
    is_the_board = own.kind == "pin" and not own.map
    picture = {"src": reverse("questions:picture", args=[own.picture or "-"]), "alt": own.description}
    return {
        "illustration": picture if own.picture and not is_the_board else None,
        **(board_of(own) if own.kind == "pin" else {"map_source": "", "scene": None}),
    }


def board_of(own: OwnQuestion, pins: Iterable[Json] = ()) -> Json:
    """The map that a pin is put on: one of ours, or the question's picture."""
    scene: Json = {**worldmap.scene(language(), on=own.map or None), "pins": list(pins)}
    if own.map:
        return {"scene": scene, "map_source": static(scene["map"])}
    address = reverse("questions:board", args=[own.picture])
    return {"scene": scene | {"map": address}, "map_source": address, "map_label": own.description}


def solved_board(own: OwnQuestion, answers: Iterable[tuple[Sequence[int], bool]] = ()) -> Json:
    """With the right area, and pins that are right or not."""
    *middle, radius = own.right[0]
    given = [{"at": list(at), "look": "right" if is_right else "wrong"} for at, is_right in answers]
    return board_of(own, [{"at": middle, "radius": radius, "look": "target"}, *given])


def own_feedback(question: Question, own: OwnQuestion, answer: Answer, judgement: Judgement) -> Json:
    key = key_in_words(own, language())
    pins = [(answer, judgement.correct)] if isinstance(answer, list) else []
    is_respelt = own.kind == "typed" and isinstance(answer, str) and answer.strip() not in own.right
    return {
        "correct": judgement.correct,
        "answer": answer,
        "right_answer": right_answer(question, language()),
        "explanation": own.explanation,
        "nearly": False,
        "key": key if is_respelt or not judgement.correct else "",
        "results": [{"correct": judgement.correct, "country": "", "card": "", "right": words(key)}],
        "picked": None,
        **(solved_board(own, pins) if own.kind == "pin" else {"scene": None}),
    }
