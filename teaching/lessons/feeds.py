"""The teacher's two screens. Their frames hold parts of the page, ready drawn."""

from datetime import timedelta

from django.db.models import Q, QuerySet, Subquery
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.logins import Substitute
from classrooms.models.people import Classroom, User
from learning.rewards.journey import position_of
from teaching.lessons import actions, stages, tables
from teaching.lessons.overview import Context, overview, quiz_register
from teaching.lessons.quiz import clock, pacing, room
from web.live.feed import Json, SnapshotFeed, Version

_WATCHED_PRECISION = timedelta(minutes=1)


def lessons_of(teacher: User) -> QuerySet[Lesson]:
    """A substitute sees only her own day's."""
    lessons = Lesson.objects.filter(classroom__in=Classroom.objects.taught_by(teacher))
    if teacher.is_substitute:
        day_began = Substitute.objects.filter(user=teacher).values("starts_at")
        return lessons.filter(Q(ended_at=None) | Q(ended_at__gte=Subquery(day_began)))
    return lessons


def taught_lesson(teacher: User, key: str) -> Lesson:
    return get_object_or_404(lessons_of(teacher).select_related("classroom"), key=key)


def next_projector(lesson: Lesson) -> str | None:
    """Where a wall that shows an ended lesson goes when the class has a new one."""
    running = Lesson.objects.running().filter(classroom=lesson.classroom_id).first()
    return reverse("lesson:projector", args=[running.key]) if running else None


class TeacherFeed(SnapshotFeed):
    # The folder of its templates.
    screen: str
    # Templates that follow the stage's own, in every stage.
    lasting_parts: tuple[str, ...] = ()
    settle_seconds = 0.3
    clock_keys = (*SnapshotFeed.clock_keys, "extra_seconds_left")

    def __init__(self, user: User, key: str) -> None:
        super().__init__(user)
        self._lesson = taught_lesson(user, key)
        self.groups = (self._lesson.group, stages.followers_group(self._lesson.classroom_id))

    def heartbeat(self) -> None:
        lesson, now = self._lesson, timezone.now()
        if now - lesson.watched_at > _WATCHED_PRECISION:
            Lesson.objects.running().filter(pk=lesson.pk).update(watched_at=now)
        tables.keep_going(lesson)
        if quiz := stages.current_quiz(lesson):
            pacing.close_if_overdue(quiz)

    def act(self, action: Json, version: Version) -> None:
        actions.act(self._lesson.pk, self.user, action)

    def snapshot(self) -> Json:
        lesson = taught_lesson(self.user, self._lesson.key)
        if lesson.ended_at:
            return {"ended": True, "next_projector": next_projector(lesson), "homework": lesson.homework_id}
        context = self.context(lesson)
        quiz = context.get("quiz")
        return {
            "ended": False,
            "step": lesson.step,
            "stage": lesson.stage,
            "phase": quiz.phase if quiz else "",
            "paused": lesson.paused,
            "is_idle": context["is_idle"],
            "seconds": clock.seconds_allowed(quiz) if quiz else None,
            "seconds_left": clock.seconds_left(quiz) if quiz else None,
            "extra_seconds_left": context.get("extra_seconds_left"),
            "check_in": context["check_in"],
            "quiz": room.stage_frame(quiz) if quiz else None,
            "bar": self._draw("bar", context),
            "body": " ".join(self._draw(part, context) for part in (lesson.stage, *self.lasting_parts)),
        }

    def context(self, lesson: Lesson) -> Context:
        return overview(lesson)

    def _draw(self, part: str, context: Context) -> str:
        return " ".join(render_to_string(f"lesson/{self.screen}/{part}.html", context).split())


class DeskFeed(TeacherFeed):
    screen = "desk"
    lasting_parts = ("steps", "roll")

    def context(self, lesson: Lesson) -> Context:
        context = overview(lesson)
        return context | quiz_register(context["quiz"], context["pupils"]) if "quiz" in context else context


class ProjectorFeed(TeacherFeed):
    """Never a hand, a secret, who is away or slow, or who is last."""

    screen = "projector"

    def context(self, lesson: Lesson) -> Context:
        is_gathering = lesson.stage == Stage.GATHERING
        return overview(lesson) | {"journey": position_of(lesson.classroom_id) if is_gathering else None}
