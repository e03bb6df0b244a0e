"""Opening, closing and releasing. Every function takes a locked test, and may be repeated."""

from datetime import datetime

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.people import User
from teaching.exams import recording
from teaching.exams.models import Exam, Sitting
from teaching.lessons.stages import followers_group
from web.live import news
from web.refusal import Refusal


def open_now(exam: Exam) -> None:
    """Those who have handed in stay done, and so are not shut out of the rest of the site again."""
    _refuse_if_released(exam)
    if exam.is_open:
        return
    now = timezone.now()
    exam.opens_at, exam.is_stopped = now, False
    if exam.closes_at and exam.closes_at <= now:
        exam.closes_at = None
    _close_the_book(exam)


def set_times(exam: Exam, opens_at: datetime | None, closes_at: datetime | None) -> None:
    """Once it has opened, only its end moves."""
    _refuse_if_released(exam)
    opens_at = exam.opens_at if exam.has_opened else opens_at
    if closes_at and closes_at <= max(opens_at or timezone.now(), timezone.now()):
        raise Refusal(_("The test must close after it opens, and later than now."))
    exam.opens_at, exam.closes_at, exam.is_stopped = opens_at, closes_at, False
    _close_the_book(exam)


def close_now(exam: Exam) -> None:
    if not exam.has_opened:
        return
    if not exam.is_stopped:
        exam.closes_at, exam.is_stopped = timezone.now(), True
    for sitting in exam.sittings.filter(is_reopened=True):
        hand_in(exam, sitting)


def release(exam: Exam) -> None:
    if not exam.is_begun:
        raise Refusal(_("Nobody has taken the test yet."))
    if not exam.released_at:
        close_now(exam)
        exam.released_at = timezone.now()
        recording.bring_evidence_in_step(exam)


def reopen_for(exam: Exam, pupil: User) -> None:
    """More time, or a resit."""
    exam.sittings.update_or_create(pupil=pupil, defaults={"is_reopened": True, "handed_in_at": None})
    _close_the_book(exam)


def hand_in(exam: Exam, sitting: Sitting) -> None:
    """By the pupil, or by the teacher for one."""
    if sitting.pk and not sitting.handed_in_at:
        sitting.is_reopened, sitting.handed_in_at = False, sitting.started_at and timezone.now()
        sitting.save()
        recording.bring_evidence_in_step(exam)


def _close_the_book(exam: Exam) -> None:
    """For those who may be writing again. The middleware opens it for those who are not."""
    User.objects.filter(pk__in=exam.sittings.exclude(started_at=None).values("pupil")).update(
        is_in_a_test=True
    )
    news.announce(followers_group(exam.classroom_id))


def _refuse_if_released(exam: Exam) -> None:
    if exam.released_at:
        raise Refusal(
            _("The class has seen the answers. You can still open the test for one pupil at a time.")
        )
