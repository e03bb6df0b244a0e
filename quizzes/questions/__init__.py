"""Makes, shows and judges questions. Plain Python: no Django and no database."""

from quizzes.questions.judging import Judgement, Mark, judge_answer, right_answer
from quizzes.questions.making import MAX_QUESTIONS, make_question, make_questions
from quizzes.questions.module import MIXED, ImpossibleModule, Module
from quizzes.questions.question import FORMS, QUESTION_FACETS, Answer, BadAnswer, Question
from quizzes.questions.showing import show
from quizzes.questions.words import in_words

__all__ = [
    "FORMS",
    "MAX_QUESTIONS",
    "MIXED",
    "QUESTION_FACETS",
    "Answer",
    "BadAnswer",
    "ImpossibleModule",
    "Judgement",
    "Mark",
    "Module",
    "Question",
    "in_words",
    "judge_answer",
    "make_question",
    "make_questions",
    "right_answer",
    "show",
]
