"""What is right in a teacher's question."""

import re
from dataclasses import replace
from math import dist
from typing import Any

from geography.answers import is_real_place
from geography.languages import Text
from geography.spelling import fold, forms, is_slip
from quizzes.questions.own import numbers
from quizzes.questions.own.asking import TRUE
from quizzes.questions.own.content import MAX_ANSWER, OwnQuestion
from quizzes.questions.question import Answer, BadAnswer, Question

_EMPTY = Text("Skriv et svar først.", "Skriv eit svar først.", "Type an answer first.")
_NO_NUMBER = Text("Skriv et tall med siffer.", "Skriv eit tal med siffer.", "Type a number, in digits.")
_FAR_OUT = 1_000_000


def is_right(question: Question, own: OwnQuestion, answer: object, language: str) -> bool:
    """Raises BadAnswer."""
    given = _read(question, own, answer, language)
    match own.kind:
        case "typed":
            return _is_spelt_near_enough(given[0], own.right, question.options)
        case "number":
            lowest, highest = own.right[0]
            return any(lowest <= value <= highest for value in numbers.readings(given[0]))
        case "pin":
            *middle, radius = own.right[0]
            return bool(dist(given, middle) <= radius)
    return sorted(given) == sorted(own.right)


def right_answer(question: Question, own: OwnQuestion, language: str) -> Answer:
    options = question.options
    match question.form:
        case "choice":
            return next((at for at in range(len(options)) if is_right(question, own, at, language)), None)
        case "several":
            return [at for at, text in enumerate(options) if text in own.right]
        case "pin":
            return list(own.right[0][:2])
        case "pairs":
            laid: list[int] = []
            for _left, right in own.right:
                laid.append(next(at for at, text in enumerate(options) if text == right and at not in laid))
            return laid
    if own.kind == "number":
        return numbers.written(numbers.middle_and_margin(*own.right[0])[0], language)
    return str(own.right[0])


def with_key(question: Question, own: OwnQuestion, answer: object, language: str) -> Question:
    """The same question and options, with this as its right answer. Raises BadAnswer."""
    right = _read(question, own, answer, language)
    if own.kind == "number":
        value, margin = numbers.readings(right[0])[-1], numbers.middle_and_margin(*own.right[0])[1]
        right = ((numbers.tidy(value - margin), numbers.tidy(value + margin)),)
    elif own.kind == "pin":
        right = ((*right, own.right[0][2]),)
    wrong = tuple(text for text in question.options if text not in right) if own.kind == "choice" else ()
    return replace(question, own=replace(own, right=right, wrong=wrong))


def _read(question: Question, own: OwnQuestion, answer: object, language: str) -> tuple[Any, ...]:
    """In the terms of the key: texts and not indexes."""
    match question.form, answer:
        case "typed", str(text) if len(text) <= MAX_ANSWER and text.isprintable():
            if not text.strip():
                raise BadAnswer(_EMPTY(language))
            if own.kind == "number" and not numbers.readings(text):
                raise BadAnswer(_NO_NUMBER(language))
            return (text.strip(),)
        case "choice", index:
            (text,) = _options_at(question, [index])
            return (text == TRUE,) if own.kind == "true_false" else (text,)
        case "several", [_, *_] as indexes:
            return _options_at(question, list(indexes))
        case "pairs", list(indexes) if len(indexes) == len(own.right):
            return tuple(zip((left for left, _ in own.right), _options_at(question, indexes), strict=True))
        case "pin", [int(x), int(y)] if max(abs(x), abs(y)) < _FAR_OUT:
            return x, y
    raise BadAnswer


def _options_at(question: Question, indexes: list[Any]) -> tuple[str, ...]:
    are_options = all(type(index) is int and 0 <= index < len(question.options) for index in indexes)
    if not are_options or len(set(indexes)) < len(indexes):
        raise BadAnswer
    return tuple(question.options[index] for index in indexes)


def _is_spelt_near_enough(text: str, accepted: tuple[str, ...], options: tuple[str, ...]) -> bool:
    """Another place, another of the set's answers and other digits are never a slip."""
    alike = [each for each in accepted if _digits(each) == _digits(text)]
    if any(each.casefold() == text.casefold() or forms(each) & forms(text) for each in alike):
        return True
    if is_real_place(text) or fold(text) in map(fold, options):
        return False
    return any(is_slip(typed, form) for each in alike for form in forms(each) for typed in forms(text))


def _digits(text: str) -> list[str]:
    return re.findall(r"(?:(?<!\w)-)?\d+", re.sub(r"(?<=\d)\s(?=\d)", "", text))
