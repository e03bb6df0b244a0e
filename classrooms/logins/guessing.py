"""Slows down guessing, account by account. Never by address: a whole school shares one.

Tries with a name that may also mean a classmate are counted apart, so they never shut out a pupil who types
the whole name. Each pupil has a count of their own for those, which a namesake's login does not clear.
"""

import math
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.logins import Guesses, SharedNameGuesses, WrongGuesses
from classrooms.models.people import Classroom, User
from web.refusal import TooMany

FREE_TRIES = 5
FIRST_WAIT_SECONDS = 30
LONGEST_WAIT_SECONDS = 15 * 60
REMEMBERED_FOR = timedelta(days=1)

Count = type[WrongGuesses] | type[SharedNameGuesses]
COUNTS: tuple[Count, ...] = (WrongGuesses, SharedNameGuesses)


def lock(accounts: Sequence[User]) -> None:
    """Hold off other tries at these accounts until the transaction ends."""
    list(User.objects.select_for_update(no_key=True).filter(pk__in=[a.pk for a in accounts]).order_by("pk"))


def seconds_to_wait(account: User, count: Count = WrongGuesses) -> int:
    guesses = count.objects.filter(user=account).first()
    return max(0, math.ceil((guesses.wait_until - timezone.now()).total_seconds())) if guesses else 0


def note_wrong_guess(accounts: Sequence[User], count: Count = WrongGuesses, sharing: int = 1) -> None:
    """With three pupils `sharing` a name, each gets three pupils' free tries."""
    now = timezone.now()
    for account in accounts:
        earlier = count.objects.filter(user=account, last_at__gt=now - REMEMBERED_FOR).first()
        tries = earlier.count + 1 if earlier else 1
        doublings = tries - FREE_TRIES * sharing
        seconds = min(FIRST_WAIT_SECONDS * 2**doublings, LONGEST_WAIT_SECONDS) if doublings >= 0 else 0
        count(user=account, count=tries, last_at=now, wait_until=now + timedelta(seconds=seconds)).save()


@transaction.atomic
def spend_try(account: User) -> None:
    """Count a try before a slow password check, so that tries sent together are counted too."""
    lock([account])
    if seconds := seconds_to_wait(account):
        raise TooMany(seconds, _("Too many wrong tries."))
    note_wrong_guess([account])


def clear(account: User) -> None:
    for count in COUNTS:
        count.objects.filter(user=account).delete()


def guessed_at(classroom: Classroom) -> list[Guesses]:
    """The waits that are running in a class, one for each pupil, for the teacher to see."""
    running: dict[int, Guesses] = {}
    for count in COUNTS:
        waits = count.objects.filter(user__classroom=classroom, wait_until__gt=timezone.now())
        for guesses in waits.select_related("user").order_by("pk"):
            running.setdefault(guesses.pk, guesses)
    return list(running.values())
