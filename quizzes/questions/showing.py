"""What a browser may know of a question before it is answered: names and pictures, and no codes."""

from collections.abc import Callable
from typing import Any

from geography.answers import TYPED_FACETS
from geography.descriptions import describe_flag, describe_flag_exactly, describe_map, describe_map_exactly
from geography.grouping import common_kind
from geography.places import PLACES
from geography.prompts import facet_label, prompt, typing_label
from quizzes.questions.fairness import needs_exact_words
from quizzes.questions.own.showing import show_own
from quizzes.questions.question import Question
from quizzes.questions.skills.showing import show_skill

Json = dict[str, Any]


def show(question: Question, language: str, address_of: Callable[[str], str] = str) -> Json:
    """`address_of` turns a path under static/ into a picture's address."""
    if question.own:
        return show_own(question, question.own, language)
    if question.is_skill:
        return show_skill(question, language)
    is_exact = question.text_only and needs_exact_words(question)
    # "Borders Sweden" would rule out Sweden.
    unnamed = question.options if "country" in (question.shown, question.asked) else ()

    # "Which fjord is this?" would rule out the options that are no fjords.
    kind = common_kind([*question.countries, *question.options])

    def exact_words(code: str, facet: str) -> str:
        if facet == "flag":
            return describe_flag_exactly(code, language)
        return describe_map_exactly(code, language, unnamed)

    def faces(codes: tuple[str, ...], facet: str) -> list[Json]:
        if is_exact and facet not in TYPED_FACETS:
            drawn = [{"facet": facet, "description": exact_words(code, facet)} for code in codes]
        else:
            drawn = [face(code, facet, language, address_of, text_only=question.text_only) for code in codes]
        return [{**each, "label": facet_label(facet, kind)(language)} for each in drawn]

    return {
        "form": question.form,
        "shown": question.shown,
        "asked": question.asked,
        "prompt": prompt(question.form, question.shown, question.asked, kind, language),
        "typing_label": typing_label(question.asked, kind, language) if question.form == "typed" else "",
        "clues": faces(question.countries, question.shown),
        "options": faces(question.options, question.asked),
        "text_only": question.text_only,
    }


def face(code: str, facet: str, language: str, address_of: Callable[[str], str], *, text_only: bool) -> Json:
    """One side of a country: a "text", or a "description" and, unless `text_only`, its "picture"."""
    country = PLACES[code]
    if facet in TYPED_FACETS:
        return {"facet": facet, "text": country.written(facet)(language)}
    describe, path = (describe_flag, country.flag) if facet == "flag" else (describe_map, country.map_card)
    described = {
        "facet": facet,
        "label": facet_label(facet, country.kind)(language),
        "description": describe(code, language),
    }
    return described if text_only else {**described, "picture": address_of(path)}
