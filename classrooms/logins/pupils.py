"""Finds the pupil behind a class code, a name and a secret, or behind a card's QR code."""

import re

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms.logins import cards, guessing
from classrooms.models.people import Classroom, User
from classrooms.rosters.names import letters_of, words_of
from web.refusal import Refusal


def classroom_with_code(typed: str) -> Classroom:
    classroom = Classroom.objects.filter(code=letters_of(typed).upper()).first()
    if not classroom:
        raise Refusal(_("No class has this code. Look at your card, or ask your teacher."))
    _refuse_if_archived(classroom)
    return classroom


def pupil_with_secret(classroom: Classroom, name: str, secret: str) -> User:
    """A wrong name and a wrong secret get one answer, so that it does not tell who is in the class."""
    named = [pupil for pupil in classroom.pupils.all() if _answers_to(name, pupil.name)]
    with transaction.atomic():
        candidates = guessing.lock_those_open(named)
        for pupil in candidates:
            if cards.is_secret_of(pupil, secret):
                guessing.clear(pupil)
                return pupil
        guessing.note_wrong_guess(candidates)
    if len(candidates) < len(named):
        # The one who is typing may be the namesake who has to wait.
        with transaction.atomic():
            guessing.lock_those_open([pupil for pupil in named if pupil not in candidates])
    raise Refusal(_("The name or the secret is not right. Look at your card and try again."))


def pupil_with_card(token: str) -> User:
    """Works while the account is slowed, since a token cannot be guessed."""
    pupil = cards.owner_of_card(token)
    if not pupil or not pupil.classroom:
        raise Refusal(_("This card no longer works. Ask your teacher for a new one."))
    _refuse_if_archived(pupil.classroom)
    return pupil


def _refuse_if_archived(classroom: Classroom) -> None:
    if classroom.archived_at:
        raise Refusal(_("This class is closed. Ask your teacher."))


def _answers_to(typed: str, name: str) -> bool:
    """The first name, followed by any of the other names or their initials, in any spacing."""
    wanted = _loosely(letters_of(typed))
    first, *others = words_of(name) or [""]
    beginnings = {_loosely(first)}
    for word in others:
        longer = {_loosely(beginning + part) for beginning in beginnings for part in (word, word[0])}
        beginnings |= {beginning for beginning in longer if wanted.startswith(beginning)}
    return wanted in beginnings


def _loosely(letters: str) -> str:
    """Also equates the spellings for a keyboard without æ, ø and å: ae, oe and aa."""
    return re.sub(r"(?<=a)[ae]+|(?<=[ou])e+", "", letters)
