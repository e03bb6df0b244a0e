from django.db import models
from django.utils import timezone

from classrooms.models.people import Classroom, User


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


class Support(models.Model):
    """What a teacher has set for one pupil. Read it with `learning.support.needs_of`."""

    pupil = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="support")
    read_aloud = models.BooleanField(default=False)
    fewer_options = models.BooleanField(default=False)
    no_typing = models.BooleanField(default=False)
    larger_text = models.BooleanField(default=False)
    no_clocks = models.BooleanField(default=False)
    # A key of `geography.home_languages.HOME_LANGUAGES`.
    home_language = models.CharField(max_length=8, blank=True)

    def __str__(self) -> str:
        return f"support of {self.pk}"


class Goat(models.Model):
    """What a person has chosen for the goat. What it owns follows from the attempts that are finished."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="goat")
    # By slot, a thing's key, or "" for nothing. A slot that is not here has the newest thing.
    chosen = models.JSONField(default=dict)
    # The steps at the last thing that the person has been shown.
    celebrated = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"goat of {self.pk}"


class Journey(models.Model):
    """How far a class has come. It is nobody's own, so it stays when a pupil leaves."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="journey")
    km = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"journey of {self.pk}"


class Clinic(models.Model):
    """A mix-up that a class has been taken through on the projector."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="clinics")
    first = models.CharField(max_length=40)
    second = models.CharField(max_length=40)
    facet = models.CharField(max_length=10)
    # How many pupils had the mix-up then.
    pupils = models.PositiveSmallIntegerField()
    held_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["classroom", "first", "second"], name="one_clinic_a_pair")
        ]

    def __str__(self) -> str:
        return f"clinic {self.pk}"
