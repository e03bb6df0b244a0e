"""Finds the pupil behind a class code, a name and a secret, or behind a card's QR code."""

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms.logins import cards, guessing, typed_names
from classrooms.models.logins import SharedNameGuesses, WrongGuesses
from classrooms.models.people import Classroom, User
from classrooms.rosters.names import letters_of
from web.refusal import Refusal, TooMany


def classroom_with_code(typed: str) -> Classroom:
    classroom = Classroom.objects.filter(code=letters_of(typed).upper()).first()
    if not classroom:
        raise Refusal(_("No class has this code. Look at your card, or ask your teacher."))
    _refuse_if_archived(classroom)
    return classroom


def pupil_with_secret(classroom: Classroom, name: str, secret: str) -> User:
    """A wrong name and a wrong secret get one answer, so that it does not tell who is in the class."""
    named = typed_names.answering_to(name, list(classroom.pupils.all()))
    meant = typed_names.likeliest(name, named)
    counts: dict[User, guessing.Count] = {
        pupil: WrongGuesses if meant == [pupil] else SharedNameGuesses for pupil in named
    }
    with transaction.atomic():
        guessing.lock(named)
        waits = {pupil: guessing.seconds_to_wait(pupil, counts[pupil]) for pupil in named}
        is_open = not all(waits[pupil] for pupil in meant)
        tried = [pupil for pupil in named if is_open and not waits[pupil]]
        for pupil in tried:
            if cards.is_secret_of(pupil, secret):
                guessing.clear(pupil)
                return pupil
        for pupil in tried:
            guessing.note_wrong_guess([pupil], counts[pupil], 1 if meant == [pupil] else len(named))
    # Nobody knows which namesake is typing, so the wait that is stated is enough for any of them.
    if seconds := max((waits[pupil] for pupil in meant), default=0):
        shared = _("Too many wrong tries with this name. Have you typed your whole name, as on your card?")
        raise TooMany(seconds, shared if len(named) > 1 else _("Too many wrong tries."))
    raise Refusal(_("The name or the secret is not right. Look at your card and try again."))


def pupil_with_card(token: str) -> User:
    """Works while the account is slowed, since a token cannot be guessed."""
    pupil = cards.owner_of_card(token)
    if not pupil or not pupil.classroom:
        raise Refusal(_("This card no longer works. Ask your teacher for a new one."))
    _refuse_if_archived(pupil.classroom)
    guessing.clear(pupil)
    return pupil


def _refuse_if_archived(classroom: Classroom) -> None:
    if classroom.archived_at:
        raise Refusal(_("This class is closed. Ask your teacher."))
