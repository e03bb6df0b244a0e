"""What a lesson showed, and what the class should practise next."""

from dataclasses import dataclass

from django.db.models import Count, Q

from classrooms.models.evidence import Evidence, EvidenceQuerySet
from classrooms.models.lessons import Lesson
from geography.countries import COUNTRIES
from learning.progress import commonest_confusions
from learning.reports.confusions import Confusion

_FEWEST_TO_PRACTISE = 6
# What nobody knows is confused with nothing, or with something different by each pupil.
_FEWEST_MOST_MISSED = 2


@dataclass(frozen=True)
class Ending:
    pupils: int
    answers: int
    right: int
    confusions: list[Confusion]
    # The confused countries, and then those most often missed.
    to_practise: list[str]

    @property
    def with_flags(self) -> list[tuple[Confusion, list[str]]]:
        return [(pair, [COUNTRIES[code].flag for code in pair.countries]) for pair in self.confusions]

    @property
    def also_missed(self) -> list[str]:
        confused = {code for confusion in self.confusions for code in confusion.countries}
        return [code for code in self.to_practise if code not in confused]


def ending_of(lesson: Lesson) -> Ending:
    answers = answers_in(lesson)
    confusions = commonest_confusions(lesson.classroom, sources=_sources(lesson))
    confused = list(dict.fromkeys(code for confusion in confusions for code in confusion.countries))
    missed = answers.filter(correct=False).exclude(country__in=confused).values("country")
    most_missed = missed.annotate(times=Count("pk")).order_by("-times", "country")
    room_for = max(_FEWEST_MOST_MISSED, _FEWEST_TO_PRACTISE - len(confused))
    return Ending(
        pupils=lesson.attending.count(),
        confusions=confusions,
        to_practise=confused + [row["country"] for row in most_missed[:room_for]],
        **answers.aggregate(answers=Count("pk"), right=Count("pk", filter=Q(correct=True))),
    )


def answers_in(lesson: Lesson) -> EvidenceQuerySet:
    """The very rows that reports and exports count."""
    return Evidence.objects.counted().filter(
        pupil__classroom=lesson.classroom_id, source__in=_sources(lesson)
    )


def _sources(lesson: Lesson) -> list[str]:
    tables = lesson.tables.only("key", "lesson")
    return [table.source for table in tables] + [quiz.source for quiz in lesson.quizzes.only("key", "lesson")]
