"""What pupils have shown and done. Written only by `learning.evidence`."""

from django.db import models
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.people import User


class Form(models.TextChoices):
    """How an answer was given, which decides how much it proves."""

    PLACEMENT = "placement"
    CHOICE = "choice"
    PAIRS = "pairs"
    MAP = "map"
    TYPED = "typed"


class Seal(models.Model):
    """Hides a running game's evidence, which would give its matches away."""

    source = models.CharField(max_length=60, primary_key=True)

    def __str__(self) -> str:
        return self.source


class EvidenceQuerySet(models.QuerySet["Evidence"]):
    def counted(self) -> "EvidenceQuerySet":
        """The rows that say what a pupil knows. Being slow is not being wrong."""
        return self.in_force().filter(timed_out=False).exclude(country="")

    def in_force(self) -> "EvidenceQuerySet":
        """Without a running game's rows, and without those that a teacher has overruled."""
        overruled = Evidence.objects.filter(overrules__isnull=False).values("overrules")
        return self.exclude(source__in=Seal.objects.values("source")).exclude(pk__in=overruled)


class Evidence(models.Model):
    """One question or card placement. Rows are never changed; a correction is a new row."""

    pupil = models.ForeignKey(User, models.CASCADE, related_name="evidence", db_index=False)
    # The id of any kind of place. Empty for a skill, such as reading a scale, which is only in the score.
    country = models.CharField(max_length=40)
    # Each of "country", "capital", "flag" and "map"; in a card game also "answer".
    shown = models.CharField(max_length=10)
    asked = models.CharField(max_length=10)
    form = models.CharField(max_length=10, choices=Form.choices)
    correct = models.BooleanField()
    confused_with = models.CharField(max_length=40, blank=True)
    helped = models.BooleanField(default=False)
    # A missed question that came back, in its own round or in a round of mistakes. It is in no score.
    is_retry = models.BooleanField(default=False)
    timed_out = models.BooleanField(default=False)
    # The game or round, such as "table:3fa1…", and the move or question within it.
    source = models.CharField(max_length=60)
    step = models.CharField(max_length=80)
    overrules = models.OneToOneField("self", models.CASCADE, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)

    objects = EvidenceQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["source", "step", "pupil"], name="evidence_counts_once")
        ]
        indexes = [models.Index(fields=["pupil", "id"], name="evidence_by_pupil")]

    def __str__(self) -> str:
        return f"{self.source}/{self.step}"


class Attempt(models.Model):
    """A pupil's part in one game or round, for "games played" and homework."""

    pupil = models.ForeignKey(User, models.CASCADE, related_name="attempts")
    source = models.CharField(max_length=60)
    # A game's key, "quiz", "live-quiz", "practice" (the daily one), "goal" or "other-practice".
    activity = models.CharField(max_length=20)
    assignment = models.ForeignKey(
        Assignment, models.SET_NULL, null=True, blank=True, related_name="attempts"
    )
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)
    # False for a round that was only clicked through. And how far it took the class on its journey.
    is_effort = models.BooleanField(default=True)
    km = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source", "pupil"], name="attempt_counts_once")]

    def __str__(self) -> str:
        return self.source
