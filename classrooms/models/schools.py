"""Schools, and the log that their administrators read."""

from typing import Any

from django.db import models
from django.utils import timezone

from classrooms.models.people import MAX_NAME_LENGTH, User


class School(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    admins: "models.ManyToManyField[User, Any]" = models.ManyToManyField(
        User, related_name="administered_schools"
    )
    # Without a number of its own, the school follows the site's setting.
    archive_days = models.PositiveSmallIntegerField(null=True, blank=True)
    # A class that no pupil has visited for this long is archived.
    idle_days = models.PositiveSmallIntegerField(null=True, blank=True)

    def __str__(self) -> str:
        return self.name


class LogEntry(models.Model):
    """It outlasts the people that it is about, so it has no foreign keys. Ids below zero are erased."""

    at = models.DateTimeField(default=timezone.now, db_index=True)
    deed = models.CharField(max_length=30)
    school = models.ForeignKey(School, models.CASCADE, null=True, blank=True, related_name="log")
    class_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    actor_id = models.BigIntegerField(null=True, blank=True, db_index=True)
    subject_id = models.BigIntegerField(null=True, blank=True, db_index=True)
    # Filled in only when an adult's account is erased. A pupil's name is never copied here.
    actor_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    subject_name = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    detail = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)

    def __str__(self) -> str:
        return f"Log entry {self.pk}"
