"""A live lesson, and who is in it. teaching/lessons runs it."""

from datetime import timedelta

from django.db import models
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.people import Classroom, User, new_key

# Two of a page's heartbeats, and a little more.
PRESENCE = timedelta(seconds=40)


def lesson_group(lesson_id: int) -> str:
    """The channel group of the teacher's pages, which hear of every move and answer."""
    return f"lesson.{lesson_id}"


class Stage(models.TextChoices):
    GATHERING = "gathering"
    SEATING = "seating"
    TABLES = "tables"
    QUIZ = "quiz"
    PRACTICE = "practice"
    SLIDES = "slides"


class Absence(models.TextChoices):
    """Why a pupil is left out of a lesson."""

    # By the pupil or a teacher. It lasts until one of them takes it back.
    SAID = "said"
    # It lasts until one of the pupil's pages is heard from: they may just have changed tablets.
    LOGGED_OUT = "logged_out"


class LessonQuerySet(models.QuerySet["Lesson"]):
    def running(self) -> "LessonQuerySet":
        return self.filter(ended_at=None)


class Lesson(models.Model):
    key = models.CharField(max_length=20, unique=True, default=new_key)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="lessons")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # When a teacher last did something, and when a teacher's page was last heard from.
    acted_at = models.DateTimeField(default=timezone.now)
    watched_at = models.DateTimeField(default=timezone.now)

    stage = models.CharField(max_length=10, choices=Stage.choices, default=Stage.GATHERING)
    stage_began_at = models.DateTimeField(default=timezone.now)
    # Rises with every new stage. An action names the step that it was meant for, so a retry does nothing.
    step = models.PositiveIntegerField(default=0)
    paused = models.BooleanField(default=False)

    # The places that the teacher last chose, for the tables or for a quiz.
    places = models.JSONField(default=list)
    # What the card tables play: a `TablePlan` as JSON.
    plan = models.JSONField(default=dict)
    finishing = models.BooleanField(default=False)
    cover_after = models.PositiveIntegerField(null=True, blank=True, default=30)
    # The prepared steps that are left, each a `teaching.lessons.steps.Step` as JSON with its name.
    steps = models.JSONField(default=list)
    # The slides and which is up, or the way of practising.
    activity = models.JSONField(default=dict)
    # The rounds that pupils have had at their own pace, by their names in evidence.
    round_sources = models.JSONField(default=list)
    # What was given from its ending.
    homework = models.ForeignKey(Assignment, models.SET_NULL, null=True, blank=True, related_name="+")

    objects = LessonQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["classroom"], condition=models.Q(ended_at=None), name="one_lesson_at_a_time"
            )
        ]

    def __str__(self) -> str:
        return f"Lesson {self.pk}"

    @property
    def group(self) -> str:
        return lesson_group(self.pk)

    @property
    def attending(self) -> models.QuerySet["Attendance"]:
        """Everyone who has come, and is neither absent nor moved to another class."""
        return self.attendances.filter(pupil__classroom=self.classroom_id, seen_at__isnull=False, absence="")


class Attendance(models.Model):
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="attendances")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="attendances")
    # None for someone whom the teacher has marked, and who has not been heard from.
    seen_at = models.DateTimeField(null=True, blank=True, default=timezone.now)
    absence = models.CharField(max_length=10, choices=Absence.choices, blank=True)
    # In the seating plan, counted through all the tables.
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    sits_out = models.BooleanField(default=False)
    # The table's id and the seat that an absent pupil left, to come back to the same cards.
    left_seat = models.JSONField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["lesson", "pupil"], name="attends_once")]

    def __str__(self) -> str:
        return f"Pupil {self.pupil_id} in lesson {self.lesson_id}"

    @property
    def is_present(self) -> bool:
        return not self.absence and self.seen_at is not None and timezone.now() - self.seen_at < PRESENCE
