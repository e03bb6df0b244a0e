"""The text-only choice, which follows a person into every round, homework included."""

from django.db import transaction

from classrooms.models.people import User
from quizzes.models.practice import QuizPreference
from quizzes.models.rounds import Round
from quizzes.questions.run import Run


def wants_text_only(user: User) -> bool:
    return QuizPreference.objects.filter(user=user, text_only=True).exists()


@transaction.atomic
def choose_text_only(user: User, text_only: bool) -> None:
    """Remember it, and reword what is left of the unfinished rounds."""
    QuizPreference.objects.update_or_create(user=user, defaults={"text_only": text_only})
    for round_ in Round.objects.select_for_update().filter(user=user, finished_at=None):
        round_.run = Run.from_json(round_.run).reworded(text_only).to_json()
        round_.save(update_fields=["run"])
