"""Homework, and teachers' own country sets."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.db.models import Q, QuerySet
from django.urls import reverse
from django.utils import timezone

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, Group, User

# The activity that is done when a level is reached, and not when a round or a game is finished.
GOAL = "goal"
# How long after its due date homework is still offered to those who have not done it.
OFFERED_LATE = timedelta(days=21)
MAX_COUNTRY_SETS = 100
MAX_NOTE_LENGTH = 300


class CountrySet(models.Model):
    teacher = models.ForeignKey(User, models.CASCADE, related_name="country_sets")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    countries = models.JSONField()

    def __str__(self) -> str:
        return self.name


class Audience(models.TextChoices):
    CLASS = "class"
    GROUP = "group"
    PUPILS = "pupils"


class Assignment(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="assignments")
    title = models.CharField(max_length=MAX_NAME_LENGTH)
    # "quiz", "goal" or a game's key, so that this app knows neither games nor quizzes.
    activity = models.CharField(max_length=20)
    countries = models.JSONField(default=list)
    options = models.JSONField(default=dict)
    audience = models.CharField(max_length=10, choices=Audience.choices, default=Audience.CLASS)
    group = models.ForeignKey(Group, models.SET_NULL, null=True, blank=True, related_name="assignments")
    # Everyone who has it, whatever the audience. Written only by `classrooms.year.recipients`.
    pupils = models.ManyToManyField(User, related_name="own_assignments", blank=True)
    created_at = models.DateTimeField(default=timezone.now)
    # Pupils do not see it before this. None is at once.
    starts_at = models.DateTimeField(null=True, blank=True)
    due_at = models.DateTimeField()
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True)
    # The class's time zone when it fell due, if the class has changed it since.
    former_time_zone = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("homework:detail", args=[self.classroom_id, self.pk])

    @property
    def given_at(self) -> datetime:
        return self.starts_at or self.created_at

    @property
    def has_started(self) -> bool:
        return not self.starts_at or self.starts_at <= timezone.now()

    @property
    def starts_on(self) -> date:
        return self.given_at.astimezone(self.classroom.zone).date()

    @property
    def due_on(self) -> date:
        """The last day, on the class's own calendar."""
        return self.due_at.astimezone(ZoneInfo(self.former_time_zone or self.classroom.time_zone)).date()


class GoalProgress(models.Model):
    """How far a pupil has come with a mastery goal. Once reached, it stays so, though facts fade."""

    assignment = models.ForeignKey(Assignment, models.CASCADE, related_name="goal_progress")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="goal_progress")
    facts_reached = models.PositiveSmallIntegerField()
    started = models.BooleanField()
    reached_at = models.DateTimeField(null=True, blank=True)
    # The id of the pupil's newest evidence at the time. A newer one calls for a new count.
    counted_through = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["assignment", "pupil"], name="one_progress_per_goal")]

    def __str__(self) -> str:
        return f"Goal {self.assignment_id}, pupil {self.pupil_id}"


def start_of(day: date, classroom: Classroom) -> datetime:
    return datetime.combine(day, time(), classroom.zone)


def has_started(prefix: str = "") -> Q:
    return Q(**{f"{prefix}starts_at": None}) | Q(**{f"{prefix}starts_at__lte": timezone.now()})


def end_of(day: date, classroom: Classroom) -> datetime:
    return datetime.combine(day, time(23, 59, 59), classroom.zone)


def given_to(pupil: User) -> QuerySet[Assignment]:
    """The homework that a pupil may work on now, the soonest due first."""
    offered = pupil.own_assignments.filter(
        has_started(),
        classroom=pupil.classroom_id,
        classroom__archived_at=None,
        due_at__gte=timezone.now() - OFFERED_LATE,
    )
    return offered.select_related("classroom").order_by("due_at", "pk")
