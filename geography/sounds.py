"""How far apart two spellings are to the ear of a Norwegian or an English child."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import groupby
from math import ceil

from rapidfuzz.distance import Levenshtein

VOWEL_SLIP = 1  # unstressed vowels all sound much alike
CONSONANT_SLIP = 2

_VOWELS = "aeiouy"
_SOFT = "(?=[eiy])"
# Each sound, and the ways to write it in a folded form, where å is "aa", æ is "ae" and ø is "oe".
# Besides these, every letter stands for itself.
_WRITINGS = {
    "a": "ah er$",
    "a in cup": "a u oe",
    "e": "ae ai ay ei ey ej",
    "i": "y j ee ea ie ey$ e$ ij iy ^e",
    "o": "aa au aw eau oa ow oh eo eou oe",
    "u": "o oo ou oe w",
    "y": "u ui yj",
    "ai": "ai ay aj ei ey ej aei y igh i(?=[^aeiou]e)",
    "au": "au ao aw av ou ow aeu",
    "ju": "ew eu ^u ju yu joo yoo you",
    "er": "er ur ir oer",
    "f": "ph",
    "g": "gh gu(?=[ei])",
    "h": "j(?=o)",  # San José
    "j": f"y i gj hj lj i?g{_SOFT}",
    "dj": f"j dj dg dsj dzh g{_SOFT}",
    "k": "c(?![eiy]) ck ch kh q qu",
    "ks": "x ks cs",
    "n": "^en(?=[dgj]) ^ph?n ^kn",  # N'Djamena, Phnom Penh
    "s": f"z c{_SOFT} ^x",
    "sj": f"sj sh sch skj sz ch kj tj tsj tch cz zh j g{_SOFT} [cst]i(?=[aou]) sk(?=[iy])",
    "kj": "kj ch k(?=[iy])",
    "ts": "ts tz z c",
    "v": "w u(?=[aei]) ou(?=[aei])",
    # Written but not heard: a doubled letter, h, the d of "land", a last e, a glide between vowels.
    "": r"(?<=(.))\1 (?<=.)h (?<=[nl])d (?<=[^aeiou])e(?=s?$) (?<=[ie])[jy](?=[aeou]) (?<=[ou])[wv](?=[aei])",
}
_PATTERNS = [(sound, re.compile(way)) for sound, ways in _WRITINGS.items() for way in ways.split()]


@lru_cache(maxsize=4096)
def _readings(form: str) -> list[dict[str, set[int]]]:
    """For each position in `form`: the sounds that can begin there, and where each can end."""
    readings: list[dict[str, set[int]]] = [defaultdict(set) for _ in range(len(form) + 1)]
    for position, letter in enumerate(form):
        readings[position][letter].add(position + 1)
    for sound, pattern in _PATTERNS:
        for match in pattern.finditer(form):
            readings[match.start()][sound].add(match.end())
    return [dict(sounds) for sounds in readings]


def _slip(letters: str) -> int:
    return CONSONANT_SLIP if letters.strip(_VOWELS) else VOWEL_SLIP


@lru_cache(maxsize=4096)
def _outline(form: str) -> str:
    """The consonants that have only one spelling, without those that may be silent."""
    return "".join(letter for letter, _ in groupby(re.findall("[bmn]|l(?!j)|r(?!$)", form)))


def _could_sound_alike(first: str, second: str, most: int) -> bool:
    """A quick look that spares most names the search."""
    shorter, longer = sorted((len(first), len(second)))
    return longer <= 2 * shorter + 1 and Levenshtein.distance(_outline(first), _outline(second)) <= ceil(
        most / CONSONANT_SLIP
    )


def distance_by_ear(typed: str, name: str, most: int) -> int | None:
    """The cost of the slips left when two forms are read alike: 0 for "vagadogo" and "ouagadougou".

    None if it is over `most`.
    """
    if not _could_sound_alike(typed, name, most):
        return None
    ours, theirs = _readings(typed), _readings(name)
    # How far each has been read, by what it cost to get there.
    reached: dict[int, list[tuple[int, int]]] = defaultdict(list, {0: [(0, 0)]})
    seen = set()
    for cost in range(most + 1):
        for here, there in reached[cost]:
            if (here, there) in seen:
                continue
            if (here, there) == (len(typed), len(name)):
                return cost
            seen.add((here, there))
            our, their = ours[here], theirs[there]
            for sound in our.keys() & their.keys():
                reached[cost] += [(end, other) for end in our[sound] for other in their[sound]]
            reached[cost] += [(end, there) for end in our.get("", ())]
            reached[cost] += [(here, end) for end in their.get("", ())]
            if cost < most:
                added, dropped = typed[here : here + 1], name[there : there + 1]
                for extra, missing in ((added, dropped), (added, ""), ("", dropped)):
                    reached[cost + _slip(extra + missing)].append((here + len(extra), there + len(missing)))
    return None
