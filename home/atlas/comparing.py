"""States' figures side by side, in words and bars that a child can grasp."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from geography import numerals
from geography.figures import FIGURES, Figure, Reading, peak_of
from geography.languages import Text
from learning.wording import country_name, language

HOME = "NO"
# Nobody is told how many times richer or longer-lived another is.
_NEVER_AGAINST_HOME = ("income", "life_expectancy", "electricity")
_ALIKE, _NEARLY_TWICE = 1.15, 1.75


@dataclass(frozen=True)
class Line:
    code: str
    # None where the figure is missing.
    reading: Reading | None
    value: str = ""
    peak: Text | None = None
    # Per cent of the longest bar, or SVG paths of the dots of 100 that are filled and empty.
    bar: int = 0
    dots: tuple[str, str] | None = None


@dataclass(frozen=True)
class Card:
    figure: Figure
    lines: list[Line]
    sentence: str

    @property
    def sources(self) -> str:
        return ", ".join(dict.fromkeys(line.reading.source for line in self.lines if line.reading))


def cards_about(code: str) -> list[Card]:
    """One state, with Norway as the yardstick where that is kind."""
    return [
        _card(figure, [code] if code == HOME or key in _NEVER_AGAINST_HOME else [code, HOME])
        for key, figure in FIGURES.items()
    ]


def cards_between(first: str, second: str) -> list[Card]:
    return [_card(figure, [first, second]) for figure in FIGURES.values()]


def _card(figure: Figure, codes: Sequence[str]) -> Card:
    values = {code: figure.readings[code].value for code in codes if code in figure.readings}
    lines = [_line(figure, code, values) for code in codes]
    sentence = _comparison(figure.key, values) if len(values) == 2 else ""
    return Card(figure, lines, sentence)


def _line(figure: Figure, code: str, values: dict[str, float]) -> Line:
    if code not in values:
        return Line(code, None)
    value, reading = values[code], figure.readings[code]
    if figure.unit == "percent":
        words = _("%(count)d in 100") % {"count": value}
        return Line(code, reading, words, dots=(_dots(range(int(value))), _dots(range(int(value), 100))))
    has_bar = len(values) > 1 and figure.key not in _NEVER_AGAINST_HOME
    return Line(
        code,
        reading,
        figure.written(value, language()),
        peak=peak_of(code) if figure.key == "highest" else None,
        bar=max(1, round(100 * value / max(values.values()))) if has_bar else 0,
    )


def _dots(numbers: range) -> str:
    return "".join(f"M{number // 4} {number % 4}h0" for number in numbers)


def _comparison(key: str, values: dict[str, float]) -> str:
    sentences = {
        "people": (
            _("%(more)s and %(less)s have about the same number of people."),
            _("%(more)s has more people than %(less)s."),
            _("%(more)s has about %(times)s times as many people as %(less)s."),
        ),
        "area": (
            _("%(more)s and %(less)s are about the same size."),
            _("%(more)s is bigger than %(less)s."),
            _("%(more)s is about %(times)s times as big as %(less)s."),
        ),
        "highest": (
            _("%(more)s and %(less)s reach about as high."),
            _("%(more)s reaches higher than %(less)s."),
            _("%(more)s reaches about %(times)s times as high as %(less)s."),
        ),
    }
    if key not in sentences:
        return ""
    less, more = sorted(values, key=values.__getitem__)
    ratio = values[more] / values[less]
    times = numerals.written(round(numerals.rounded(ratio, 2)), language())
    sentence = sentences[key][0 if ratio < _ALIKE else 1 if ratio < _NEARLY_TWICE else 2]
    return sentence % {"more": country_name(more), "less": country_name(less), "times": times}
