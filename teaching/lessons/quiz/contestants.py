"""Joining a live quiz, and being taken out of it."""

from collections import Counter

from classrooms.models.lessons import Absence
from classrooms.models.people import User
from learning import evidence
from quizzes.models.live import Contestant, LiveQuiz, Phase
from teaching.lessons.attendance import is_absent
from teaching.lessons.quiz import pacing
from web.live import news

_ACTIVITY = "live-quiz"


def join(quiz_id: int, pupil: User) -> None:
    """At any time before the end."""
    with pacing.locked(quiz_id) as quiz:
        if quiz.phase != Phase.OVER and not is_absent(quiz.lesson, pupil):
            enter(quiz, pupil)


def enter(quiz: LiveQuiz, pupil: User) -> None:
    """It takes a locked quiz. In teams, the smallest gets the newcomer."""
    if quiz.contestants.filter(pupil=pupil).exists():
        return
    sizes = Counter(quiz.taking_part.values_list("team", flat=True))
    evidence.begin_attempt([pupil], quiz.source, _ACTIVITY)
    news.announce(quiz.lesson.group)
    Contestant.objects.create(
        quiz=quiz,
        pupil=pupil,
        team=min(range(quiz.team_count), key=sizes.__getitem__, default=None),
        first_number=quiz.revealed_count,
    )


def withdraw(quiz_id: int, pupil: User, why: Absence) -> None:
    """The pupil keeps their team, answers and points, in case they come back."""
    with pacing.locked(quiz_id) as quiz:
        # The winner may log out while the podium is on the wall.
        if quiz.phase == Phase.OVER and why == Absence.LOGGED_OUT:
            return
        quiz.contestants.filter(pupil=pupil).update(is_absent=True)
        evidence.withdraw_attempt(pupil, quiz.source)
        pacing.publish(quiz)
        if quiz.taking_part.exists():
            pacing.close_if_done(quiz)


def readmit(quiz_id: int, pupil: User) -> None:
    with pacing.locked(quiz_id) as quiz:
        absent = quiz.contestants.filter(pupil=pupil, is_absent=True)
        if absent.update(is_absent=False, first_number=quiz.revealed_count):
            if quiz.phase != Phase.OVER:
                evidence.begin_attempt([pupil], quiz.source, _ACTIVITY)
            pacing.publish(quiz)
