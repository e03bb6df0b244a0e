"""Questions on facts that are named one by one: Peru's capital, Chile's flag."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from quizzes.questions.making import MAX_QUESTIONS, make_questions
from quizzes.questions.module import ImpossibleModule, Module
from quizzes.questions.options import Confusions
from quizzes.questions.question import Question


def questions_on_facts(
    countries: Sequence[str],
    facts: Iterable[Sequence[str]],
    module: Module,
    length: int | None,
    *,
    confusions: Confusions,
    random: Random,
) -> list[Question]:
    """Each fact once, in the module's form. A country with no fact named is asked as the module says."""
    asked: dict[Module, list[str]] = defaultdict(list)
    unnamed = dict.fromkeys(countries)
    for code, facet in facts:
        asked[_asking_for(facet, module)].append(code)
        unnamed.pop(code, None)
    for code in unnamed:
        asked[module].append(code)
    questions = [
        question
        for each, codes in asked.items()
        for question in make_questions(codes, each, confusions=confusions, random=random)
    ]
    random.shuffle(questions)
    return questions[: length or MAX_QUESTIONS]


def _asking_for(facet: str, module: Module) -> Module:
    try:
        return replace(module, shown="country", asked=facet)
    except ImpossibleModule:
        # A flag cannot be typed, nor a capital found on the map.
        return replace(module, shown="country", asked=facet, form="choice")
