from django.db import models
from django.utils import timezone

from classrooms.models.people import User


class Stamp(models.Model):
    """A region that a pupil has known in full. Like a stamp in a passport, it stays when facts fade."""

    pupil = models.ForeignKey(User, models.CASCADE, related_name="stamps")
    # A key of `geography.sets.SETS`: a UN region's number, or a collection's key.
    region = models.CharField(max_length=40)
    earned_at = models.DateTimeField(default=timezone.now)
    # The round or live quiz with the answer that completed it, as evidence names it.
    source = models.CharField(max_length=60, blank=True)
    # Whether the pupil has been shown it.
    is_celebrated = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pupil", "region"], name="one_stamp_per_region")]

    def __str__(self) -> str:
        return self.region
