from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User, new_key
from quizzes.questions import Question


class Exam(models.Model):
    key = models.CharField(max_length=20, unique=True, default=new_key)
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="exams")
    title = models.CharField(max_length=MAX_NAME_LENGTH)
    # The places, and the fields of the `Module`, that another question is drawn from.
    countries = models.JSONField(default=list)
    module = models.JSONField(default=dict)
    created_at = models.DateTimeField(default=timezone.now)
    # Its day in the calendar. That opens nothing.
    planned_on = models.DateField(null=True, blank=True)
    opens_at = models.DateTimeField(null=True, blank=True)
    closes_at = models.DateTimeField(null=True, blank=True)
    # Closed by hand, and so for those with extra time too.
    is_stopped = models.BooleanField(default=False)
    released_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("exams:exam", args=[self.key])

    @property
    def source(self) -> str:
        """Its name in evidence and attempts."""
        return f"test:{self.key}"

    @property
    def group(self) -> str:
        return f"exam.{self.key}"

    @property
    def has_opened(self) -> bool:
        return self.opens_at is not None and self.opens_at <= timezone.now()

    @property
    def is_open(self) -> bool:
        """For the class as a whole."""
        return self.has_opened and not (self.closes_at and self.closes_at <= timezone.now())

    @property
    def is_begun(self) -> bool:
        return self.sittings.exclude(started_at=None).exists()


class Dropped(models.TextChoices):
    """Whom a question that is thrown out counts for."""

    NOBODY = "nobody"
    EVERYBODY = "everybody"


class ExamQuestion(models.Model):
    exam = models.ForeignKey(Exam, models.CASCADE, related_name="questions")
    position = models.PositiveSmallIntegerField()
    # A `Question` as JSON.
    content = models.JSONField()
    dropped = models.CharField(max_length=10, choices=Dropped.choices, blank=True)

    class Meta:
        ordering = ["position"]

    def __str__(self) -> str:
        return f"Question {self.pk}"

    @cached_property
    def question(self) -> Question:
        return Question.from_json(self.content)


class Sitting(models.Model):
    """One pupil's part in a test."""

    exam = models.ForeignKey(Exam, models.CASCADE, related_name="sittings")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="sittings")
    started_at = models.DateTimeField(null=True, blank=True)
    handed_in_at = models.DateTimeField(null=True, blank=True)
    # Open for this pupil whatever it is for the class, until it is handed in.
    is_reopened = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["exam", "pupil"], name="sits_once")]

    def __str__(self) -> str:
        return f"Pupil {self.pupil_id} in test {self.exam_id}"


class ExamAnswer(models.Model):
    sitting = models.ForeignKey(Sitting, models.CASCADE, related_name="answers")
    question = models.ForeignKey(ExamQuestion, models.CASCADE, related_name="answers")
    # An `Answer`. None is one that has been taken back.
    given = models.JSONField(null=True, blank=True)
    text_only = models.BooleanField(default=False)
    # By the pupil's device. Of two answers to one question, the later stands, whichever arrives first.
    given_at = models.DateTimeField()
    is_late = models.BooleanField(default=False)
    # As it was judged, and whether the teacher counts it as right all the same.
    correct = models.BooleanField(default=False)
    confused_with = models.CharField(max_length=40, blank=True)
    accepted = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["sitting", "question"], name="one_answer_stands")]

    def __str__(self) -> str:
        return f"Answer {self.pk}"
