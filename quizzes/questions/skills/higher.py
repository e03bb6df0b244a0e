"""Which of two countries has more people?"""

from collections.abc import Collection
from random import Random

from geography.figures import FIGURES, sources_of
from geography.languages import Text
from quizzes.questions.question import Question
from quizzes.questions.skills.skill import Skill

# Countries are never ranked by how well people live.
_PROMPTS = {
    "people": Text(
        "Hvilket land har flest innbyggere?",
        "Kva land har flest innbyggjarar?",
        "Which country has more people?",
    ),
    "area": Text("Hvilket land er størst?", "Kva land er størst?", "Which country is bigger?"),
    "highest": Text(
        "Hvilket land har det høyeste punktet?",
        "Kva land har det høgaste punktet?",
        "Which country has the highest point?",
    ),
}
# The least that any source gives the one, over the most that any gives the other.
LEAST_GAP = 1.3


class Higher(Skill):
    """A question's `about` is a figure's key."""

    key = "higher"
    tip = Text(
        "I atlaset kan du sammenligne to land.",
        "I atlaset kan du samanlikne to land.",
        "In the atlas you can compare two countries.",
    )
    option_count = 2

    def near(self, start: str, starts: Collection[str]) -> list[str]:
        return sorted(super().near(start, starts), key=lambda code: code not in starts)

    def about(self, start: str, random: Random) -> str:
        return random.choice(list(_PROMPTS))

    def is_fair(self, question: Question) -> bool:
        figure = FIGURES[question.about]
        if not all(figure.is_undisputed(code) for code in question.options):
            return False
        more, less = (figure.readings[code].span for code in _answer_first(question))
        return min(more) >= LEAST_GAP * max(less)

    def prompt(self, question: Question, language: str) -> str:
        return _PROMPTS[question.about](language)

    def reading(self, question: Question, code: str, language: str) -> str:
        figure = FIGURES[question.about]
        return figure.written(figure.readings[code].value, language)

    def solution(self, question: Question, language: str) -> str:
        codes = _answer_first(question)
        both = self.listed(((code, self.reading(question, code, language)) for code in codes), language)
        return f"{both} ({sources_of([FIGURES[question.about].readings[code] for code in codes])})"

    def in_words(self, question: Question, language: str) -> str:
        return FIGURES[question.about].meaning(language)


def _answer_first(question: Question) -> list[str]:
    return sorted(question.options, key=lambda code: code not in question.countries)
