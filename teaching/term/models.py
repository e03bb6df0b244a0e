from django.db import models

from classrooms.models.assignments import Assignment
from classrooms.models.people import Classroom
from teaching.exams.models import Exam
from teaching.lessons.models import PreparedLesson


class PlannedUnit(models.Model):
    """What a unit was made into. Each part is then an ordinary lesson, homework or test."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="planned_units")
    # One of `teaching.term.units.UNITS`.
    key = models.CharField(max_length=30)
    lessons = models.ManyToManyField(PreparedLesson, related_name="units")
    homework = models.ManyToManyField(Assignment, related_name="units")
    exams = models.ManyToManyField(Exam, related_name="units")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "key"], name="planned_once")]

    def __str__(self) -> str:
        return self.key


class Holiday(models.Model):
    """A week that units skip."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="holidays")
    monday = models.DateField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["classroom", "monday"], name="one_holiday_a_week")]

    def __str__(self) -> str:
        return str(self.monday)
