"""What stands on a pupil's login card. It is derived, so cards can be printed again, yet none is stored."""

from collections.abc import Collection

from django.db import transaction
from django.urls import reverse
from django.utils.crypto import constant_time_compare

from classrooms import log
from classrooms.logins import guessing, tokens
from classrooms.logins.sessions import end_logins
from classrooms.models.people import User, new_key
from classrooms.rosters.names import letters_of

# Spelled alike in Norwegian and English. Any change to these two would change every printed card.
_WORDS = (
    "album", "april", "atlas", "atom", "august", "banjo", "basket", "bingo",
    "bonus", "bravo", "cello", "chili", "cowboy", "data", "delta", "domino",
    "drama", "film", "finger", "fjord", "flamingo", "frost", "glad", "golf",
    "hamster", "hobby", "jaguar", "judo", "karate", "kiwi", "koala", "laser",
    "lasso", "lava", "magnet", "mango", "melon", "meteor", "motor", "ninja",
    "opera", "origami", "panda", "park", "pasta", "pepper", "piano", "pizza",
    "planet", "puma", "radio", "ring", "robot", "safari", "salsa", "sofa",
    "sport", "storm", "taco", "tango", "tennis", "tiger", "tornado", "viking",
)  # fmt: skip
_DIGITS = "23456789"


def secret_of(pupil: User) -> str:
    """A word and three digits, such as "panda 472"."""
    word, *digits = bytes.fromhex(tokens.digest("secret", pupil.login_seed))[:4]
    return f"{_WORDS[word % len(_WORDS)]} {''.join(_DIGITS[digit % len(_DIGITS)] for digit in digits)}"


def is_secret_of(pupil: User, typed: str) -> bool:
    return constant_time_compare(letters_of(secret_of(pupil)), letters_of(typed))


def card_token(pupil: User) -> str:
    return tokens.make_token("card", pupil.pk, pupil.login_seed)


def card_path(pupil: User) -> str:
    """What the QR code holds. Browsers send no fragment, so the token reaches no log and no Referer."""
    return f"{reverse('classrooms:card')}#{card_token(pupil)}"


def owner_of_card(token: str) -> User | None:
    pupil = User.objects.filter(pk=tokens.claimed_row(token) or 0, classroom__isnull=False).first()
    return pupil if pupil and constant_time_compare(card_token(pupil), token) else None


def avoid_secrets(pupil: User, taken: Collection[str]) -> None:
    """Draw again while the secret is taken, since only the secret tells two Emmas apart."""
    while secret_of(pupil) in taken:
        pupil.login_seed = new_key()


@transaction.atomic
def reset_card(pupil: User, by: User | None = None) -> None:
    """Give a new secret and QR code, and end every login made with the old ones."""
    avoid_secrets(pupil, {secret_of(each) for each in User.objects.filter(classroom=pupil.classroom_id)})
    pupil.save(update_fields=["login_seed"])
    end_logins(pupil)
    guessing.clear(pupil)
    log.note_about(log.Deed.RESET_CARD, by, pupil)
