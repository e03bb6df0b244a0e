"""A lesson from its start to its end."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import Classroom
from quizzes.models.live import LiveQuiz
from teaching.lessons import self_paced, tables
from teaching.lessons.quiz import pacing
from web.live import news
from web.refusal import Refusal


def followers_group(classroom_id: int) -> str:
    """The channel group of the pupils' devices, which hear only when they have somewhere to go."""
    return f"followers.{classroom_id}"


def start(classroom: Classroom) -> Lesson:
    """The class's running lesson, or else a new one."""
    if classroom.archived_at:
        raise Refusal(_("This class is archived, so it cannot have a lesson."), "archived")
    lesson, _is_new = Lesson.objects.get_or_create(classroom=classroom, ended_at=None)
    news.announce(followers_group(classroom.pk))
    return lesson


@contextmanager
def changing(lesson_id: int) -> Iterator[Lesson]:
    """Lock the lesson for the block; then save it, and tell those whom the change concerns."""
    with transaction.atomic():
        lesson = get_object_or_404(Lesson.objects.select_for_update(no_key=True), pk=lesson_id)
        before = (lesson.step, lesson.paused)
        yield lesson
        lesson.save()
        news.announce(lesson.group)
        if (lesson.step, lesson.paused) != before:
            news.announce(followers_group(lesson.classroom_id))


def current_quiz(lesson: Lesson) -> LiveQuiz | None:
    return lesson.quizzes.order_by("pk").last() if lesson.stage == Stage.QUIZ else None


def enter(lesson: Lesson, stage: Stage) -> None:
    """Put away whatever the class is doing. What they have answered and placed still counts."""
    tables.close(lesson)
    if quiz := current_quiz(lesson):
        pacing.finish(quiz.pk)
    if lesson.stage == Stage.PRACTICE:
        lesson.round_sources += [round_.source for round_ in self_paced.rounds_in(lesson)]
    lesson.stage, lesson.stage_began_at = stage, timezone.now()
    lesson.step += 1
    lesson.paused = lesson.finishing = False


def set_paused(lesson: Lesson, paused: bool) -> None:
    lesson.paused = paused
    tables.set_paused(lesson, paused)
    if quiz := current_quiz(lesson):
        pacing.set_paused(quiz.pk, paused)


def end(lesson: Lesson) -> None:
    if not lesson.ended_at:
        enter(lesson, Stage.GATHERING)
        lesson.ended_at = timezone.now()
