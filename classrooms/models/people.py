"""Teachers, pupils and guests, and the classes they belong to."""

import secrets
from datetime import date, datetime, timedelta
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from classrooms.rosters.names import shortened

MAX_NAME_LENGTH = 80
# No vowels, so no words; no letters or digits that children mistake for each other.
CODE_CHARACTERS = "CDFHJKMNPRTVWX34679"
_VISIT_PRECISION = timedelta(hours=1)
ARCHIVE_DAYS = 180


def new_class_code() -> str:
    return "".join(secrets.choice(CODE_CHARACTERS) for _ in range(6))


def new_key() -> str:
    """An address part that cannot be guessed."""
    return secrets.token_hex(10)


def default_time_zone() -> str:
    return str(settings.TIME_ZONE)


class Paper(models.TextChoices):
    A4 = "a4", "A4"
    LETTER = "letter", "Letter"


class ClassroomQuerySet(models.QuerySet["Classroom"]):
    def taught_by(self, teacher: "User") -> "ClassroomQuerySet":
        """The one rule for who may see a class and act for it. `teachers` is only the list of its staff."""
        if teacher.is_substitute:
            now = timezone.now()
            return self.filter(
                substitutes__user=teacher,
                substitutes__starts_at__lte=now,
                substitutes__ends_at__gt=now,
                archived_at=None,
            )
        return self.filter(teachers=teacher)


class Classroom(models.Model):
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    code = models.CharField(max_length=12, unique=True, default=new_class_code)
    teachers: "models.ManyToManyField[User, Any]" = models.ManyToManyField(
        "User", related_name="taught_classrooms"
    )
    school = models.ForeignKey("School", models.SET_NULL, null=True, blank=True, related_name="classrooms")
    time_zone = models.CharField(max_length=64, default=default_time_zone)
    paper = models.CharField(max_length=10, choices=Paper.choices, default=Paper.A4)
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    archived_at = models.DateTimeField(null=True, blank=True)
    # How long it stays archived. It follows the school's rule, but never so that a warning is cut short.
    kept_days = models.PositiveSmallIntegerField(default=ARCHIVE_DAYS)
    warned_at = models.DateTimeField(null=True, blank=True)
    reopened_at = models.DateTimeField(null=True, blank=True)
    moved_up_at = models.DateTimeField(null=True, blank=True)
    # A teacher has its report open.
    watched_until = models.DateTimeField(null=True, blank=True)

    objects = ClassroomQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    @property
    def erasure_due_at(self) -> datetime | None:
        """When an archived class will be erased."""
        return self.archived_at + timedelta(days=self.kept_days) if self.archived_at else None

    @property
    def owner(self) -> "User | None":
        """The teacher who has had the class longest."""
        places = Classroom.teachers.through.objects.filter(classroom=self).order_by("pk")
        return User.objects.filter(pk=models.Subquery(places.values("user")[:1])).first()


class Role(models.TextChoices):
    TEACHER = "teacher"
    PUPIL = "pupil"
    GUEST = "guest"
    SUBSTITUTE = "substitute"


class UserManager(BaseUserManager["User"]):
    """Lets Django's login find a user by username."""


class User(AbstractBaseUser):
    role = models.CharField(max_length=10, choices=Role.choices)
    # A teacher's e-mail address. Those without one get a random name that they never see.
    username = models.CharField(max_length=254, unique=True, default=new_key)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # As many as it takes to tell a pupil from classmates with the same first name.
    surname_letters = models.PositiveSmallIntegerField(default=1)
    classroom = models.ForeignKey(Classroom, models.CASCADE, null=True, blank=True, related_name="pupils")
    # A pupil's secret and QR code are derived from this and the secret key. A reset replaces it.
    login_seed = models.CharField(max_length=40, default=new_key)
    # The parents' code is derived from this. Empty when the code is withdrawn.
    parent_seed = models.CharField(max_length=40, default=new_key, blank=True)
    # A pupil who is taken out has no class, and can be brought back to this one until `kept_until`.
    left_from = models.ForeignKey(
        Classroom, models.CASCADE, null=True, blank=True, related_name="former_pupils"
    )
    kept_until = models.DateTimeField(null=True, blank=True)
    # A teacher's. A pupil's school is the class's.
    school = models.ForeignKey("School", models.SET_NULL, null=True, blank=True, related_name="teachers")
    # False while a teacher is suspended.
    is_active = models.BooleanField(default=True)
    is_demo = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    # When a pupil last came over from another class, or was taken out.
    moved_at = models.DateTimeField(null=True, blank=True)
    last_seen_at = models.DateTimeField(null=True, blank=True)
    # Has begun a test that may still be open. It spares every other request the look at `teaching.exams`.
    is_in_a_test = models.BooleanField(default=False)

    objects = UserManager()

    USERNAME_FIELD = "username"
    EMAIL_FIELD = "username"

    def __str__(self) -> str:
        return self.name

    @property
    def is_teacher(self) -> bool:
        return self.role == Role.TEACHER

    @property
    def is_pupil(self) -> bool:
        return self.role == Role.PUPIL

    @property
    def is_guest(self) -> bool:
        return self.role == Role.GUEST

    @property
    def is_substitute(self) -> bool:
        return self.role == Role.SUBSTITUTE

    @property
    def leads_lessons(self) -> bool:
        return self.is_teacher or self.is_substitute

    @cached_property
    def is_admin(self) -> bool:
        return self.is_teacher and self.administered_schools.exists()

    @property
    def teaches_anywhere(self) -> bool:
        return bool(self.school_id) or Classroom.objects.taught_by(self).exists()

    @property
    def email(self) -> str:
        return self.username if "@" in self.username else ""

    @property
    def last_classroom(self) -> Classroom | None:
        """A pupil's class, also after being taken out of it."""
        return self.classroom or self.left_from

    @property
    def short_name(self) -> str:
        """What other players see, as a table needs no more."""
        return shortened(self.name, self.surname_letters) if self.is_pupil else self.name

    @property
    def zone(self) -> ZoneInfo:
        """A pupil's days are the class's. Everyone else's are the site's."""
        return self.classroom.zone if self.classroom else ZoneInfo(default_time_zone())

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)

    def teaches(self, classroom_id: int | None) -> bool:
        return self.leads_lessons and Classroom.objects.taught_by(self).filter(pk=classroom_id or 0).exists()

    def note_visit(self) -> bool:
        """Update `last_seen_at` at most once an hour, and say whether this call did."""
        now = timezone.now()
        if self.last_seen_at and now - self.last_seen_at < _VISIT_PRECISION:
            return False
        self.last_seen_at = now
        User.objects.filter(pk=self.pk).update(last_seen_at=now)
        return True


class Group(models.Model):
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="groups")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    pupils = models.ManyToManyField(User, related_name="pupil_groups", blank=True)

    def __str__(self) -> str:
        return self.name

    @property
    def members(self) -> list[User]:
        """A pupil who has moved to another class keeps the place in `pupils`, in case of a return."""
        return [pupil for pupil in self.pupils.all() if pupil.classroom_id == self.classroom_id]
