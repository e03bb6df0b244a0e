"""Reads evidence in the form that `learning.mastery` folds."""

from collections.abc import Iterable
from typing import Any

from django.db.models import ExpressionWrapper, F, Field, Func, QuerySet

from classrooms.models.evidence import Evidence

# Django converts a typed column row by row, which the drivers have already done for these.
_AS_IT_COMES: "Field[Any, Any]" = Field()


class Day(Func):
    """A time as days since 1970. Building a datetime for each row would take longer than all the rest."""

    template = "(EXTRACT(EPOCH FROM %(expressions)s)::float8 / 86400)"
    output_field = _AS_IT_COMES

    def as_sqlite(self, compiler: Any, connection: Any, **extra_context: Any) -> Any:
        return self.as_sql(compiler, connection, template="(julianday(%(expressions)s) - 2440587.5)")


_CORRECT, _HELPED = (ExpressionWrapper(F(name), _AS_IT_COMES) for name in ("correct", "helped"))
ANSWER_COLUMNS = ("country", "shown", "asked", "form", _CORRECT, _HELPED, "source", Day("at"))


def answers_of(pupil_ids: Iterable[int]) -> QuerySet[Evidence]:
    """Pupil by pupil, oldest first: the order of the index, so nothing is sorted."""
    return Evidence.objects.counted().filter(pupil__in=list(pupil_ids)).order_by("pupil_id", "id")
