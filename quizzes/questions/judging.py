"""Judges an answer as it comes from a browser."""

from dataclasses import dataclass

from geography import answers
from geography.grouping import collection_mates
from geography.places import PLACES
from geography.worldmap import place_of_shape, shape_key
from quizzes.questions.own import key
from quizzes.questions.question import Answer, BadAnswer, Question


@dataclass(frozen=True, slots=True)
class Mark:
    """How it went with one country."""

    country: str
    correct: bool
    confused_with: str = ""


@dataclass(frozen=True, slots=True)
class Judgement:
    # One for each of the question's countries, in their order.
    marks: tuple[Mark, ...]
    # On a typed answer: its spelling, a former name, whose capital it is.
    explanation: str = ""

    @property
    def correct(self) -> bool:
        return all(mark.correct for mark in self.marks)


def judge_answer(question: Question, answer: object, language: str, home_language: str = "") -> Judgement:
    """Judge an `Answer`. Anything else raises BadAnswer."""
    if answer is None:
        return Judgement(tuple(Mark(code, correct=False) for code in question.countries))
    if own := question.own:
        mark = Mark(question.countries[0], key.is_right(question, own, answer, language))
        return Judgement((mark,), own.explanation)
    match question.form, answer:
        case "typed", str(text):
            return _judge_typed(question, text, language, home_language)
        case "map", str(shape):
            picked = [_tapped(question.countries[0], shape)]
        case "choice", index:
            picked = [_option(question, index)]
        case "pairs", list(indexes) if len(indexes) == len(question.countries):
            picked = [_option(question, index) for index in indexes]
        case _:
            raise BadAnswer
    if len(set(picked)) < len(picked):
        raise BadAnswer
    return Judgement(
        tuple(
            Mark(code, code == pick, "" if code == pick else pick)
            for code, pick in zip(question.countries, picked, strict=True)
        )
    )


def right_answer(question: Question, language: str) -> Answer:
    if question.own:
        return key.right_answer(question, question.own, language)
    country = PLACES[question.countries[0]]
    match question.form:
        case "typed":
            return country.written(question.asked)(language)
        case "map":
            return shape_key(country.code)
        case "choice":
            return question.options.index(country.code)
    return [question.options.index(code) for code in question.countries]


def _tapped(wanted: str, shape: str) -> str:
    """A tap in the Adriatic is a tap in the Mediterranean too."""
    found = place_of_shape(shape)
    if found is None or found not in collection_mates(wanted):
        raise BadAnswer
    return wanted if wanted in PLACES[found].part_of else found


def _option(question: Question, index: object) -> str:
    if type(index) is not int or not 0 <= index < len(question.options):
        raise BadAnswer
    return question.options[index]


def _judge_typed(question: Question, text: str, language: str, home_language: str) -> Judgement:
    (code,) = question.countries
    # No keyboard types these, and a database cannot store them.
    if any(character == "\0" or "\ud800" <= character <= "\udfff" for character in text):
        raise BadAnswer
    verdict = answers.judge(code, question.asked, text, language, home_language)
    if verdict.reason in (answers.Reason.EMPTY, answers.Reason.TOO_LONG):
        raise BadAnswer(verdict.explanation)
    return Judgement((Mark(code, verdict.accepted, verdict.confused_with or ""),), verdict.explanation)
