"""Switches a question between pictures and words, so that the two together tell no more than one."""

from dataclasses import replace
from random import Random

from quizzes.questions.making import make_question
from quizzes.questions.module import Module
from quizzes.questions.question import Question


def in_words(question: Question, random: Random | None = None) -> Question:
    """The same options in the same order: were they drawn again, the one that stayed would be the answer.

    Only the map cannot be put into words. It becomes a multiple choice, drawn with `random`.
    """
    if question.form != "map":
        return replace(question, text_only=True)
    module = Module(question.shown, question.asked, "choice", text_only=True)
    choice = make_question(question.countries[0], module, random=random)
    return replace(question, form="choice", options=choice.options, text_only=True)
