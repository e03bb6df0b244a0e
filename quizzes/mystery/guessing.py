from datetime import date
from random import Random

from django.db import transaction
from django.utils.translation import gettext as _

from classrooms.models.people import Classroom, User
from geography.collections import COLLECTIONS
from geography.countries import COUNTRIES
from geography.places import STATES
from learning import evidence
from learning.wording import country_name
from quizzes.models.practice import Mystery
from web.refusal import Refusal

MOST_GUESSES = 6
# Nobody should spend six guesses on a state that they have never heard of.
POOL = tuple(code for code in COLLECTIONS[STATES].codes[:80] if COUNTRIES[code].capital_is_scored)


def place_for(classroom_id: int | None, day: date) -> str:
    """All of them come before any comes again. Those with no class share one."""
    return Random(classroom_id or 0).sample(POOL, len(POOL))[day.toordinal() % len(POOL)]


def mystery_of(user: User) -> Mystery:
    """Today's, which is unsaved until the first guess."""
    today = user.today()
    begun = user.mysteries.filter(day=today).first()
    return begun or Mystery(user=user, day=today, place=place_for(_class_of(user), today))


def _class_of(user: User) -> int | None:
    """A teacher plays with her newest class."""
    if not user.is_teacher:
        return user.classroom_id
    return (
        Classroom.objects.taught_by(user)
        .filter(archived_at=None)
        .order_by("pk")
        .values_list("pk", flat=True)
        .last()
    )


def is_solved(mystery: Mystery) -> bool:
    return mystery.place in mystery.guesses


def is_over(mystery: Mystery) -> bool:
    return is_solved(mystery) or len(mystery.guesses) >= MOST_GUESSES


@transaction.atomic
def guess(user: User, code: str, day: str) -> None:
    """`day` is that of the page. A second tap, or a guess after the end, changes nothing."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    mystery = mystery_of(user)
    if day != str(mystery.day):
        raise Refusal(_("It is a new day, with a new mystery place."))
    if code not in COUNTRIES:
        raise Refusal(_("Choose a country first, on the map or in the list."))
    if is_over(mystery) or mystery.guesses[-1:] == [code]:
        return
    if code in mystery.guesses:
        raise Refusal(_("You have tried %(name)s already. Try another.") % {"name": country_name(code)})
    mystery.guesses.append(code)
    mystery.save()
    if is_over(mystery):
        evidence.begin_attempt([user], source_of(mystery), "mystery")
        evidence.finish_attempts(source_of(mystery))


def source_of(mystery: Mystery) -> str:
    """Its name among attempts."""
    return f"mystery:{mystery.pk}"
