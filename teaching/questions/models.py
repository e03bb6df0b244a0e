from django.db import models
from django.urls import reverse
from django.utils import timezone

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User, new_key
from quizzes.questions.own.content import OwnQuestion


class Picture(models.Model):
    """It is never changed, and is kept in the database so that every backup has it."""

    key = models.CharField(max_length=20, primary_key=True, default=new_key)
    teacher = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="pictures")
    # The classes that have been given a question with it.
    classrooms = models.ManyToManyField(Classroom, related_name="pictures", blank=True)
    webp = models.BinaryField()
    width = models.PositiveSmallIntegerField()
    height = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key


class QuestionSet(models.Model):
    teacher = models.ForeignKey(User, models.CASCADE, related_name="question_sets")
    name = models.CharField(max_length=MAX_NAME_LENGTH)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("questions:set", args=[self.pk])

    @property
    def own(self) -> list[OwnQuestion]:
        return [row.own for row in self.questions.all()]


class SetQuestion(models.Model):
    question_set = models.ForeignKey(QuestionSet, models.CASCADE, related_name="questions")
    position = models.PositiveIntegerField()
    # An `OwnQuestion` as JSON. Homework, live quizzes and tests keep copies of their own.
    content = models.JSONField()
    picture = models.ForeignKey(Picture, models.SET_NULL, null=True, blank=True, related_name="questions")

    class Meta:
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return f"Question {self.pk}"

    @property
    def own(self) -> OwnQuestion:
        return OwnQuestion.from_json(self.content)
