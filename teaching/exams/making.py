"""A test's questions, which can be changed until the first pupil begins."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date
from random import Random

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import with_co_teachers
from classrooms.models.people import Classroom, User
from geography.places import PLACES
from quizzes.questions import Module, Question, make_questions
from quizzes.questions.own.asking import ask
from quizzes.questions.own.content import OwnQuestion
from quizzes.questions.skills import SKILLS
from teaching.exams.models import Exam, ExamQuestion
from teaching.questions.sets import show_pictures_to
from web.live import news
from web.refusal import Refusal

MAX_PER_CLASS = 200
MAX_QUESTIONS = 100
_CANDIDATES = 60


@transaction.atomic
def make_exam(
    classroom: Classroom,
    title: str,
    questions: Sequence[Question],
    countries: Sequence[str],
    module: Module,
    planned_on: date | None = None,
) -> Exam:
    if classroom.archived_at:
        raise Refusal(_("This class is archived, so it cannot have a test."))
    if classroom.exams.count() >= MAX_PER_CLASS:
        raise Refusal(
            _("A class can have %(most)d tests. Delete some old ones first.") % {"most": MAX_PER_CLASS}
        )
    if len(questions) > MAX_QUESTIONS:
        raise _too_long()
    exam = classroom.exams.create(
        title=title, countries=list(countries), module=asdict(module), planned_on=planned_on
    )
    ExamQuestion.objects.bulk_create(
        ExamQuestion(exam=exam, position=at, content=question.to_json())
        for at, question in enumerate(questions)
    )
    show_pictures_to(classroom, [question.own for question in questions if question.own])
    return exam


@contextmanager
def changing(exam_id: int) -> Iterator[Exam]:
    """Lock the test for the block; then save it, and tell the pupils' pages."""
    with transaction.atomic():
        exam = get_object_or_404(Exam.objects.select_for_update(no_key=True), pk=exam_id)
        yield exam
        exam.save()
        news.announce(exam.group)


def swap(exam: Exam, row: ExamQuestion) -> None:
    _refuse_if_begun(exam)
    exam.questions.create(position=row.position, content=_another(exam, row.question).to_json())
    row.delete()


def remove(exam: Exam, row: ExamQuestion) -> None:
    _refuse_if_begun(exam)
    if exam.questions.count() == 1:
        raise Refusal(_("A test needs at least one question."))
    row.delete()


def add(exam: Exam) -> None:
    _refuse_if_begun(exam)
    positions = list(exam.questions.values_list("position", flat=True))
    if len(positions) >= MAX_QUESTIONS:
        raise _too_long()
    exam.questions.create(position=max(positions) + 1, content=_another(exam).to_json())


def _another(exam: Exam, like: Question | None = None) -> Question:
    """On a place that is not in the test yet, or else on one of them in another way."""
    asked = [row.question for row in exam.questions.all()]
    places, ways = {q.countries for q in asked}, {(q.countries, q.shown, q.asked, q.about) for q in asked}
    codes, module = _topic_of(exam, like)
    drawn = make_questions(codes, module, _CANDIDATES, seen_lately={p[0] for p in places}) if codes else []
    fresh = [q for q in drawn if (q.countries, q.shown, q.asked, q.about) not in ways]
    if not fresh:
        raise Refusal(_("There are no more questions to draw for this test."))
    return min(fresh, key=lambda question: question.countries in places)


def _topic_of(exam: Exam, like: Question | None) -> tuple[list[str], Module]:
    """A county is swapped for a county, and a question on scale for another on scale."""
    module = Module(**exam.module)
    if not like or like.own:
        return exam.countries, module
    if like.shown in SKILLS:
        module = Module(like.shown, "country", "choice")
    collection = PLACES[like.countries[0]].collection
    return [
        code for code in exam.countries if PLACES[code].collection == collection
    ] or exam.countries, module


def follow_the_set(teacher: User, old: OwnQuestion, new: OwnQuestion, among: list[OwnQuestion]) -> None:
    """A question that she rewrites is rewritten in the tests that nobody has begun."""
    classes = Classroom.objects.filter(teachers__in=with_co_teachers(teacher))
    waiting = Exam.objects.filter(classroom__in=classes).exclude(sittings__started_at__lte=timezone.now())
    for row in ExamQuestion.objects.filter(exam__in=waiting, content__own__prompt=old.prompt):
        with changing(row.exam_id) as exam:
            if row.question.own == old and not exam.is_begun:
                exam.questions.filter(pk=row.pk).update(content=ask(new, Random(), among).to_json())
                show_pictures_to(exam.classroom, [new])


def _refuse_if_begun(exam: Exam) -> None:
    if exam.is_begun:
        raise Refusal(_("Pupils have begun, so the questions stay. You can drop one afterwards."))


def _too_long() -> Refusal:
    return Refusal(_("A test can have %(most)d questions.") % {"most": MAX_QUESTIONS})
