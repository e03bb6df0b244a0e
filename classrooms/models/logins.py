"""The ways in: invitations, substitutes' links and sign-on. And what slows down guessing."""

from datetime import date

from django.contrib.sessions.models import Session
from django.db import models
from django.utils import timezone

from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User, new_key
from classrooms.models.schools import School


class Invitation(models.Model):
    """Lets one person become a teacher, and with a class, one of its teachers. It is deleted when used."""

    # The link is derived from this and the secret key.
    seed = models.CharField(max_length=40, default=new_key)
    is_for_first_teacher = models.BooleanField(default=False)
    invited_by = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="invitations")
    classroom = models.ForeignKey(
        Classroom, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    school = models.ForeignKey(School, models.CASCADE, null=True, blank=True, related_name="invitations")
    makes_admin = models.BooleanField(default=False)
    # Whom an administrator means it for, so that she can tell thirty links apart.
    meant_for = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    expires_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"

    @property
    def to_school(self) -> School | None:
        """A class may have joined a school after its invitation was made."""
        return self.classroom.school if self.classroom else self.school


class Substitute(models.Model):
    """One day in one class. The link is derived from the user's `login_seed`."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="substitute")
    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="substitutes")
    starts_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Substitute {self.pk}"

    @property
    def day(self) -> date:
        return timezone.localdate(self.starts_at + (self.ends_at - self.starts_at) / 2, self.classroom.zone)


class Guesses(models.Model):
    count = models.PositiveIntegerField(default=0)
    last_at = models.DateTimeField()
    wait_until = models.DateTimeField()

    class Meta:
        abstract = True


class WrongGuesses(Guesses):
    """The failed logins to one account since its last good one."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="wrong_guesses")

    def __str__(self) -> str:
        return f"Wrong guesses at user {self.pk}"


class SharedNameGuesses(Guesses):
    """The same, for tries with a name that may also mean a classmate."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="shared_name_guesses")

    lets_whole_name_in = True

    def __str__(self) -> str:
        return f"Wrong guesses at a name of user {self.pk}"


class ProviderIdentity(models.Model):
    """Who a teacher or a pupil is at an OpenID Connect provider."""

    teacher = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="identities")
    pupil = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="pupil_identities")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["issuer", "subject"], name="one_teacher_per_identity"),
            models.CheckConstraint(
                condition=models.Q(teacher=None) ^ models.Q(pupil=None), name="either_teacher_or_pupil"
            ),
        ]

    def __str__(self) -> str:
        return f"Identity of user {self.teacher_id or self.pupil_id}"


class ProviderGroup(models.Model):
    """The Feide group whose pupils join a class."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, related_name="provider_group")
    issuer = models.CharField(max_length=255)
    key = models.CharField(max_length=500)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    ends_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "key"], name="one_class_per_group")]

    def __str__(self) -> str:
        return self.name

    @property
    def has_ended(self) -> bool:
        return self.ends_at is not None and self.ends_at <= timezone.now()


class JoinRequest(models.Model):
    """Someone whom a provider knows, and who waits to be let into a class."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="join_requests")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    # The provider says that this is a pupil of the class, so the only question is which one.
    is_in_group = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_request_per_identity")]

    def __str__(self) -> str:
        return f"Request {self.pk}"


class TurnedAway(models.Model):
    """A login that a teacher has refused or unlinked. From then on, only she or a card lets it in."""

    classroom = models.ForeignKey(Classroom, models.CASCADE, related_name="turned_away")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)

    class Meta:
        indexes = [models.Index(fields=["issuer", "subject"], name="turned_away_identity")]

    def __str__(self) -> str:
        return f"Turned away {self.pk}"


class SessionOwner(models.Model):
    """Who is logged in with a session. The session itself says so only once it is decoded."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, related_name="owner")
    # No foreign key: what follows those, such as the export, must never get a session's key.
    user_id = models.BigIntegerField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"A session of user {self.user_id}"
