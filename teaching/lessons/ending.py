"""What a lesson showed, and what the class should practise next."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.models.evidence import Attempt, Evidence, EvidenceQuerySet
from classrooms.models.lessons import Lesson
from classrooms.models.people import User
from geography.grouping import by_collection
from learning.mastery import Fact
from learning.progress import commonest_confusions
from learning.reports.confusions import Confusion
from learning.scores import added_up, scores_by
from teaching.homework.activities import facts_in_words
from teaching.homework.giving import give_usual_quiz
from teaching.lessons import stages
from teaching.lessons.attendance import said_absent
from teaching.lessons.missed import Miss, facts_to_practise
from web.refusal import Refusal


@dataclass(frozen=True)
class Ending:
    pupils: int
    # Those of them who answered anything.
    answering: int
    answers: int
    right: int
    confusions: list[Confusion]
    facts: list[Fact]

    @property
    def to_practise(self) -> list[str]:
        return list(dict.fromkeys(code for code, _facet in self.facts))

    @property
    def on_the_map(self) -> list[str]:
        """One map holds one collection: that with most to practise."""
        return next(iter(by_collection(self.to_practise).values()), [])

    @property
    def facts_in_words(self) -> list[tuple[str, str]]:
        return facts_in_words(self.facts)


def ending_of(lesson: Lesson) -> Ending:
    absent, sources = said_absent(lesson), _sources(lesson)
    answers = answers_in(lesson).exclude(pupil__in=absent)
    scores = scores_by(answers, "pupil")
    total = added_up(scores.values())
    misses = answers.counted().filter(correct=False).values_list(*Miss._fields)
    # Those who played and then logged out were there too.
    played = Attempt.objects.filter(source__in=sources, pupil__classroom=lesson.classroom_id)
    there = {*lesson.attending.values_list("pupil", flat=True), *played.values_list("pupil", flat=True)}
    return Ending(
        pupils=len(there - absent),
        answering=len(scores),
        answers=total.asked,
        right=total.right,
        confusions=commonest_confusions(lesson.classroom, sources=sources, without=absent),
        facts=facts_to_practise(map(Miss._make, misses), len(scores)),
    )


def give_homework(lesson_id: int, teacher: User) -> bool:
    """False if this lesson's homework is given already."""
    with stages.changing(lesson_id) as lesson:
        if lesson.homework_id:
            return False
        ending = ending_of(lesson)
        if not lesson.ended_at or not ending.facts:
            raise Refusal(_("Homework can be given when the lesson is over, if the class missed something."))
        lesson.homework = give_usual_quiz(lesson.classroom, teacher, ending.to_practise, facts=ending.facts)
        return True


def answers_in(lesson: Lesson) -> EvidenceQuerySet:
    """The very rows that reports and exports count."""
    return Evidence.objects.filter(pupil__classroom=lesson.classroom_id, source__in=_sources(lesson))


def _sources(lesson: Lesson) -> list[str]:
    tables = [table.source for table in lesson.tables.only("key", "lesson")]
    return [*tables, *(quiz.source for quiz in lesson.quizzes.only("key", "lesson")), *lesson.round_sources]
