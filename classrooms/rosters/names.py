"""Tidying and comparing people's names."""

import re
import unicodedata

_PLAIN = str.maketrans(
    {"ø": "o", "æ": "a", "đ": "d", "ð": "d", "ł": "l", "ŋ": "n", "ŧ": "t", "ı": "i", "þ": "t"}
)
_NAMESAKE_NUMBER = re.compile(r" \(\d+\)$")
# Persian and Indic names need these two among the invisible characters.
_JOINERS = "\u200c\u200d"
_NOT_IN_A_NAME = re.compile(
    r"""
    [\ufffd¡-©¬-³µ¶¸¹¼-¿×÷ƒˆˇ˘-˝‚†‡‰‹›€™∂-≥─-◊]  # Bj›rn, MÃ¡ret
    | \w[„“”«»…•]\w | (?<!\S)»[a-z]+\b(?![«»]) | Ã[^ -~]  # Lindstr”m, »yvind
    | [a-z][ÂÄÇÈÊÑÕÜŒŠŽ] | \w[ÂÄÇÈÊÑÕÜŒŠŽ][a-z] | (?<!\S)[èù]  # HÜkon, èse
    | (?<!\S)ü[a-z]*\ [A-Z] | (?i:[bdfhj-npr-tv])‘[bdfgk-npr-tv]  # üse Vik, S‘ther
    """,
    re.VERBOSE,
)


def is_garbled(name: str) -> bool:
    """Whether it has a sign that no name has, or a capital in the middle of a word."""
    return bool(_NOT_IN_A_NAME.search(name))


def tidy(text: str) -> str:
    """One space between words, composed accents, and nothing invisible."""
    spaced = " ".join(text.split())
    if not spaced.isprintable():
        spaced = " ".join("".join(c for c in spaced if c.isprintable() or c in _JOINERS).split())
    return unicodedata.normalize("NFC", spaced)


def words_of(text: str) -> list[str]:
    """Lower-case words without accents or punctuation."""
    words = re.split(r"[\s-]", unicodedata.normalize("NFKD", tidy(text).casefold().translate(_PLAIN)))
    return [kept for word in words if (kept := "".join(filter(str.isalnum, word)))]


def letters_of(text: str) -> str:
    return "".join(words_of(text))


def same_name_key(name: str) -> str:
    """Equal for two spellings of one name in two lists. Accents count: Mari and Márí may be two pupils."""
    return re.sub("[’‘´`ʼ]", "'", without_number(tidy(name))).casefold().replace("-", " ")


def without_number(name: str) -> str:
    """ "Ola Lie (2)" is the second Ola Lie in a class."""
    return _NAMESAKE_NUMBER.sub("", name)


def shortened(name: str, surname_letters: int) -> str:
    """ "Ida Marie Berg" with one letter is "Ida Marie B."."""
    plain = without_number(name)
    given, _, family = plain.rpartition(" ")
    if not given or not family[0].isalpha() or len(family) <= surname_letters:
        return name
    return f"{given} {family[:surname_letters]}.{name.removeprefix(plain)}"
