from django.db import models
from django.urls import reverse

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User
from quizzes.models.live import LiveQuiz


class HeldAnswer(models.Model):
    """An answer that does not count yet: text that is still being typed, or one that arrived late."""

    quiz = models.ForeignKey(LiveQuiz, models.CASCADE, related_name="held_answers")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="held_answers")
    number = models.PositiveSmallIntegerField()
    text_only = models.BooleanField(default=False)
    given = models.JSONField()
    # It arrived after the question had closed, so only the teacher can make it count.
    is_late = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["quiz", "number", "pupil"], name="held_once")]

    def __str__(self) -> str:
        return f"Held answer {self.pk}"


class PreparedLesson(models.Model):
    """A few steps that can be run again and again."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="prepared_lessons")
    title = models.CharField(max_length=MAX_NAME_LENGTH)
    # Each a `teaching.lessons.steps.Step` as JSON.
    steps = models.JSONField(default=list)
    planned_on = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("lesson:prepared", args=[self.pk])
