"""Saying no, with a reason that the reader can act on."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext


class Refusal(Exception):
    """Raised with a translated message. A page shows it; a live feed replies with it and its code."""

    status = 409

    def __init__(self, message: str, code: str = "refused") -> None:
        super().__init__(code)
        self.message = message
        self.code = code


class TooMany(Refusal):
    status = 429

    def __init__(self, wait_seconds: int, reason: str = "") -> None:
        reason = reason or _("That was a lot in a short time.")
        super().__init__(f"{reason} {_how_long(wait_seconds)}", "too_many")
        self.wait_seconds = wait_seconds


def _how_long(seconds: int) -> str:
    if seconds < 120:
        count = seconds
        words = ngettext(
            "Wait %(count)d second and try again.", "Wait %(count)d seconds and try again.", count
        )
    else:
        count = math.ceil(seconds / 60)
        words = ngettext(
            "Wait %(count)d minute and try again.", "Wait %(count)d minutes and try again.", count
        )
    return words % {"count": count}


@contextmanager
def shown_as_message(request: HttpRequest) -> Iterator[None]:
    """For a button on a page that stays useful: the reason shows there, not on an error page."""
    try:
        yield
    except Refusal as refusal:
        messages.error(request, refusal.message)
