"""Which pupils a name that is typed at the login may mean."""

import re
from collections.abc import Callable, Sequence

from classrooms.models.people import User
from classrooms.rosters.names import letters_of, tidy, words_of


def answering_to(typed: str, pupils: Sequence[User]) -> list[User]:
    return [pupil for pupil in pupils if _answers_to(typed, pupil.name, loosely)]


def likeliest(typed: str, named: Sequence[User]) -> list[User]:
    """Those whom it fits best: "Jo" means Jo before Joe, and "Ola Lie" the first Ola Lie."""
    fits = {pupil: _fit(typed, pupil.name) for pupil in named}
    return [pupil for pupil in named if fits[pupil] == max(fits.values())]


def _fit(typed: str, name: str) -> tuple[bool, ...]:
    is_whole = letters_of(typed) == letters_of(name)
    has_same_accents = f"{name.casefold()} ".startswith(f"{tidy(typed).casefold()} ")
    return has_same_accents, is_whole, _answers_to(typed, name, str)


def _answers_to(typed: str, name: str, spelling: Callable[[str], str]) -> bool:
    """The first name, followed by any of the other names or their initials, in any spacing."""
    wanted = spelling(letters_of(typed))
    # An initial stands apart, or Olav would be Ola V.
    initials = {
        word for word in words_of(re.sub(r"\.|(?<=[a-zæøå])(?=[A-ZÆØÅ])", " ", typed)) if len(word) == 1
    }
    first, *others = words_of(name) or [""]
    beginnings = {spelling(first)}
    for word in others:
        parts = {word} | ({word[0]} & initials)
        longer = {spelling(beginning + part) for beginning in beginnings for part in parts}
        beginnings |= {beginning for beginning in longer if wanted.startswith(beginning)}
    return wanted in beginnings


def loosely(letters: str) -> str:
    """Also equates the spellings for a keyboard without æ, ø and å: ae, oe and aa."""
    return re.sub(r"(?<=a)[ae]+|(?<=[ou])e+", "", letters)
