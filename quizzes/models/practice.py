from django.db import models

from classrooms.models.people import User


class QuizPreference(models.Model):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="quiz_preference")
    text_only = models.BooleanField(default=False)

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
