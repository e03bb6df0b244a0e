from django.db import models

from classrooms.models.people import User
from quizzes.challenge import FIRST_LEVEL


class QuizPreference(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="quiz_preference")
    text_only = models.BooleanField(default=False)
    # An index into `quizzes.challenge.CHALLENGES`.
    challenge = models.PositiveSmallIntegerField(default=FIRST_LEVEL)

    def __str__(self) -> str:
        return f"preference of {self.pk}"


class PracticeSchedule(models.Model):
    """When each of a person's facts is due. It is worked out from evidence, and can always be deleted."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="practice_schedule")
    # By country and facet, the fields of a `Trace`.
    countries = models.JSONField(default=dict)
    # A `Bookmark`: how far the evidence has been read.
    bookmark = models.JSONField(default=dict)

    # It counts a running game's rows, which would give its matches away.
    NOT_EXPORTED = ("bookmark",)

    def __str__(self) -> str:
        return f"schedule of {self.pk}"


class FillBest(models.Model):
    """A person's best at filling one map in one way. It outlasts the round."""

    user = models.ForeignKey(User, models.CASCADE, related_name="fill_bests")
    # The way, and a digest of the places.
    map = models.CharField(max_length=30)
    right = models.PositiveSmallIntegerField()
    asked = models.PositiveSmallIntegerField()
    seconds = models.PositiveIntegerField(null=True, blank=True)
    source = models.CharField(max_length=60)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "map"], name="one_best_per_map")]

    def __str__(self) -> str:
        return self.map


class Mystery(models.Model):
    """One person's guesses at one day's mystery place."""

    user = models.ForeignKey(User, models.CASCADE, related_name="mysteries")
    day = models.DateField()
    # Kept, so that it stays the same if the pupil changes class.
    place = models.CharField(max_length=40)
    guesses = models.JSONField(default=list)

    NOT_EXPORTED = ("place",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "day"], name="one_mystery_per_day")]

    def __str__(self) -> str:
        return str(self.day)
