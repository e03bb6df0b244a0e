"""In which country is the population 10 to 50 million? The map's key tells."""

from math import sqrt
from random import Random

from geography.figures import FIGURES, sources_of
from geography.languages import Text
from geography.places import PLACES
from quizzes.questions.question import Question
from quizzes.questions.skills.sketch import WIDTH, Label, Sketch
from quizzes.questions.skills.skill import Skill

# Nobody is asked to point at the poorest.
_SUBJECTS = {
    "people": Text("folketallet", "folketalet", "the population"),
    "highest": Text("det høyeste punktet", "det høgaste punktet", "the highest point"),
    "children": Text("andelen barn", "delen barn", "the share of children"),
    "towns": Text("andelen som bor i by", "delen som bur i by", "the share living in towns"),
}
_COLOURS = (
    Text("gul", "gul", "yellow"),
    Text("grønn", "grøn", "green"),
    Text("blå", "blå", "blue"),
    Text("mørkeblå", "mørkeblå", "dark blue"),
)
_PROMPT = Text("I hvilket land er {} {}?", "I kva land er {} {}?", "In which country is {} {}?")
_KEY = Text("Tegnforklaring", "Teiknforklaring", "Key")
_FOOT = 60
# The side of a square as big as the country. A smaller one is hidden by its own dot.
_SMALLEST_SIDE = 22


class Colours(Skill):
    """A question's `about` is a figure's key."""

    key = "colours"
    tip = Text(
        "Finn tallet i tegnforklaringen, og let etter den fargen på kartet.",
        "Finn talet i teiknforklaringa, og leit etter den fargen på kartet.",
        "Find the number in the key, and look for that colour on the map.",
    )

    def about(self, start: str, random: Random) -> str:
        return random.choice(list(_SUBJECTS))

    def is_fair(self, question: Question) -> bool:
        figure, (answer,) = FIGURES[question.about], question.countries
        if not all(figure.is_undisputed(code) for code in question.options):
            return False
        if [figure.band(code) for code in question.options].count(figure.band(answer)) > 1:
            return False
        sketch = _empty(question)
        smallest = min(FIGURES["area"].readings[code].value for code in question.options)
        return sqrt(smallest) / sketch.km_per_unit >= _SMALLEST_SIDE and sketch.is_legible()

    def prompt(self, question: Question, language: str) -> str:
        figure = FIGURES[question.about]
        band = figure.bands(language)[figure.band(question.countries[0])]
        return _PROMPT(language).format(_SUBJECTS[figure.key](language), band)

    def reading(self, question: Question, code: str, language: str) -> str:
        figure = FIGURES[question.about]
        return figure.written(figure.readings[code].value, language)

    def solution(self, question: Question, language: str) -> str:
        source = sources_of([FIGURES[question.about].readings[question.countries[0]]])
        return f"{super().solution(question, language)} ({source})"

    def in_words(self, question: Question, language: str) -> str:
        figure = FIGURES[question.about]
        bands = zip(_COLOURS, figure.bands(language), strict=True)
        key = "; ".join(f"{colour(language)} = {band}" for colour, band in bands)
        colours = ((code, _COLOURS[figure.band(code)](language)) for code in question.options)
        return f"{_KEY(language)}: {key}.\n{self.listed(colours, language)}"

    def sketch(self, question: Question, language: str, *, is_solved: bool) -> Sketch:
        figure, sketch = FIGURES[question.about], _empty(question)
        sketch.add_land({code: f"band-{figure.band(code) + 1}" for code in figure.readings})
        sketch.add("text", "note title", figure.name(language), x=12, y=sketch.height + 16)
        for band, words in enumerate(figure.bands(language)):
            x, y = 12 + band // 2 * WIDTH * 0.45, sketch.height + 22 + band % 2 * 18
            sketch.add("rect", f"land band-{band + 1}", x=x, y=y, width=22, height=14)
            sketch.add("text", "note entry", words, x=x + 28, y=y + 12)
        if is_solved:
            sketch.point_out(PLACES[question.countries[0]].position)
        sketch.add_labels(language)
        return sketch


def _empty(question: Question) -> Sketch:
    labels = [Label(PLACES[code].position, PLACES[code].name) for code in sorted(question.options)]
    return Sketch(labels, around=labels[0].position, foot=_FOOT)
