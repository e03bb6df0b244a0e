"""Two classmates play the same deal against the same bot, each in their own time, and compare."""

from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import Http404
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.people import User
from games.engine.records import recorded_shuffle
from games.friends.settings import allowed_in, require
from games.models import Challenge, Player, Status, Table
from games.registry import REGISTRY, Registration
from games.tables.opening import SeatPlan, open_table
from web.refusal import Refusal

KEPT_FOR = timedelta(days=14)
MOST_WAITING = 5


@dataclass(frozen=True)
class Listed:
    """A challenge as one of its two pupils sees it."""

    id: int
    game: Registration
    other: str
    is_mine_to_play: bool
    is_begun: bool
    # Neither score is shown until both have played.
    own_score: int | None
    other_score: int | None


def can_be_sent(table: Table, sender: User) -> bool:
    """A pupil's finished game alone against one bot, in a deal that did not come from a classmate."""
    return (
        sender.is_pupil
        and table.status == Status.OVER
        and len(table.bot_levels) == 2
        and not table.one_device
        and not table.in_lesson
        and [(player.user_id, player.score is not None) for player in table.players.all()]
        == [(sender.pk, True)]
        and not Challenge.objects.filter(answer=table).exists()
        and allowed_in(sender.classroom_id).challenges
    )


def send(table: Table, sender: User, receiver: User) -> None:
    with transaction.atomic():
        # A second tap waits here, and then finds the first one's challenge.
        User.objects.select_for_update(no_key=True).get(pk=sender.pk)
        if Challenge.objects.filter(table=table, receiver=receiver).exists():
            return
        # A declined one counts too, so that saying no brings no new one at once.
        unanswered = _current().filter(sender=sender, answer=None)
        if unanswered.filter(receiver=receiver).exists():
            message = _("%(name)s has not played your last challenge. Choose someone else.")
            raise Refusal(message % {"name": receiver.short_name}, "already_challenged")
        if unanswered.filter(declined=False).count() >= MOST_WAITING:
            raise Refusal(_("You have many challenges out. Wait until someone has played."), "too_many")
        Challenge.objects.create(table=table, sender=sender, receiver=receiver)


@transaction.atomic
def accept(challenge_id: int, receiver: User) -> Table:
    """The receiver's table: the same one however often it is asked for."""
    challenge = _received(challenge_id, receiver)
    require(receiver.classroom_id, "challenges")
    if not challenge.answer:
        first = challenge.table
        assert first.record
        seats: list[SeatPlan] = list(first.bot_levels)
        seats[first.players.get().seat] = receiver
        shuffle = recorded_shuffle((tuple(first.record["shuffles"][0]),))
        challenge.answer = open_table(receiver, first.game, first.options, seats, starter=0, shuffle=shuffle)
        challenge.save(update_fields=["answer"])
    return challenge.answer


@transaction.atomic
def decline(challenge_id: int, receiver: User) -> None:
    challenge = _received(challenge_id, receiver)
    challenge.declined = challenge.answer is None
    challenge.save(update_fields=["declined"])


def challenges_of(user: User, table: Table | None = None) -> list[Listed]:
    """Newest first. With a `table`, only those that are played at it."""
    if not user.is_pupil or not allowed_in(user.classroom_id).challenges:
        return []
    # The sender is never told of a no: to them it goes on waiting, until it lapses.
    found = _current().filter(Q(sender=user) | Q(receiver=user, declined=False))
    found = found.exclude(receiver=user, answer__status=Status.CLOSED)
    if table:
        found = found.filter(Q(table=table) | Q(answer=table))
    challenges = list(
        found.select_related("table", "sender", "receiver").defer("table__record").order_by("-pk")
    )
    tables = [key for challenge in challenges for key in (challenge.table_id, challenge.answer_id) if key]
    scores = dict(Player.objects.filter(table__in=tables).values_list("table", "score"))
    return [_describe(challenge, user, scores) for challenge in challenges]


def forget_old() -> None:
    Challenge.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _current() -> QuerySet[Challenge]:
    """A challenge lapses with time, and when one of the two leaves the class."""
    recent = Challenge.objects.filter(created_at__gte=timezone.now() - KEPT_FOR)
    return recent.filter(sender__classroom=F("receiver__classroom"))


def _received(challenge_id: int, receiver: User) -> Challenge:
    challenge = _current().select_for_update(of=["self"]).filter(pk=challenge_id, receiver=receiver).first()
    if not challenge:
        raise Http404
    return challenge


def _describe(challenge: Challenge, user: User, scores: dict[int, int | None]) -> Listed:
    is_sender = challenge.sender_id == user.pk
    answered = scores.get(challenge.answer_id or 0)
    sent = None if answered is None else scores.get(challenge.table_id)
    return Listed(
        id=challenge.pk,
        game=REGISTRY[challenge.table.game],
        other=(challenge.receiver if is_sender else challenge.sender).short_name,
        is_mine_to_play=not is_sender and answered is None,
        is_begun=challenge.answer_id is not None,
        own_score=sent if is_sender else answered,
        other_score=answered if is_sender else sent,
    )
