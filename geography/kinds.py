"""Kinds of place, with the words that a prompt or an explanation needs for each."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from geography.datafiles import read_table
from geography.languages import Text


@dataclass(frozen=True, slots=True)
class Kind:
    key: str
    name: Text  # "River"
    plural: Text  # "rivers"
    which: Text  # "Which river"
    this: Text  # "this river"
    the: Text  # "the river"
    has_seat: bool  # its chief town is an administrative seat, and is not called a capital
    a: Text  # "a river"
    another: Text  # "another river"
    optional_words: tuple[str, ...]  # may be typed before or after a name, or left out
    life: Text | None = None  # how such a place shapes people's lives


def _load(key: str, row: Mapping[str, Any]) -> Kind:
    forms = zip(*(row[language].split(", ") for language in ("nb", "nn", "en")), strict=True)
    name, plural, which, this, the, a, another = (Text(*form) for form in forms)
    words = (*name.spellings, *the.spellings, *row.get("words", ()))
    optional = tuple(dict.fromkeys(word.lower().removeprefix("the ") for word in words))
    life = read_table("ways_of_life.toml").get(key)
    has_seat = row.get("has_seat", False)
    return Kind(key, name, plural, which, this, the, has_seat, a, another, optional, life and Text.of(life))


KINDS: Mapping[str, Kind] = MappingProxyType(
    {key: _load(key, row) for key, row in read_table("kinds.toml").items()}
)
