"""Slows down guessing, account by account. Never by address: a whole school shares one."""

import math
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.logins import WrongGuesses
from classrooms.models.people import Classroom, User
from web.refusal import TooMany

FREE_TRIES = 5
FIRST_WAIT_SECONDS = 30
LONGEST_WAIT_SECONDS = 15 * 60
REMEMBERED_FOR = timedelta(days=1)


def lock_those_open(accounts: Sequence[User]) -> list[User]:
    """The accounts that may be tried now, held until the transaction ends. Raises TooMany if none."""
    list(User.objects.select_for_update(no_key=True).filter(pk__in=[a.pk for a in accounts]).order_by("pk"))
    now = timezone.now()
    waits = dict(
        WrongGuesses.objects.filter(user__in=accounts, wait_until__gt=now).values_list("user", "wait_until")
    )
    if waits and len(waits) == len(accounts):
        raise TooMany(math.ceil((min(waits.values()) - now).total_seconds()), _("Too many wrong tries."))
    return [account for account in accounts if account.pk not in waits]


def note_wrong_guess(accounts: Sequence[User]) -> None:
    """Count a guess against all it may have been meant for. Three Emmas get three pupils' free tries."""
    now = timezone.now()
    for account in accounts:
        earlier = WrongGuesses.objects.filter(user=account, last_at__gt=now - REMEMBERED_FOR).first()
        count = earlier.count + 1 if earlier else 1
        doublings = count - FREE_TRIES * len(accounts)
        seconds = min(FIRST_WAIT_SECONDS * 2**doublings, LONGEST_WAIT_SECONDS) if doublings >= 0 else 0
        wait_until = now + timedelta(seconds=seconds)
        WrongGuesses(user=account, count=count, last_at=now, wait_until=wait_until).save()


@transaction.atomic
def spend_try(account: User) -> None:
    """Count a try before a slow password check, so that tries sent together are counted too."""
    note_wrong_guess(lock_those_open([account]))


def clear(account: User) -> None:
    WrongGuesses.objects.filter(user=account).delete()


def guessed_at(classroom: Classroom) -> QuerySet[WrongGuesses]:
    """The pupils of a class who have used up their free tries, for the teacher to see."""
    return WrongGuesses.objects.filter(
        user__classroom=classroom, count__gte=FREE_TRIES, last_at__gt=timezone.now() - REMEMBERED_FOR
    ).select_related("user")
