"""The code that lets a parent look at one child's homework and progress. Like a card, it is derived."""

from django.urls import reverse
from django.utils.crypto import constant_time_compare

from classrooms.logins import tokens
from classrooms.models.people import CODE_CHARACTERS, User, new_key
from classrooms.rosters.names import letters_of

# 19 to the tenth is about 6 million million.
_SECRET_LENGTH = 10
_LONGEST_NUMBER = 8
_GROUP = 4


def code_of(pupil: User) -> str:
    """Such as "DK7M-PX4C-W9TH": the pupil's number and a secret. Empty when it is withdrawn."""
    if not pupil.parent_seed:
        return ""
    secret = _spelled(int(tokens.digest("parent", f"{pupil.pk} {pupil.parent_seed}"), 16))[-_SECRET_LENGTH:]
    code = _spelled(pupil.pk).rjust(2, CODE_CHARACTERS[0]) + secret
    return "-".join(code[at : at + _GROUP] for at in range(0, len(code), _GROUP))


def path_of(pupil: User) -> str:
    """Browsers send no fragment, so the code reaches no log."""
    return f"{reverse('parents:index')}#{code_of(pupil)}"


def child_with_code(typed: str) -> User | None:
    code = letters_of(typed).upper()
    if set(code) - set(CODE_CHARACTERS) or len(code) > _SECRET_LENGTH + _LONGEST_NUMBER:
        return None
    number = 0
    for character in code[:-_SECRET_LENGTH]:
        number = number * len(CODE_CHARACTERS) + CODE_CHARACTERS.index(character)
    in_open_classes = User.objects.filter(classroom__isnull=False, classroom__archived_at=None)
    child = in_open_classes.select_related("classroom").filter(pk=number).first()
    return child if child and constant_time_compare(code_of(child).replace("-", ""), code) else None


def set_code(pupil: User, *, is_wanted: bool) -> None:
    """Either way, the old code stops working."""
    pupil.parent_seed = new_key() if is_wanted else ""
    pupil.save(update_fields=["parent_seed"])


def _spelled(number: int) -> str:
    rest, digit = divmod(number, len(CODE_CHARACTERS))
    return (_spelled(rest) if rest else "") + CODE_CHARACTERS[digit]
