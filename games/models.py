"""Tables, and the people at them. A seat that nobody sits in is a bot's."""

from django.db import models
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.lessons import Lesson
from classrooms.models.people import MAX_NAME_LENGTH, Classroom, User, new_key

DEFAULT_COVER_SECONDS = 60
TEAM_SIZE = 2


def evidence_source(key: str) -> str:
    """What a table's game is called in evidence and attempts."""
    return f"table:{key}"


class Status(models.TextChoices):
    OPEN = "open"
    PLAYING = "playing"
    OVER = "over"
    # Given up or abandoned before its end.
    CLOSED = "closed"


UNFINISHED = (Status.OPEN, Status.PLAYING)


class Cover(models.TextChoices):
    """Why a bot plays for someone."""

    # Their page is gone. They get the seat back as soon as it returns.
    AWAY = "away"
    # Their page is open, or the teacher decided. They take the seat back with a tap.
    IDLE = "idle"
    # They have said that they will not come back.
    LEFT = "left"


class Outcome(models.TextChoices):
    WON = "won"
    TIED = "tied"
    LOST = "lost"


class Table(models.Model):
    key = models.CharField(max_length=20, unique=True, default=new_key)
    secret = models.CharField(max_length=20, default=new_key)
    game = models.CharField(max_length=20)
    options = models.JSONField()
    # One per seat: the bot that plays there while the seat is empty or covered.
    bot_levels = models.JSONField()
    teams = models.BooleanField(default=False)
    guided = models.BooleanField(default=False)
    # The opponent, in a game that counts on the ladder.
    opponent = models.CharField(max_length=20, blank=True)
    # The host's device goes from hand to hand, and no seat is a bot's.
    one_device = models.BooleanField(default=False)
    # A parent's game: whoever is logged in there, its moves say nothing of what a pupil knows.
    is_at_home = models.BooleanField(default=False)
    cover_after = models.PositiveIntegerField(null=True, blank=True, default=DEFAULT_COVER_SECONDS)

    host = models.ForeignKey(User, models.SET_NULL, null=True, blank=True, related_name="hosted_tables")
    # Only this class may join. Without one, anyone with the link may.
    classroom = models.ForeignKey(Classroom, models.SET_NULL, null=True, blank=True, related_name="tables")
    assignment = models.ForeignKey(Assignment, models.SET_NULL, null=True, blank=True, related_name="+")
    lesson = models.ForeignKey(Lesson, models.SET_NULL, null=True, blank=True, related_name="tables")
    # Outlives the lesson, so that the result goes on hiding who came last.
    in_lesson = models.BooleanField(default=False)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    status = models.CharField(max_length=10, choices=Status.choices, default=Status.OPEN)
    paused = models.BooleanField(default=False)
    # Rises with every change that a player can see.
    version = models.PositiveIntegerField(default=0)
    # The game so far, in the format of docs/developers/records.md.
    record = models.JSONField(null=True, blank=True)
    # [version, events so far] for the latest moves, to tell a page what it has missed.
    event_counts = models.JSONField(default=list)
    # The advice given for the move to come, which then counts as helped.
    hint = models.JSONField(null=True, blank=True)
    # Who made the moves where the seat alone does not say: see `games.tables.state.Mover`.
    movers = models.JSONField(default=list)
    # The latest reactions, nudges and lifted cards: see `games.tables.state.Signal`.
    signals = models.JSONField(default=list)
    waiting_since = models.DateTimeField(default=timezone.now)

    NOT_EXPORTED = ("key", "secret", "record", "event_counts", "hint", "movers", "signals")

    class Meta:
        indexes = [models.Index(fields=["status", "classroom"], name="tables_by_status")]

    def __str__(self) -> str:
        return f"{self.game} table {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("games:table", args=[self.key])

    @property
    def source(self) -> str:
        return evidence_source(self.key)

    @property
    def people_per_seat(self) -> int:
        return TEAM_SIZE if self.teams else 1


class Player(models.Model):
    table = models.ForeignKey(Table, models.CASCADE, related_name="players")
    user = models.ForeignKey(User, models.CASCADE, related_name="players")
    seat = models.PositiveSmallIntegerField()
    # Stands in for a pupil's name among people from outside the class.
    alias = models.CharField(max_length=MAX_NAME_LENGTH, blank=True)
    cover = models.CharField(max_length=10, choices=Cover.choices, blank=True)
    seen_at = models.DateTimeField(default=timezone.now)
    # Both are set when the game is over.
    score = models.SmallIntegerField(null=True, blank=True)
    outcome = models.CharField(max_length=10, choices=Outcome.choices, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "user"], name="one_seat_each")]

    def __str__(self) -> str:
        return f"Seat {self.seat} at table {self.table_id}"

    @property
    def source(self) -> str:
        return self.table.source

    def before_handover(self, guest: User) -> None:
        """The pupil who takes over a guest's seat stays unknown to the strangers at the table."""
        Player.objects.filter(pk=self.pk).update(alias=guest.name)


class Challenge(models.Model):
    """A pupil asks a classmate to play the deal of a finished game, against the same bot."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="challenges")
    sender = models.ForeignKey(User, models.CASCADE, related_name="challenges_sent")
    receiver = models.ForeignKey(User, models.CASCADE, related_name="challenges_received")
    answer = models.OneToOneField(Table, models.CASCADE, null=True, blank=True, related_name="answers")
    created_at = models.DateTimeField(default=timezone.now)
    # The row stays, so that the same game cannot be sent again.
    declined = models.BooleanField(default=False)

    # The sender is never told of a no.
    NOT_EXPORTED = ("declined",)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "receiver"], name="one_challenge_a_deal")]

    def __str__(self) -> str:
        return f"challenge {self.pk}"


class FriendSettings(models.Model):
    """What a class's pupils may do together. Read it with `games.friends.settings.allowed_in`."""

    classroom = models.OneToOneField(Classroom, models.CASCADE, primary_key=True, related_name="+")
    challenges = models.BooleanField(default=True)
    one_device = models.BooleanField(default=True)
    reactions = models.BooleanField(default=True)

    def __str__(self) -> str:
        return f"friend settings of class {self.pk}"
