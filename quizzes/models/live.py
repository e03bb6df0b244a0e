"""A quiz that a whole class answers together, at the teacher's pace."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from classrooms.models.lessons import Lesson
from classrooms.models.people import User, new_key
from quizzes.questions import Judgement, Mark, Question


class Mode(models.TextChoices):
    INDIVIDUALS = "individuals"
    TEAMS = "teams"
    TOGETHER = "together"


class Phase(models.TextChoices):
    READY = "ready"
    ASKING = "asking"
    REVEALED = "revealed"
    OVER = "over"


class LiveQuiz(models.Model):
    key = models.CharField(max_length=20, unique=True, default=new_key)
    lesson = models.ForeignKey(Lesson, models.CASCADE, related_name="quizzes")
    questions = models.JSONField()
    mode = models.CharField(max_length=12, choices=Mode.choices)
    team_count = models.PositiveSmallIntegerField(default=0)
    seconds = models.PositiveSmallIntegerField(null=True, blank=True)
    speed_points = models.BooleanField(default=False)

    phase = models.CharField(max_length=10, choices=Phase.choices, default=Phase.READY)
    # The question in hand, counted from 0.
    number = models.PositiveSmallIntegerField(default=0)
    # Deadlines are counted from this. A pause moves it on.
    asked_at = models.DateTimeField(default=timezone.now)
    paused_at = models.DateTimeField(null=True, blank=True)
    # Rises with every change that all pupils can see.
    version = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return self.source

    def get_absolute_url(self) -> str:
        return reverse("live_quiz:play", args=[self.key])

    @property
    def source(self) -> str:
        """Its name in evidence and attempts."""
        return f"live:{self.key}"

    @property
    def group(self) -> str:
        return f"live-quiz.{self.key}"

    @property
    def question(self) -> Question:
        return Question.from_json(self.questions[self.number])

    @property
    def revealed_count(self) -> int:
        """How many questions have had their answer shown. Only these give points."""
        return self.number + (self.phase in (Phase.REVEALED, Phase.OVER))

    def has_asked(self, number: int) -> bool:
        return self.phase != Phase.READY and number <= self.number

    @property
    def taking_part(self) -> models.QuerySet["Contestant"]:
        """Those whom the class's counts, teams and podium are made of."""
        return self.contestants.filter(is_absent=False, pupil__classroom=self.lesson.classroom_id)

    @property
    def class_answers(self) -> models.QuerySet["LiveAnswer"]:
        """What those who take part have answered to the question in hand."""
        return self.answers.filter(number=self.number, pupil__in=self.taking_part.values("pupil"))


class Contestant(models.Model):
    quiz = models.ForeignKey(LiveQuiz, models.CASCADE, related_name="contestants")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="live_quizzes")
    team = models.PositiveSmallIntegerField(null=True, blank=True)
    # Where a latecomer came in, or an absent pupil came back. Only answered questions before it were asked.
    first_number = models.PositiveSmallIntegerField(default=0)
    is_absent = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["quiz", "pupil"], name="contestant_joins_once")]

    def __str__(self) -> str:
        return f"Pupil {self.pupil_id} in live quiz {self.quiz_id}"


class LiveAnswer(models.Model):
    quiz = models.ForeignKey(LiveQuiz, models.CASCADE, related_name="answers")
    pupil = models.ForeignKey(User, models.CASCADE, related_name="live_answers")
    number = models.PositiveSmallIntegerField()
    # Whether the pupil had the question in words, which makes it another question.
    text_only = models.BooleanField(default=False)
    # An `Answer`, and its `Judgement`.
    given = models.JSONField(null=True, blank=True)
    marks = models.JSONField()
    explanation = models.TextField(blank=True)
    # The teacher has overruled the judgement of a typed answer.
    accepted = models.BooleanField(default=False)
    correct = models.BooleanField()
    # What it gives if it is right, which depends on speed where the teacher chose that.
    worth = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()

    NOT_EXPORTED = ("marks", "explanation")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["quiz", "number", "pupil"], name="answers_once")]

    def __str__(self) -> str:
        return f"Answer {self.pk}"

    @property
    def judgement(self) -> Judgement:
        """As it was judged, whatever the teacher has said since."""
        return Judgement(tuple(Mark(**mark) for mark in self.marks), self.explanation)


class ExtraTime(models.Model):
    """This pupil gets longer on the clock, in every live quiz."""

    pupil = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="extra_time")

    def __str__(self) -> str:
        return f"Extra time for pupil {self.pk}"
