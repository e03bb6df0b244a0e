"""Reads a pasted list of places' names, in any of the three languages."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from geography.collections import COLLECTIONS
from geography.lexicon import gazetteer, lexicon
from geography.places import PLACES, STATES
from geography.spelling import alternatives, fold, forms, is_slip

MAX_NAMES = 300
MAX_LENGTH = 10_000
_NEARLY_ALL = 0.8

_CELL_ENDS = re.compile(r"[\t;|:]|\s[-–—]\s")
_LIST_MARK = re.compile(r"^\W*(\d+[.):]?\s*)?")


@dataclass(frozen=True, slots=True)
class NameList:
    codes: list[str]
    unknown: list[str]
    # Names that several places have, and that the rest of the list does not settle; and lone capitals.
    doubtful: dict[str, list[str]]


class TooManyNames(ValueError):
    pass


def read_names(text: str, likeliest: str = STATES) -> NameList:
    """A name means a place of the collection that most of the list is from, and else of `likeliest`."""
    names = list(dict.fromkeys(_names_in(text))) if len(text) <= MAX_LENGTH else None
    if names is None or len(names) > MAX_NAMES:
        raise TooManyNames
    meanings = {name: _meant_by(name) for name in names}
    votes = Counter(key for codes in meanings.values() for key in {PLACES[code].collection for code in codes})
    main = max(COLLECTIONS, key=lambda key: (votes[key], key == likeliest))
    of_other_maps = [
        name
        for name, codes in meanings.items()
        if codes and _none_is_in(main, [*codes, *_named(name, "capital")])
    ]
    is_of_one_map = votes[main] >= _NEARLY_ALL * (votes[main] + len(of_other_maps))

    def settled(codes: list[str]) -> list[str]:
        at_home = [code for code in codes if PLACES[code].collection == main and is_of_one_map]
        return at_home or [code for code in codes if votes[PLACES[code].collection] > 1] or codes

    sure = {codes[0] for codes in map(settled, meanings.values()) if len(codes) == 1}
    found = NameList([], [], {})
    for name, meant in meanings.items():
        codes, capital_of = settled(meant), _named(name, "capital")
        beside = sure.intersection(capital_of)
        if beside and not beside.intersection(codes) and _none_is_in(main, codes):
            continue  # a column of capitals beside the names
        if len(codes) > 1 or (capital_of and not codes):
            found.doubtful[name] = codes or capital_of
        elif not codes:
            found.unknown.append(name)
        elif codes[0] not in found.codes:
            found.codes.append(codes[0])
    return found


def _none_is_in(collection: str, codes: list[str]) -> bool:
    return all(PLACES[code].collection != collection for code in codes)


def _names_in(text: str) -> Iterator[str]:
    """A comma or an "and" parts two names, unless it is inside one: Møre og Romsdal."""
    for cell in (cell for line in text.splitlines() for cell in _CELL_ENDS.split(line)):
        name = _LIST_MARK.sub("", cell).strip(' "“”«»')
        for part in [name] if _named(name, "country") else name.split(","):
            yield from (each.strip(' ."“”«»') for each in _without_joins(part))


def _without_joins(text: str) -> list[str]:
    if _meant_by(text):
        return [text]
    words = text.split()
    # "Agder og Møre og Romsdal" has one name on each side of its first "og".
    for at, word in enumerate(words):
        sides = " ".join(words[:at]), " ".join(words[at + 1 :])
        if word.casefold() in ("og", "and") and all(_named(side, "country") for side in sides):
            return list(sides)
    return alternatives(text)


def _named(name: str, facet: str) -> list[str]:
    index = _index(facet)
    return list(dict.fromkeys(code for form in sorted(forms(name)) for code in index.get(form, ())))


def _named_with_its_kind(name: str) -> list[str]:
    """As in "Østfold fylke" and "River Nile"."""
    words = name.casefold().split()
    ends = [(words[0], words[1:]), (words[-1], words[:-1])] if words else []
    return [
        code
        for word, rest in ends
        for code in _named(" ".join(rest), "country")
        if word in PLACES[code].kind.optional_words
    ]


def _meant_by(name: str) -> list[str]:
    return _named(name, "country") or _named_with_its_kind(name) or _misspelt(name)


def _misspelt(name: str) -> list[str]:
    """A real town that we lack is no misspelling, and nor is the heading "Land" one of Åland."""
    typed, index = fold(name), _index("country")
    near = process.extract(typed, list(index), scorer=OSA.distance, score_cutoff=2)
    slips = [(form, edits) for form, edits, _ in near if form[:1] == typed[:1] and is_slip(typed, form)]
    if not slips or typed in gazetteer():
        return []
    return list(dict.fromkeys(code for form, edits in slips if edits == slips[0][1] for code in index[form]))


@cache
def _index(facet: str) -> Mapping[str, list[str]]:
    index: dict[str, list[str]] = {}
    for key in COLLECTIONS:
        for form, entries in lexicon(key).items():
            if codes := [entry.code for entry in entries if entry.code and entry.answers(entry.code, facet)]:
                index.setdefault(form, []).extend(codes)
    return index
