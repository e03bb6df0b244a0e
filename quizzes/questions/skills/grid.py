"""Which town lies at 60° north, 11° east?"""

from collections.abc import Collection
from random import Random

from geography.globe import turn
from geography.languages import Text
from geography.towns import TOWNS, towns_near
from quizzes.questions.question import Question
from quizzes.questions.skills.among_towns import AmongTowns
from quizzes.questions.skills.sketch import WIDTH, Sketch

# For latitude and for longitude: the positive way, and the negative.
_WAYS = (
    (Text("nord", "nord", "north"), Text("sør", "sør", "south")),
    (Text("øst", "aust", "east"), Text("vest", "vest", "west")),
)
_WAYS_ON_THE_MAP = (
    (Text("opp", "opp", "up"), Text("ned", "ned", "down")),
    (Text("til høyre", "til høgre", "to the right"), Text("til venstre", "til venstre", "to the left")),
)
_PROMPT = Text("Hvilken by ligger på {}?", "Kva by ligg på {}?", "Which of these lies at {}?")
_IN_WORDS = Text(
    "Start der ekvator krysser nullmeridianen, og gå slik på kartet:",
    "Start der ekvator kryssar nullmeridianen, og gå slik på kartet:",
    "Start where the equator crosses the prime meridian, and go this way on the map:",
)
_STEPS = (2, 5, 10, 20, 30)
_NARROWEST_SQUARE, _SIDE, _FOOT = 52, 44, 22


class Grid(AmongTowns):
    """It sets out from no town, so `about` is empty."""

    key = "grid"
    tip = Text(
        "Finn først breddegraden til venstre, så lengdegraden nederst.",
        "Finn først breiddegraden til venstre, så lengdegraden nedst.",
        "First find the latitude on the left, then the longitude at the bottom.",
    )

    def near(self, start: str, starts: Collection[str]) -> list[str]:
        return list(towns_near(start))

    def about(self, start: str, random: Random) -> str:
        return ""

    def is_fair(self, question: Question) -> bool:
        """The others are at least a square away."""
        sketch, (answer,) = Sketch(self.labels(question), foot=_FOOT), question.countries
        (lat, lon), step = TOWNS[answer].position, _step(sketch, question)
        others = (TOWNS[code].position for code in question.options if code != answer)
        is_clear = all(max(abs(lat - other[0]), abs(turn(lon, other[1]))) >= step for other in others)
        return is_clear and sketch.is_legible((0, 0, _SIDE, sketch.height))

    def prompt(self, question: Question, language: str) -> str:
        return _PROMPT(language).format(self.reading(question, question.countries[0], language))

    def reading(self, question: Question, code: str, language: str) -> str:
        return _position(code, _WAYS, language)

    def in_words(self, question: Question, language: str) -> str:
        ways = ((code, _position(code, _WAYS_ON_THE_MAP, language)) for code in question.options)
        return f"{_IN_WORDS(language)}\n{self.listed(ways, language)}"

    def sketch(self, question: Question, language: str, *, is_solved: bool) -> Sketch:
        sketch = Sketch(self.labels(question), foot=_FOOT)
        sketch.add_land()
        step = _step(sketch, question)
        for lon in range(-180, 180, step):
            if _SIDE / 2 < (x := sketch.at((0, lon))[0]) < WIDTH - _SIDE / 2:
                sketch.add("line", "grid", x1=x, x2=x, y2=sketch.height)
                sketch.add("text", "note", _marked(lon, _WAYS[1], language), x=x, y=sketch.height + 16)
        for lat in range(-(89 // step) * step, 90, step):
            if 10 < (y := sketch.at((lat, 0))[1]) < sketch.height - 6:
                sketch.add("line", "grid", x1=_SIDE, x2=WIDTH, y1=y, y2=y)
                sketch.add("text", "note", _marked(lat, _WAYS[0], language), x=_SIDE / 2, y=y + 5)
        return self.finished(sketch, question, language, is_solved=is_solved)


def _step(sketch: Sketch, question: Question) -> int:
    """The degrees between two lines."""
    lon = TOWNS[question.options[0]].position[1]
    degree = sketch.at((0, lon + 1))[0] - sketch.at((0, lon))[0]
    return next((step for step in _STEPS if step * degree >= _NARROWEST_SQUARE), _STEPS[-1])


def _position(code: str, ways: tuple[tuple[Text, Text], ...], language: str) -> str:
    parts = zip(map(round, TOWNS[code].position), ways, strict=True)
    return ", ".join(f"{abs(at)}°\u00a0{way[at < 0](language)}" if at else "0°" for at, way in parts)


def _marked(degrees: int, ways: tuple[Text, Text], language: str) -> str:
    letter = ways[degrees < 0](language)[0].upper() if degrees % 180 else ""
    return f"{abs(degrees)}°{letter}"
