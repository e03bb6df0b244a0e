"""Takes a pupil who is not in the room out of the lesson, and back in."""

from classrooms.models.lessons import Absence, Attendance, Lesson, Stage
from classrooms.models.people import User
from teaching.lessons import plan, stages, tables
from teaching.lessons.attendance import note_presence
from teaching.lessons.quiz import contestants
from web.live import news


def set_absent(lesson: Lesson, pupil: User, absent: bool) -> None:
    """On the word of the pupil or a teacher. It takes a locked lesson."""
    attendance, _is_new = lesson.attendances.get_or_create(pupil=pupil, defaults={"seen_at": None})
    if absent:
        _take_out(lesson, attendance, Absence.SAID)
    elif attendance.absence:
        _bring_back(lesson, attendance)


def note_logout(pupil: User) -> None:
    if running := Lesson.objects.running().filter(classroom=pupil.classroom_id).first():
        with stages.changing(running.pk) as lesson:
            if attendance := lesson.attending.filter(pupil=pupil).first():
                _take_out(lesson, attendance, Absence.LOGGED_OUT)


def note_heartbeat(lesson: Lesson, pupil: User) -> Attendance:
    """A pupil who logged out, and is heard from on another tablet, is in the room after all."""
    attendance = note_presence(lesson, pupil)
    if attendance.absence == Absence.LOGGED_OUT:
        with stages.changing(lesson.pk) as locked:
            attendance.refresh_from_db()
            if attendance.absence == Absence.LOGGED_OUT:
                _bring_back(locked, attendance)
    return attendance


def _take_out(lesson: Lesson, attendance: Attendance, why: Absence) -> None:
    attendance.absence, attendance.place = why, None
    attendance.left_seat = tables.unseat(lesson, attendance.pupil) or attendance.left_seat
    attendance.save()
    if quiz := stages.current_quiz(lesson):
        contestants.withdraw(quiz.pk, attendance.pupil, why)
    news.recheck_access(attendance.pupil_id)


def _bring_back(lesson: Lesson, attendance: Attendance) -> None:
    pupil, left_seat = attendance.pupil, attendance.left_seat
    attendance.absence, attendance.left_seat = "", None
    attendance.save()
    if lesson.stage == Stage.SEATING:
        plan.add_to_plan(lesson, pupil.pk)
    elif quiz := stages.current_quiz(lesson):
        contestants.readmit(quiz.pk, pupil)
    elif attendance.seen_at and not attendance.sits_out:
        tables.seat_again(lesson, pupil, left_seat)
    news.recheck_access(pupil.pk)
