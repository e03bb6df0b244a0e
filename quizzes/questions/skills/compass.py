"""Which town lies north-east of Oslo?"""

from geography.globe import COMPASS_POINTS, bearing, course, turn
from geography.languages import Text
from geography.towns import TOWNS
from quizzes.questions.question import Question
from quizzes.questions.skills.among_towns import AmongTowns
from quizzes.questions.skills.sketch import WIDTH, Sketch

# How each of the compass points looks on the map.
_ON_THE_MAP = (
    Text("opp", "opp", "up"),
    Text("opp til høyre", "opp til høgre", "up to the right"),
    Text("til høyre", "til høgre", "to the right"),
    Text("ned til høyre", "ned til høgre", "down to the right"),
    Text("ned", "ned", "down"),
    Text("ned til venstre", "ned til venstre", "down to the left"),
    Text("til venstre", "til venstre", "to the left"),
    Text("opp til venstre", "opp til venstre", "up to the left"),
)
_POINTS = tuple(zip(COMPASS_POINTS, _ON_THE_MAP, strict=True))
_PROMPT = Text("Hvilken by ligger {} for {}?", "Kva by ligg {} for {}?", "Which of these lies {} of {}?")
_SOLUTION = Text("{} ligger {} for {}.", "{} ligg {} for {}.", "{} lies {} of {}.")
_IN_WORDS = Text(
    "Nord er opp på kartet. Slik går du fra {}:",
    "Nord er opp på kartet. Slik går du frå {}:",
    "North is up on the map. This is the way from {}:",
)
# Degrees from the point that is asked for: the most for the answer, and the least for the others.
_NEAR, _FAR = 12, 55
_ROSE_SIZE = 68


class Compass(AmongTowns):
    key = "compass"
    tip = Text(
        "Nord er opp, sør ned, øst til høyre og vest til venstre.",
        "Nord er opp, sør ned, aust til høgre og vest til venstre.",
        "North is up, south down, east to the right and west to the left.",
    )

    def is_fair(self, question: Question) -> bool:
        (answer,), start = question.countries, TOWNS[question.about].position
        wanted = 45 * _point(question, answer)
        for code in question.options:
            # On a globe, the shortest way sets out in another direction than the line on the map.
            offs = [abs(turn(wanted, way(start, TOWNS[code].position))) for way in (course, bearing)]
            if max(offs) > _NEAR if code == answer else min(offs) < _FAR:
                return False
        return Sketch(self.labels(question)).is_legible((WIDTH - _ROSE_SIZE, 0, WIDTH, _ROSE_SIZE))

    def prompt(self, question: Question, language: str) -> str:
        way = self.reading(question, question.countries[0], language)
        return _PROMPT(language).format(way, self.name(question.about)(language))

    def reading(self, question: Question, code: str, language: str) -> str:
        return _POINTS[_point(question, code)][0](language)

    def solution(self, question: Question, language: str) -> str:
        answer, start = (self.name(code)(language) for code in (*question.countries, question.about))
        return _SOLUTION(language).format(
            answer, self.reading(question, question.countries[0], language), start
        )

    def in_words(self, question: Question, language: str) -> str:
        ways = ((code, _POINTS[_point(question, code)][1](language)) for code in question.options)
        start = _IN_WORDS(language).format(self.name(question.about)(language))
        return f"{start}\n{self.listed(ways, language)}"

    def sketch(self, question: Question, language: str, *, is_solved: bool) -> Sketch:
        sketch = Sketch(self.labels(question))
        sketch.add_land()
        x, y = WIDTH - _ROSE_SIZE / 2, _ROSE_SIZE / 2
        sketch.add("circle", "foot", cx=x, cy=y, r=_ROSE_SIZE / 2 - 3)
        sketch.add("path", "rose", d=f"M{x} {y - 15}l4 11 11 4-11 4-4 11-4-11-11-4 11-4z")
        for (name, _), (right, down) in zip(_POINTS[::2], ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True):
            sketch.add("text", "note", name(language)[0].upper(), x=x + 22 * right, y=y + 22 * down + 5)
        return self.finished(sketch, question, language, is_solved=is_solved)


def _point(question: Question, code: str) -> int:
    return round(course(TOWNS[question.about].position, TOWNS[code].position) / 45) % len(_POINTS)
