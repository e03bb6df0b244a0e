from django.db import models
from django.utils import timezone

from classrooms.models.people import User


class Stamped(models.Model):
    """Like a stamp in a passport, it stays when facts fade."""

    # A key of `geography.sets.SETS`: a UN region's number, "nordic", or a collection's key.
    region = models.CharField(max_length=40)
    earned_at = models.DateTimeField(default=timezone.now)
    # The round or live quiz with the answer that completed it, as evidence names it.
    source = models.CharField(max_length=60, blank=True)
    # Whether the pupil has been shown it.
    is_celebrated = models.BooleanField(default=False)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.region


class Stamp(Stamped):
    """A region that a pupil has known in full: the third step, gold."""

    pupil = models.ForeignKey(User, models.CASCADE, related_name="stamps")
    step = 3

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pupil", "region"], name="one_stamp_per_region")]


class StampStep(Stamped):
    """The first or the second step towards a `Stamp`."""

    pupil = models.ForeignKey(User, models.CASCADE, related_name="stamp_steps")
    step = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pupil", "region", "step"], name="each_step_once")]
