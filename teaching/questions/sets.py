"""Who may use a set of questions, and how it is changed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from django import forms
from django.db import transaction
from django.db.models import Count, Max, QuerySet
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.access import with_co_teachers
from classrooms.models.assignments import Assignment
from classrooms.models.people import Classroom, User
from classrooms.year.recipients import have_begun
from quizzes.questions.own.content import OwnQuestion
from teaching.questions.models import Picture, QuestionSet, SetQuestion
from web.refusal import Refusal

MAX_SETS = 200
MAX_IN_A_SET = 100


def usable_by(teacher: User) -> QuerySet[QuestionSet]:
    return QuestionSet.objects.filter(teacher__in=with_co_teachers(teacher)).order_by("name", "pk")


def set_field(teacher: User, **options: Any) -> forms.TypedChoiceField:
    """Its value is a set's id, or None."""
    counted = usable_by(teacher).annotate(count=Count("questions")).filter(count__gt=0)
    return forms.TypedChoiceField(
        label=_("Your own questions"),
        choices=[("", _("None")), *((each.pk, f"{each.name} ({each.count})") for each in counted)],
        error_messages={"invalid_choice": _("That set of questions is gone. Choose another.")},
        coerce=int,
        empty_value=None,
        required=False,
        **options,
    )


def questions_in(set_id: int | None) -> list[OwnQuestion]:
    return [row.own for row in SetQuestion.objects.filter(question_set=set_id or 0)]


def show_pictures_to(classroom: Classroom, own: Sequence[OwnQuestion]) -> None:
    pictures = Picture.objects.filter(pk__in=[each.picture for each in own])
    classroom.pictures.add(*pictures.only("pk"))


def make_set(teacher: User, name: str) -> QuestionSet:
    if teacher.question_sets.count() >= MAX_SETS:
        raise Refusal(_("You can have %(most)d sets. Delete one first.") % {"most": MAX_SETS})
    return teacher.question_sets.create(name=name)


@contextmanager
def changing(question_set: QuestionSet) -> Iterator[None]:
    """One change at a time. Homework that nobody has begun follows it."""
    with transaction.atomic():
        get_object_or_404(QuestionSet.objects.select_for_update(no_key=True), pk=question_set.pk)
        yield
        own = questions_in(question_set.pk)
        given = Assignment.objects.filter(options__question_set=question_set.pk, due_at__gte=timezone.now())
        for homework in given.select_related("classroom") if own else ():
            if not have_begun(homework).exists():
                homework.options["own"] = [each.to_json() for each in own]
                homework.save(update_fields=["options"])
                show_pictures_to(homework.classroom, own)


def add(question_set: QuestionSet, own: Sequence[OwnQuestion]) -> int:
    """Returns how many were new: a second tap, or the same file again, doubles nothing."""
    with changing(question_set):
        present = questions_in(question_set.pk)
        new = [each for each in dict.fromkeys(own) if each not in present]
        if len(present) + len(new) > MAX_IN_A_SET:
            raise Refusal(
                _("A set can have %(most)d questions. Put the rest in another.") % {"most": MAX_IN_A_SET}
            )
        last = question_set.questions.aggregate(last=Max("position"))["last"] or 0
        SetQuestion.objects.bulk_create(
            SetQuestion(question_set=question_set, position=at, **_columns(each))
            for at, each in enumerate(new, last + 1)
        )
    return len(new)


def rewrite(row: SetQuestion, own: OwnQuestion) -> None:
    with changing(row.question_set):
        SetQuestion.objects.filter(pk=row.pk).update(**_columns(own))


def move_up(row: SetQuestion) -> None:
    with changing(row.question_set):
        if above := row.question_set.questions.filter(position__lt=row.position).last():
            row.position, above.position = above.position, row.position
            SetQuestion.objects.bulk_update([row, above], ["position"])


def _columns(own: OwnQuestion) -> dict[str, Any]:
    return {"content": own.to_json(), "picture_id": own.picture or None}
