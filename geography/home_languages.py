"""Places' names in the languages that pupils speak at home. A name that the sources lack is left out."""

from collections.abc import Mapping, Sequence
from functools import cache

from geography.datafiles import read_table
from geography.languages import Text
from geography.spelling import fold

HOME_LANGUAGES: Mapping[str, Text] = {
    "ar": Text("arabisk", "arabisk", "Arabic"),
    "lt": Text("litauisk", "litauisk", "Lithuanian"),
    "se": Text("nordsamisk", "nordsamisk", "Northern Sami"),
    "fa": Text("persisk", "persisk", "Persian"),
    "pl": Text("polsk", "polsk", "Polish"),
    "ru": Text("russisk", "russisk", "Russian"),
    "so": Text("somali", "somali", "Somali"),
    "es": Text("spansk", "spansk", "Spanish"),
    "ti": Text("tigrinja", "tigrinja", "Tigrinya"),
    "tr": Text("tyrkisk", "tyrkisk", "Turkish"),
    "uk": Text("ukrainsk", "ukrainsk", "Ukrainian"),
    "ur": Text("urdu", "urdu", "Urdu"),
}
RIGHT_TO_LEFT = ("ar", "fa", "ur")
# Names that share so many letters in a row can be matched without being known.
_TELLING_LETTERS = 4


def home_names(code: str, facet: str, language: str) -> Sequence[str]:
    """Of the name ("country") or the "capital". The first is shown, and all may be typed."""
    return read_table(f"home_names/{language}.json").get(code, {}).get(facet, ()) if language else ()


def home_name(code: str, facet: str, language: str) -> str:
    return next(iter(home_names(code, facet, language)), "")


@cache
def is_telling(code: str, language: str) -> bool:
    """Whether the place and its capital are called much the same, as Algeria and Algiers are in Arabic."""
    names, capitals = ([*map(fold, home_names(code, facet, language))] for facet in ("country", "capital"))
    return any(_overlap(name, capital) for name in names for capital in capitals)


def _overlap(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    size = min(_TELLING_LETTERS, len(shorter))
    return any(shorter[at : at + size] in longer for at in range(len(shorter) - size + 1))
