from django.db import models

from classrooms.models.people import User


class Summary(models.Model):
    """A person's hold on each fact. It is worked out from evidence, and can always be deleted."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="summary")
    # A `Bookmark`: how far the evidence has been read.
    bookmark = models.JSONField(default=dict)
    # For each fact, a list: the place, the facet and the fields of a `Strength`.
    strengths = models.JSONField(default=list)

    # It counts a running game's rows, which would give its matches away.
    NOT_EXPORTED = ("bookmark",)

    def __str__(self) -> str:
        return f"summary of {self.pk}"
