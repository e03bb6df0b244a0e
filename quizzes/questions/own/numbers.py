"""Numbers as people type them, with either decimal mark."""

import re

_NUMBER_AND_UNIT = re.compile(r"(?:ca\.?|about|omtrent|omlag)?([-+]?[\d.,]*\d)(?:\D*|\D*m[23])", re.ASCII)
_LONGEST = 18


def readings(text: str) -> list[float]:
    """None for what is no number, and two for "2.469", which may be thousands or a decimal."""
    found = _NUMBER_AND_UNIT.fullmatch("".join(text.lower().replace("−", "-").split()))
    if not found or len(found[1]) > _LONGEST:
        return []
    values = set()
    for thousands, decimal in (".,", ",."):
        whole = rf"(\d*|[1-9]\d{{0,2}}([{thousands}]\d{{3}})+)"
        if re.fullmatch(rf"[-+]?{whole}([{decimal}]\d+)?", found[1]):
            values.add(tidy(float(found[1].replace(thousands, "").replace(decimal, "."))))
    return sorted(values)


def tidy(number: float) -> float:
    """Without the dust of binary fractions, and whole where it can be."""
    number = round(number, 9)
    return int(number) if number == int(number) else number


def written(number: float, language: str) -> str:
    """With no mark between thousands, since it may be a year."""
    digits = f"{number:.9f}".rstrip("0").rstrip(".")
    return digits if language == "en" else digits.replace(".", ",")


def middle_and_margin(lowest: float, highest: float) -> tuple[float, float]:
    return tidy((lowest + highest) / 2), tidy((highest - lowest) / 2)
