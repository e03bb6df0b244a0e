"""How a pupil did, defined once: right at the first try, out of the questions asked.

Each pair, and each card laid on a stack, is a question. So is one whose time ran out. Whether an answer
also counts towards mastery never changes the score.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import Count, Q

from classrooms.models.evidence import EvidenceQuerySet


class Score(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def share(self) -> float:
        return self.right / self.asked if self.asked else 0


def scores_by(rows: EvidenceQuerySet, *fields: str) -> dict[tuple[Any, ...], Score]:
    """A score for each combination of these fields' values, and an empty one for any other.

    Pass rows that have not been through `counted()`, which drops the questions whose time ran out.
    """
    first_tries = rows.in_force().filter(is_retry=False).order_by()
    counts = first_tries.values_list(*fields).annotate(
        right=Count("pk", filter=Q(correct=True)), of=Count("pk")
    )
    return defaultdict(Score, {tuple(key): Score(right, asked) for *key, right, asked in counts})


def score_of(rows: EvidenceQuerySet) -> Score:
    return added_up(scores_by(rows, "pupil").values())


def added_up(scores: Iterable[Score]) -> Score:
    return Score(*map(sum, zip(*scores, strict=True)))
