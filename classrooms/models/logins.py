"""Invitations, and what slows down guessing."""

from django.contrib.sessions.models import Session
from django.db import models

from classrooms.models.people import Classroom, User, new_key


class Invitation(models.Model):
    """Lets one person become a teacher, and with a class, one of its teachers. It is deleted when used."""

    # The link is derived from this and the secret key.
    seed = models.CharField(max_length=40, default=new_key)
    is_for_first_teacher = models.BooleanField(default=False)
    invited_by = models.ForeignKey(User, models.CASCADE, null=True, blank=True, related_name="invitations")
    classroom = models.ForeignKey(
        Classroom, models.CASCADE, null=True, blank=True, related_name="invitations"
    )
    expires_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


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
    """Who a teacher is at the school's OpenID Connect provider."""

    teacher = models.ForeignKey(User, models.CASCADE, related_name="identities")
    issuer = models.CharField(max_length=255)
    subject = models.CharField(max_length=255)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["issuer", "subject"], name="one_teacher_per_identity")]

    def __str__(self) -> str:
        return f"Identity of teacher {self.teacher_id}"


class SessionOwner(models.Model):
    """Who is logged in with a session. The session itself says so only once it is decoded."""

    session = models.OneToOneField(Session, models.CASCADE, primary_key=True, related_name="owner")
    # No foreign key: what follows those, such as the export, must never get a session's key.
    user_id = models.BigIntegerField(null=True, blank=True, db_index=True)

    def __str__(self) -> str:
        return f"A session of user {self.user_id}"
