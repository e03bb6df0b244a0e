"""Questions and feedback as the browser's `Stage` takes them, in the reader's language."""

from collections.abc import Sequence

from django.template.loader import render_to_string
from django.templatetags.static import static

from geography import worldmap
from geography.answers import judge
from geography.countries import COUNTRIES
from geography.grouping import collection_mates, nearest_to
from geography.home_languages import home_name, is_telling
from geography.places import PLACES
from geography.sets import REGION_COUNTRIES, SETS
from learning.second_names import second_name
from learning.support import NO_NEEDS, Needs
from learning.wording import country_name, language
from quizzes.own_frames import own_feedback, picture_and_board
from quizzes.questions import Answer, Judgement, Question, right_answer, show
from quizzes.questions.easing import hidden_options
from quizzes.questions.showing import face
from quizzes.questions.skills.showing import skill_feedback
from web.live.feed import Json

# Several longer names would hide the small map that they are on.
_LONGEST_LABEL = 14
# All Norway's towns or peaks at once would be a heap of dots there.
_NEAREST_FRAMED = 6


def question_frame(question: Question, needs: Needs = NO_NEEDS) -> Json:
    """Holds nothing that tells the answer."""
    shown = show(question, language(), static)
    if needs.home_language and question.is_on_facts:
        _add_second_names(shown, question, needs.home_language)
    for index in hidden_options(question) if needs.fewer_options else ():
        shown["options"][index]["hidden"] = True
    if question.own:
        return shown | picture_and_board(question.own)
    area = () if question.area == "world" else SETS[question.area].codes
    on = map_key_of(question)
    return {
        **shown,
        "map_source": static(worldmap.MAPS[on]),
        "scene": _scene_to_ask_on(question, area, on) if question.form == "map" else None,
    }


def _scene_to_ask_on(question: Question, area: Sequence[str], on: str) -> Json:
    scene = worldmap.scene(language(), active=area, on=on)
    # A frame that is labelled "Hawaii" would answer the question.
    is_told = country_name(question.countries[0]) in scene["insets"].values()
    return {**scene, "insets": {}} if is_told else scene


def _add_second_names(shown: Json, question: Question, home: str) -> None:
    """To all of a side or to none, so that no option stands out. And none where they would match by sight."""
    links_the_two = {question.shown, question.asked} == {"country", "capital"}
    if links_the_two and any(is_telling(code, home) for code in (*question.countries, *question.options)):
        return
    sides = (("clues", question.countries, question.shown), ("options", question.options, question.asked))
    for side, codes, facet in sides:
        if all(home_name(code, facet, home) for code in codes):
            for each, code in zip(shown[side], codes, strict=True):
                each["second"] = second_name(code, facet, home)


def map_key_of(question: Question) -> str:
    """The map that it is answered on, if it is a question for the map."""
    is_on_map = question.form == "map"
    return worldmap.map_key_for(
        SETS[question.area].codes if is_on_map else collection_mates(question.countries[0])
    )


def feedback_frame(question: Question, answer: Answer, judgement: Judgement, needs: Needs = NO_NEEDS) -> Json:
    """For someone who gave no answer, pass None and the judgement of None."""
    if question.own:
        return own_feedback(question, question.own, answer, judgement)
    if question.is_skill:
        return skill_feedback(question, answer, judgement, language())
    scene = _scene(question, judgement)
    results = [
        {
            "correct": mark.correct,
            "country": country_name(mark.country),
            "card": render_to_string("parts/answer_card.html", {"code": mark.country, "needs": needs}),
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
        "scene": scene,
        "map_source": static(scene["map"]),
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
    country = PLACES[question.countries[0]]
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
    frame = [
        code for code in (*surroundings_on_the_map(mark.country), mark.country, mark.confused_with) if code
    ]
    on = map_key_of(question) if question.form == "map" else None
    return worldmap.scene(language(), frame=frame, right=mark.country, wrong=mark.confused_with, on=on)


def surroundings_on_the_map(code: str) -> list[str]:
    if code in COUNTRIES:
        # Russia reaches so far that its neighbours would be specks.
        return [other for other in REGION_COUNTRIES[COUNTRIES[code].region] if other != "RU"]
    if PLACES[code].counties:
        return nearest_to(code)[:_NEAREST_FRAMED]
    continent = PLACES[code].continents[:1]
    return [other for other in collection_mates(code) if PLACES[other].continents[:1] == continent]
