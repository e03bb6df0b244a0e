from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.assignments import GOAL, Assignment
from classrooms.models.people import User, new_key
from learning.country_sets import ready_made_set


class Round(models.Model):
    """One person's way through a list of questions."""

    class Kind(models.TextChoices):
        QUIZ = "quiz"
        PRACTICE = "practice"
        MISTAKES = "mistakes"
        FILL = "fill"

    key = models.CharField(max_length=20, unique=True, default=new_key)
    user = models.ForeignKey(User, models.CASCADE, related_name="rounds")
    kind = models.CharField(max_length=10, choices=Kind.choices)
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, blank=True, related_name="rounds")
    countries = models.JSONField()
    # What `start_round` or `start_practice` needs to make another like it.
    options = models.JSONField(default=dict)
    # A `Run` as JSON, and how many of its questions have been answered.
    run = models.JSONField()
    answered = models.PositiveIntegerField(default=0)
    # How long it took to fill a map, if the pupil had the clock on.
    seconds_used = models.PositiveIntegerField(null=True, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    # It holds the answers to the questions that are left.
    NOT_EXPORTED = ("key", "run")

    def __str__(self) -> str:
        return self.source

    def get_absolute_url(self) -> str:
        return reverse("quizzes:round", args=[self.key])

    @property
    def title(self) -> str:
        if self.assignment:
            return self.assignment.title
        titles = {
            "quiz": _("Quiz"),
            "practice": _("Daily practice"),
            "mistakes": _("Practise my mistakes"),
            "fill": _("Fill the map"),
        }
        ready = ready_made_set(self.countries)
        return f"{titles[self.kind]}: {ready.name}" if ready else titles[self.kind]

    @property
    def is_of_mistakes(self) -> bool:
        """It starts from a page that lists its answers."""
        return self.kind == self.Kind.MISTAKES or "after" in self.options

    @property
    def activity(self) -> str:
        """What reports count it as."""
        if self.kind in (self.Kind.QUIZ, self.Kind.FILL) and not self.is_of_mistakes:
            return "quiz"
        if self.assignment_id:
            return GOAL
        return "practice" if self.kind == self.Kind.PRACTICE and not self.countries else "other-practice"

    @property
    def source(self) -> str:
        """Its name in evidence and attempts."""
        return f"round:{self.key}"

    @property
    def group(self) -> str:
        """The channel group that keeps two devices in step."""
        return f"round.{self.key}"
