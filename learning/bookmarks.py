"""Lets whatever is worked out from a pupil's answers go on from where it stopped.

Reading only the rows past the last id would go wrong: a game's rows count from when it ends, a teacher may
overrule an old row, and a guest's rows may be handed over. So a bookmark notes enough to see that the past
has changed, and the reading then starts again from the first answer.
"""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.db.models import BooleanField, ExpressionWrapper, Q

from classrooms.models.evidence import Evidence, Seal
from learning.mastery import Answer
from learning.reports.reading import ANSWER_COLUMNS


@dataclass(frozen=True)
class Bookmark:
    """Stored as JSON, by these names."""

    # Whatever else the outcome depends on, such as a version of the rules.
    rules: str = ""
    # How many rows have been read, counted or not, and the id and day of the last.
    rows: int = 0
    last_id: int = 0
    last_day: float = 0
    latest_day: float = 0
    # The running games among them.
    sealed: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Reading:
    # Those that count, in the order of their ids. None is dated before an answer that was read earlier.
    answers: list[Answer]
    bookmark: Bookmark
    # What was worked out before is void.
    is_from_start: bool


class _Row(NamedTuple):
    id: int
    overrules: int | None
    counts: bool
    is_sealed: bool
    answer: Answer

    @property
    def source(self) -> str:
        return self.answer[-2]

    @property
    def day(self) -> float:
        return self.answer[-1]


def read_on(pupil_id: int, stored: dict[str, Any], rules: str) -> Reading:
    """From a stored bookmark, or from the start if it is empty or no longer holds."""
    bookmark = Bookmark(**stored)
    if bookmark.rules == rules and bookmark.rows:
        rows = _rows_from(pupil_id, bookmark.last_id)
        if _only_added_to(pupil_id, bookmark, rows):
            return _reading(bookmark, rows[1:])
    return _reading(Bookmark(rules), _rows_from(pupil_id, 0))


def _rows_from(pupil_id: int, first_id: int) -> list[_Row]:
    """In one statement, so that a game that ends meanwhile is either sealed or counted."""
    rows = Evidence.objects.filter(pupil=pupil_id, pk__gte=first_id).order_by("pk")
    # Not a subquery for each row, which PostgreSQL would stop to compile.
    counts = ExpressionWrapper(Q(pk__in=rows.counted().values("pk")), BooleanField())
    is_sealed = ExpressionWrapper(Q(source__in=Seal.objects.values("source")), BooleanField())
    columns = rows.values_list("pk", "overrules", counts, is_sealed, *ANSWER_COLUMNS)
    return [_Row._make((*row[:4], row[4:])) for row in columns]


def _only_added_to(pupil_id: int, bookmark: Bookmark, rows: list[_Row]) -> bool:
    """`rows` should begin with the last one that was read."""
    if not rows or (rows[0].id, rows[0].day) != (bookmark.last_id, bookmark.last_day):
        return False
    for row in rows[1:]:
        if row.day < bookmark.latest_day or (row.overrules and row.overrules <= bookmark.last_id):
            return False
    if Seal.objects.filter(source__in=bookmark.sealed).count() < len(bookmark.sealed):
        return False
    # The index alone answers this. On PostgreSQL it also finds a row that was committed after a later one.
    return Evidence.objects.filter(pupil=pupil_id, pk__lte=bookmark.last_id).count() == bookmark.rows


def _reading(before: Bookmark, rows: list[_Row]) -> Reading:
    after = before
    if rows:
        after = Bookmark(
            before.rules,
            rows=before.rows + len(rows),
            last_id=rows[-1].id,
            last_day=rows[-1].day,
            latest_day=max(before.latest_day, *(row.day for row in rows)),
            sealed=sorted({*before.sealed, *(row.source for row in rows if row.is_sealed)}),
        )
    return Reading([row.answer for row in rows if row.counts], after, is_from_start=not before.rows)
