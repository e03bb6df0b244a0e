"""A skill's question and its solution, as a browser gets them."""

from functools import lru_cache
from typing import Any

from geography.facets import FACETS
from geography.figures import FIGURES
from geography.places import PLACES
from quizzes.questions.judging import Judgement, right_answer
from quizzes.questions.question import Answer, Question
from quizzes.questions.skills import SKILLS

Json = dict[str, Any]


def show_skill(question: Question, language: str) -> Json:
    skill = SKILLS[question.shown]
    title = FIGURES[question.about].name if question.about in FIGURES else FACETS["map"].label
    clue = {
        "facet": "map",
        "label": title(language),
        "description": skill.in_words(question, language),
        "sketch": _svg(question, language, is_solved=False),
    }
    return {
        "form": question.form,
        "shown": question.shown,
        "asked": question.asked,
        "prompt": skill.prompt(question, language),
        "names": [skill.name(question.about)(language)] if question.about in PLACES else [],
        "typing_label": "",
        "clues": [clue],
        "options": [_words(skill.name(code)(language)) for code in question.options],
        "text_only": question.text_only,
    }


def skill_feedback(question: Question, answer: Answer, judgement: Judgement, language: str) -> Json:
    """It has no answer card, and its own map in place of a scene."""
    skill, (mark,) = SKILLS[question.shown], judgement.marks
    name, picked = skill.name(mark.country)(language), mark.confused_with
    solution = skill.solution(question, language)
    return {
        "correct": mark.correct,
        "answer": answer,
        "right_answer": right_answer(question, language),
        "explanation": solution if mark.correct else f"{solution}\n{skill.tip(language)}",
        "nearly": False,
        "results": [{"correct": mark.correct, "country": name, "card": "", "right": _words(name)}],
        "picked": _words(skill.reading(question, picked, language)) if picked else None,
        "scene": None,
        "sketch": _svg(question, language, is_solved=True),
    }


def _words(text: str) -> Json:
    return {"facet": "country", "text": text}


# A whole class is sent the same map.
@lru_cache(maxsize=256)
def _svg(question: Question, language: str, *, is_solved: bool) -> str | None:
    if question.text_only:
        return None
    sketch = SKILLS[question.shown].sketch(question, language, is_solved=is_solved)
    return sketch.svg() if sketch else None
