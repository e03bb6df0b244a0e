"""Questions and feedback as the browser's `Stage` takes them, in the reader's language."""

from django.template.loader import render_to_string
from django.templatetags.static import static

from geography import worldmap
from geography.answers import judge
from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS, REGION_COUNTRIES
from learning.wording import country_name, language
from quizzes.questions import Answer, Judgement, Question, right_answer, show
from quizzes.questions.showing import face
from web.live.feed import Json

# Several longer names would hide the small map that they are on.
_LONGEST_LABEL = 14


def question_frame(question: Question) -> Json:
    """Holds nothing that tells the answer."""
    area = () if question.area == "world" else NAMED_SETS[question.area].codes
    return {
        **show(question, language(), static),
        "map_source": static(worldmap.WORLD_MAP),
        "scene": worldmap.scene(language(), active=area) if question.form == "map" else None,
    }


def feedback_frame(question: Question, answer: Answer, judgement: Judgement) -> Json:
    """For someone who gave no answer, pass None and the judgement of None."""
    results = [
        {
            "correct": mark.correct,
            "country": country_name(mark.country),
            "card": render_to_string("parts/answer_card.html", {"code": mark.country}),
            "right": _face(question, mark.country, question.asked),
            "taken_for": country_name(mark.confused_with) if mark.confused_with else "",
        }
        for mark in judgement.marks
    ]
    return {
        "correct": judgement.correct,
        "answer": answer,
        "right_answer": right_answer(question, language()),
        "explanation": judgement.explanation or _note(question),
        "nearly": not judgement.correct and _is_near_miss(question, answer),
        "results": results,
        "picked": _picked(question, judgement),
        "scene": _scene(question, judgement),
    }


def _is_near_miss(question: Question, answer: Answer) -> bool:
    if question.form != "typed" or not isinstance(answer, str):
        return False
    return judge(question.countries[0], question.asked, answer, language()).nearly


def _face(question: Question, code: str, facet: str) -> Json:
    return face(code, facet, language(), static, text_only=question.text_only)


def _picked(question: Question, judgement: Judgement) -> Json | None:
    """What a wrong option really belongs to: Iceland's flag beside "Iceland", "Peru" beside "Lima"."""
    other = judgement.marks[0].confused_with
    if question.form != "choice" or not other:
        return None
    if question.asked != "country":
        return _face(question, other, "country")
    fits_on_a_button = question.shown == "capital" or (question.shown == "flag" and not question.text_only)
    return _face(question, other, question.shown) if fits_on_a_button else None


def _note(question: Question) -> str:
    if len(question.countries) > 1:
        return ""
    country = COUNTRIES[question.countries[0]]
    facets = (question.shown, question.asked)
    if "capital" in facets or not country.capital_is_scored:
        return country.note("capital", language())
    return country.note("flag", language()) if "flag" in facets else ""


def _scene(question: Question, judgement: Judgement) -> Json:
    """The place among its neighbours, and the one that it was taken for."""
    if len(question.countries) > 1:
        short = [code for code in question.countries if len(country_name(code)) <= _LONGEST_LABEL]
        return worldmap.scene(language(), highlight=question.countries, labelled=short)
    (mark,) = judgement.marks
    region = COUNTRIES[mark.country].region
    # Russia reaches so far that its neighbours would be specks.
    around = [code for code in REGION_COUNTRIES[region] if code != "RU"]
    return worldmap.scene(
        language(),
        frame=[code for code in (*around, mark.country, mark.confused_with) if code],
        right=mark.country,
        wrong=mark.confused_with,
    )
