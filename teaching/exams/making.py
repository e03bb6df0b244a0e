"""A test's questions, which can be changed until the first pupil begins."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from datetime import date

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from classrooms.models.people import Classroom
from quizzes.questions import Module, Question, make_questions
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
    exam.questions.create(position=row.position, content=_another(exam).to_json())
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


def _another(exam: Exam) -> Question:
    """On a place that is not in the test yet, or else on one of them in another way."""
    asked = [row.question for row in exam.questions.all()]
    places, ways = {q.countries for q in asked}, {(q.countries, q.shown, q.asked, q.about) for q in asked}
    drawn = (
        make_questions(exam.countries, Module(**exam.module), _CANDIDATES, seen_lately={p[0] for p in places})
        if exam.countries
        else []
    )
    fresh = [q for q in drawn if (q.countries, q.shown, q.asked, q.about) not in ways]
    if not fresh:
        raise Refusal(_("There are no more questions to draw for this test."))
    return min(fresh, key=lambda question: question.countries in places)


def _refuse_if_begun(exam: Exam) -> None:
    if exam.is_begun:
        raise Refusal(_("Pupils have begun, so the questions stay. You can drop one afterwards."))


def _too_long() -> Refusal:
    return Refusal(_("A test can have %(most)d questions.") % {"most": MAX_QUESTIONS})
