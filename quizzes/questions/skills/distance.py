"""Which town lies about 300 km from Oslo?"""

from geography import numerals
from geography.globe import km_between
from geography.languages import Text
from geography.towns import TOWNS
from quizzes.questions.question import Question
from quizzes.questions.skills.among_towns import AmongTowns
from quizzes.questions.skills.sketch import Sketch

_ABOUT = Text("omtrent {}\u00a0km", "om lag {}\u00a0km", "about {}\u00a0km")
_PROMPT = Text("Hvilken by ligger {} fra {}?", "Kva by ligg {} frå {}?", "Which of these lies {} from {}?")
_SOLUTION = Text(
    "{} ligger {} fra {} i luftlinje.",
    "{} ligg {} frå {} i luftlinje.",
    "{} lies {} from {} in a straight line.",
)
_IN_WORDS = Text(
    "1 cm på kartet er {} km. Så langt er det på kartet fra {}:",
    "1 cm på kartet er {} km. Så langt er det på kartet frå {}:",
    "1 cm on the map is {} km. This is how far it is on the map from {}:",
)
# Nobody holds a ruler to a screen, so the others are this many times nearer or further.
_CLEAR = 1.6
_STEPS_KM = (50, 100, 200, 500, 1000, 2000, 5000)
_SHORTEST_STEP, _BAR_LEFT, _LONGEST_BAR, _FOOT = 45, 16, 340, 36


class Distance(AmongTowns):
    key = "distance"
    tip = Text(
        "Mål strekningen med to fingre, og hold dem mot målestokken.",
        "Mål strekninga med to fingrar, og hald dei mot målestokken.",
        "Measure the way with two fingers, and hold them against the scale.",
    )

    def is_fair(self, question: Question) -> bool:
        (answer,) = question.countries
        ratios = (_km(question, code) / _km(question, answer) for code in question.options if code != answer)
        if any(1 / _CLEAR < ratio < _CLEAR for ratio in ratios):
            return False
        sketch = self._empty(question)
        return _km(question, answer) / sketch.km_per_unit >= _SHORTEST_STEP and sketch.is_legible()

    def prompt(self, question: Question, language: str) -> str:
        far = self.reading(question, question.countries[0], language)
        return _PROMPT(language).format(far, self.name(question.about)(language))

    def reading(self, question: Question, code: str, language: str) -> str:
        return _ABOUT(language).format(numerals.written(_km(question, code), language))

    def solution(self, question: Question, language: str) -> str:
        answer, start = (self.name(code)(language) for code in (*question.countries, question.about))
        return _SOLUTION(language).format(
            answer, self.reading(question, question.countries[0], language), start
        )

    def in_words(self, question: Question, language: str) -> str:
        step = _step(self._empty(question))
        lengths = (
            (code, f"{numerals.written(round(_km(question, code) / step, 1), language)} cm")
            for code in question.options
        )
        scale = _IN_WORDS(language).format(
            numerals.written(step, language), self.name(question.about)(language)
        )
        return f"{scale}\n{self.listed(lengths, language)}"

    def sketch(self, question: Question, language: str, *, is_solved: bool) -> Sketch:
        sketch = self._empty(question)
        sketch.add_land()
        step, top = _step(sketch), sketch.height + 6
        width = step / sketch.km_per_unit
        count = int(_LONGEST_BAR / width)
        for number in range(count + 1):
            x = _BAR_LEFT + number * width
            if number < count:
                sketch.add("rect", "bar light" if number % 2 else "bar", x=x, y=top, width=width, height=7)
            km = numerals.written(number * step, language) + " km" * (number == count)
            sketch.add("text", "note", km, x=x + 10 * (number == count), y=top + 23)
        return self.finished(sketch, question, language, is_solved=is_solved)

    def _empty(self, question: Question) -> Sketch:
        return Sketch(self.labels(question), around=TOWNS[question.about].position, foot=_FOOT)


def _km(question: Question, code: str) -> float:
    km = km_between(TOWNS[question.about].position, TOWNS[code].position)
    return max(10, numerals.rounded(round(km, -1), 2))


def _step(sketch: Sketch) -> int:
    """The kilometres in one part of the scale."""
    return next((km for km in _STEPS_KM if km / sketch.km_per_unit >= _SHORTEST_STEP), _STEPS_KM[-1])
