"""A report's scores: each pupil's in all, lately, week by week, and for each country and fact."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from django.db.models import Case, When

from classrooms.models.evidence import Evidence
from learning.mastery import facts_in, moment_of
from learning.reports.shape import RECENT_DAYS, WHOLE, Calendar
from learning.scores import Score, added_up, scores_by


@dataclass
class PupilScores:
    recent: Score
    weeks: list[Score]
    # By country and view. An answer that joins two facts is in both, and once in the whole country.
    parts: dict[tuple[str, str], list[Score]] = field(default_factory=lambda: defaultdict(list))

    @property
    def total(self) -> Score:
        return added_up(part for (_, view), parts in self.parts.items() if view == WHOLE for part in parts)


def scores_for(pupil_ids: Collection[int], calendar: Calendar) -> dict[int, PupilScores]:
    rows = Evidence.objects.filter(pupil__in=list(pupil_ids))
    starts = list(enumerate(map(moment_of, calendar.starts)))
    timed = rows.filter(at__gte=starts[0][1]).annotate(
        week=Case(*(When(at__gte=start, then=week) for week, start in reversed(starts))),
        is_recent=Case(When(at__gte=moment_of(calendar.today - RECENT_DAYS), then=True), default=False),
    )
    by_time = scores_by(timed, "pupil", "week", "is_recent")
    scores = {
        pk: PupilScores(
            recent=added_up(by_time[pk, week, True] for week, _ in starts),
            weeks=[added_up([by_time[pk, week, True], by_time[pk, week, False]]) for week, _ in starts],
        )
        for pk in pupil_ids
    }
    for (pk, country, shown, asked), score in scores_by(rows, "pupil", "country", "shown", "asked").items():
        for part in ((country, WHOLE), *facts_in(country, shown, asked)):
            scores[pk].parts[part].append(score)
    return scores
