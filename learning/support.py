"""The support that a teacher has set for a pupil. Classmates are never sent any of it."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from classrooms.models.people import User

EXTRA_TIME_FACTOR = 2


@dataclass(frozen=True, slots=True)
class Needs:
    read_aloud: bool = False
    fewer_options: bool = False
    no_typing: bool = False
    larger_text: bool = False
    no_clocks: bool = False
    home_language: str = ""
    extra_time: bool = False

    def seconds_for(self, seconds: int | None) -> int | None:
        """How long this pupil has where others have `seconds`. None is as long as it takes."""
        if not seconds or self.no_clocks:
            return None
        return seconds * EXTRA_TIME_FACTOR if self.extra_time else seconds


NO_NEEDS = Needs()
# Extra time has a table of its own, which the live quiz's desk sets too.
_COLUMNS = [f"support__{field.name}" for field in fields(Needs) if field.name != "extra_time"]


def needs_of(user: User | AnonymousUser) -> Needs:
    return (
        needs_by_pupil([user.pk]).get(user.pk, NO_NEEDS)
        if isinstance(user, User) and user.is_pupil
        else NO_NEEDS
    )


def needs_by_pupil(pupil_ids: Iterable[int]) -> dict[int, Needs]:
    rows = User.objects.filter(pk__in=list(pupil_ids)).values_list("pk", "extra_time", *_COLUMNS)
    return {
        pk: Needs(*(() if settings[0] is None else settings), extra_time=extra_time is not None)  # type: ignore[misc]
        for pk, extra_time, *settings in rows
    }


def in_templates(request: HttpRequest) -> dict[str, Any]:
    """Every template has the reader's `needs`."""
    return {"needs": SimpleLazyObject(lambda: needs_of(getattr(request, "user", AnonymousUser())))}
