"""Tokens for links. The database holds only a seed, which is worthless without the secret key."""

import re

from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from web.refusal import Refusal

_TOKEN = re.compile(r"([0-9]{1,15})-[0-9a-f]{24}")


class SpentLink(Refusal):
    status = 404

    def __init__(self) -> None:
        super().__init__(_("This link has been used, or is too old. Log in, or ask for a new link."))


def digest(purpose: str, seed: str) -> str:
    return salted_hmac(f"geogo.{purpose}", seed, algorithm="sha256").hexdigest()


def make_token(purpose: str, row_id: int, seed: str) -> str:
    return f"{row_id}-{digest(purpose, seed)[:24]}"


def claimed_row(token: str) -> int | None:
    """The row that a token says it belongs to. The caller must compare it with that row's own."""
    match = _TOKEN.fullmatch(token)
    return int(match[1]) if match else None
