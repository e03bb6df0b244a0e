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
# Those that are not written in Latin letters, by Unicode's names.
ALPHABETS = {**dict.fromkeys(RIGHT_TO_LEFT, "ARABIC"), "ru": "CYRILLIC", "uk": "CYRILLIC", "ti": "ETHIOPIC"}
# "Congo-Kinshasa" tells its capital.
_TOLD_APART_BY_THE_CAPITAL = ("CD", "CG")
# Names that share so many letters in a row can be matched without being known.
_TELLING_LETTERS = 4


def home_names(code: str, facet: str, language: str) -> Sequence[str]:
    """All that may be typed for the name ("country") or the "capital"."""
    everyday = read_table("home_names/everyday.toml").get(language, {}).get(code, {}).get(facet, [])
    names = _sourced(code, facet, language)
    if facet == "capital" and not names and language in ALPHABETS:
        # GeoNames does not say which language a spelling is in, so none of these is shown.
        names = read_table("home_names/capitals.json").get(code, {}).get(ALPHABETS[language], [])
    return [*names, *everyday]


def home_name(code: str, facet: str, language: str) -> str:
    """The one that is shown, or nothing."""
    names = _sourced(code, facet, language)
    if code in _TOLD_APART_BY_THE_CAPITAL:
        names = [name for name in names if not set(name) & set("-–")]
    return next(iter(names), "")


def _sourced(code: str, facet: str, language: str) -> Sequence[str]:
    return read_table(f"home_names/{language}.json").get(code, {}).get(facet, ()) if language else ()


@cache
def is_telling(code: str, language: str) -> bool:
    """Whether the place and its capital are called much the same, as Algeria and Algiers are in Arabic."""
    name, capital = (fold(home_name(code, facet, language)) for facet in ("country", "capital"))
    return bool(name and capital) and _overlap(name, capital)


def _overlap(first: str, second: str) -> bool:
    shorter, longer = sorted((first, second), key=len)
    size = min(_TELLING_LETTERS, len(shorter))
    return any(shorter[at : at + size] in longer for at in range(len(shorter) - size + 1))
