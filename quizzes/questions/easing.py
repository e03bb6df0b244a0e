"""Eases a question for a pupil with support. What is stored stays the same, so it may change at any time."""

from dataclasses import replace
from random import Random

from quizzes.questions.fairness import can_ask
from quizzes.questions.judging import right_answer
from quizzes.questions.module import Direction
from quizzes.questions.options import options_for
from quizzes.questions.question import Question

FEWER_OPTIONS = 3


def hidden_options(question: Question) -> list[int]:
    """The indexes of the wrong options that are left out. The others keep theirs."""
    if question.form != "choice":
        return []
    right = right_answer(question, "en")
    wrong = [index for index in range(len(question.options)) if index != right]
    return sorted(_same_each_time(question).sample(wrong, max(0, len(question.options) - FEWER_OPTIONS)))


def without_typing(question: Question) -> Question:
    if question.form != "typed":
        return question
    if question.own:
        return replace(question, form="choice") if question.options else question
    direction, random = Direction(question.shown, question.asked), _same_each_time(question)
    options = options_for(
        question.countries, direction, among=(), confusions={}, text_only=question.text_only, random=random
    )
    # Panama's capital must be known to be typed, but among options it is read off the name.
    is_plain = not can_ask(question.countries[0], direction, "choice")
    return replace(
        question,
        form="choice",
        options=options,
        given_away=question.countries if is_plain else question.given_away,
    )


def as_answered(question: Question, answer: object, *, no_typing: bool = False) -> Question:
    """In the form that the answer is for: an option's index is no typed text."""
    is_a_choice = type(answer) is int or (answer is None and no_typing)
    return without_typing(question) if is_a_choice else question


def _same_each_time(question: Question) -> Random:
    return Random(f"{question.countries} {question.options} {question.shown} {question.asked}")
