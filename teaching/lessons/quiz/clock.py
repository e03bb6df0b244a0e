"""A question's deadlines. They are worked out from the database, so a restart changes nothing."""

from django.db.models import Q
from django.utils import timezone

from classrooms.models.people import User
from learning.support import EXTRA_TIME_FACTOR
from quizzes.models.live import LiveQuiz, Phase

# An answer that was tapped in time may still be on its way.
GRACE_SECONDS = 2
# What speed is measured against when there is no clock.
_USUAL_SECONDS = 30


def with_extra_time(quiz: LiveQuiz) -> set[int]:
    """A pupil who has no clocks is among them, since the class cannot wait for ever."""
    pupils = User.objects.filter(classroom=quiz.lesson.classroom_id)
    return set(
        pupils.filter(Q(extra_time__isnull=False) | Q(support__no_clocks=True)).values_list("pk", flat=True)
    )


def seconds_allowed(quiz: LiveQuiz, has_extra_time: bool = False) -> int:
    """Each pair is a question's worth of work."""
    seconds = (quiz.seconds or _USUAL_SECONDS) * len(quiz.question.countries)
    return seconds * EXTRA_TIME_FACTOR if has_extra_time else seconds


def seconds_used(quiz: LiveQuiz) -> float:
    return ((quiz.paused_at or timezone.now()) - quiz.asked_at).total_seconds()


def seconds_left(quiz: LiveQuiz, has_extra_time: bool = False) -> float | None:
    """Negative once the time is up; None unless a question is open and has a clock."""
    if quiz.phase != Phase.ASKING or not quiz.seconds:
        return None
    return seconds_allowed(quiz, has_extra_time) - seconds_used(quiz)


def extra_seconds_left(quiz: LiveQuiz) -> float | None:
    """The longer clock, while someone who has it has yet to answer. It is for the desk alone."""
    answered = quiz.answers.filter(number=quiz.number).values("pupil")
    still_at_it = quiz.taking_part.filter(pupil__in=with_extra_time(quiz)).exclude(pupil__in=answered)
    return seconds_left(quiz, has_extra_time=True) if quiz.seconds and still_at_it.exists() else None


def is_too_late(quiz: LiveQuiz, has_extra_time: bool) -> bool:
    left = seconds_left(quiz, has_extra_time)
    return left is not None and left <= -GRACE_SECONDS


def seconds_until_due(quiz: LiveQuiz) -> float | None:
    """When the clock may next close the question."""
    if quiz.paused_at:
        return None
    for has_extra_time in (False, True):
        left = seconds_left(quiz, has_extra_time)
        if left is not None and left > -GRACE_SECONDS:
            return left + GRACE_SECONDS
    return None
