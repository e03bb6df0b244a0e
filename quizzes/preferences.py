"""What follows a person from round to round: the text-only choice, and how hard daily practice is."""

from django.db import transaction

from classrooms.models.people import User
from quizzes.challenge import FIRST_LEVEL, next_level
from quizzes.models.practice import QuizPreference
from quizzes.models.rounds import Round
from quizzes.questions.run import Run


def wants_text_only(user: User) -> bool:
    return QuizPreference.objects.filter(user=user, text_only=True).exists()


@transaction.atomic
def choose_text_only(user: User, text_only: bool) -> None:
    """Remember it, and reword what is left of the unfinished rounds."""
    QuizPreference.objects.update_or_create(user=user, defaults={"text_only": text_only})
    for round_ in (
        Round.objects.select_for_update().filter(user=user, finished_at=None).exclude(kind=Round.Kind.FILL)
    ):
        round_.run = Run.from_json(round_.run).reworded(text_only).to_json()
        round_.save(update_fields=["run"])


def challenge_of(user: User) -> int:
    level = QuizPreference.objects.filter(user=user).values_list("challenge", flat=True).first()
    return FIRST_LEVEL if level is None else level


def adjust_challenge(user: User, share_right: float) -> None:
    QuizPreference.objects.update_or_create(
        user=user, defaults={"challenge": next_level(challenge_of(user), share_right)}
    )
