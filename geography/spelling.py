"""How typed names are compared: what is ignored, and what counts as a slip."""

import re
import unicodedata

from rapidfuzz.distance import OSA

from geography.sounds import CONSONANT_SLIP, VOWEL_SLIP, distance_by_ear

# Unicode does not split these into a letter and an accent. Keyboards without æ, ø and å give two habits.
_SINGLE = str.maketrans({"æ": "ae", "ø": "o", "å": "a", "ı": "i", "đ": "d", "ð": "d", "ł": "l", "ə": "a"})
# Arabic, Persian and Urdu keyboards write these letters each their own way.
_SINGLE |= str.maketrans({"ي": "ی", "ى": "ی", "ك": "ک", "ة": "ه", "ہ": "ه", "ـ": ""})
_DOUBLE = str.maketrans({"ø": "oe", "å": "aa"})
_APOSTROPHES = re.compile("[ʻʼʽʾʿ]")  # Unicode counts these as letters
_SMALL_WORDS = {"the", "and", "og", "of"}
_SAINTS = {"saint", "sankt"}
_INVERTED = re.compile(r"([^,(]+)[,(](.+)")  # "Korea, Republic of"
_ABBREVIATIONS = {
    "dem": "democratic",
    "eq": "equatorial",
    "fed": "federation",
    "is": "islands",
    "n": "north",
    "rep": "republic",
    "s": "south",
}
_ABBREVIATED = re.compile(rf"(?<![\w.'’])({'|'.join(_ABBREVIATIONS)})\.")
_JOINS = re.compile(r"[,/()&]|\b(?:og|and|eller|or)\b", re.IGNORECASE)

_COMPASS = re.compile("(north|nord)|(south|sor|soer|syd)|(east|ost|oest|aust(?!r|er))|(west|vest)")


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text.translate(_SINGLE)))
    return re.findall(r"[^\W_]+", "".join(char for char in letters if not unicodedata.combining(char)))


def fold(text: str) -> str:
    """`text` without case, accents, punctuation or spaces."""
    return "".join(_words(unicodedata.normalize("NFKC", text).casefold()))


def forms(text: str) -> frozenset[str]:
    """Every folded way to write `text`. Two names are the same if they share a form."""
    lower = unicodedata.normalize("NFKC", text).casefold()
    found = set()
    spelt_out = _ABBREVIATED.sub(lambda short: f"{_ABBREVIATIONS[short[1]]} ", lower)
    for writing in {lower, lower.translate(_DOUBLE), spelt_out, _INVERTED.sub(r"\2 \1", spelt_out)}:
        words = _words(writing)
        shortened = ["st" if word in _SAINTS else word for word in words]
        found |= {"".join(words), "".join(shortened)}
        found.add("".join(word for word in shortened if word not in _SMALL_WORDS))
    return frozenset(found - {""})


def alternatives(text: str) -> list[str]:
    """The names in a text such as "Helsingfors (Helsinki)" or "La Paz og Sucre"."""
    return [part for part in _JOINS.split(text) if fold(part)]


def is_slip(typed: str, name: str) -> bool:
    """Whether the form `typed` is close enough to count as the form `name`."""
    if len(name) <= 3 or _points_elsewhere(typed, name):
        return False
    if distance_by_ear(typed, name, _forgiven_by_ear(name)) is not None:
        return True
    edits = OSA.distance(typed, name)
    if len(name) == 4:  # one wrong letter in four is another word; two swapped letters are not
        return edits == 1 and sorted(typed) == sorted(name)
    return edits <= (1 if len(name) < 8 else 2)


def is_near_miss(typed: str, name: str) -> bool:
    """Whether `typed` is plainly a try at `name`, though it may be too far off to count."""
    if len(name) <= 3 or _points_elsewhere(typed, name):
        return False
    by_ear = distance_by_ear(typed, name, _forgiven_by_ear(name) + CONSONANT_SLIP)
    return by_ear is not None or OSA.distance(typed, name) <= len(name) // 3


def remoteness(typed: str, name: str) -> tuple[int, int]:
    """For finding the nearest name. The ear decides first: "Polland" is Poland, not Holland."""
    edits = OSA.distance(typed, name)
    by_ear = distance_by_ear(typed, name, CONSONANT_SLIP)
    return (edits if by_ear is None else min(by_ear, 1)), edits


def _forgiven_by_ear(name: str) -> int:
    if len(name) < 6:
        return 0
    return VOWEL_SLIP if len(name) < 8 else CONSONANT_SLIP


def _points_elsewhere(typed: str, name: str) -> bool:
    """West Timor is no misspelling of East Timor."""
    typed_point, name_point = _COMPASS.match(typed), _COMPASS.match(name)
    return bool(typed_point and name_point and typed_point.lastindex != name_point.lastindex)
