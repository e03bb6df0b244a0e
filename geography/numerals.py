"""Numbers as a child reads them, in each language."""

from geography.languages import Text

_LARGE = (
    (10**9, Text("milliard", "milliard", "billion"), Text("milliarder", "milliardar", "billion")),
    (10**6, Text("million", "million", "million"), Text("millioner", "millionar", "million")),
)
_THOUSANDS, _POINT = Text("\u00a0", "\u00a0", ","), Text(",", ",", ".")


def rounded(number: float, digits: int) -> float:
    """To so many significant digits."""
    return float(f"{number:.{digits}g}")


def written(number: float, language: str) -> str:
    """Such as "2,469" or "5,5 millioner". Nothing is rounded."""
    for size, one, many in _LARGE:
        if number >= size:
            return f"{written(number / size, language)} {(one if number == size else many)(language)}"
    return f"{number:,g}".translate({ord(","): _THOUSANDS(language), ord("."): _POINT(language)})
