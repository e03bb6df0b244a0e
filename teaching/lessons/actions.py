"""What a teacher can do in a lesson. Each action may arrive twice, or late."""

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import User
from quizzes.models.live import LiveQuiz
from teaching.lessons import absence, plan, stages, steps, tables
from teaching.lessons.quiz import accepting, late, pacing
from web.live import news
from web.live.feed import Json
from web.live.protocol import malformed
from web.refusal import Refusal

COVER_WAITS = (15, 30, 60, None)


def act(lesson_id: int, teacher: User, action: Json) -> None:
    """An action names the lesson's step that it was meant for, and is stale once the lesson has moved on."""
    with stages.changing(lesson_id) as lesson:
        if lesson.ended_at or action.get("step") != lesson.step:
            raise Refusal(_("The lesson has moved on."), "stale")
        lesson.acted_at = timezone.now()
        match action:
            case {"do": "pause", "paused": bool(paused)}:
                stages.set_paused(lesson, paused)
            case {"do": str(kind), "form": dict(fields)} if kind in steps.KINDS:
                steps.begin(lesson, teacher, {"kind": kind, "form": fields})
            case {"do": "next_step" | "skip_step" as do, "left": int(left)}:
                if lesson.steps and left == len(lesson.steps):
                    step = lesson.steps.pop(0)
                    if do == "next_step":
                        steps.begin(lesson, teacher, step)
            case {"do": "slide", "at": int(at)} if lesson.stage == Stage.SLIDES:
                lesson.activity["at"] = min(max(at, 0), len(lesson.activity["slides"]) - 1)
            case {"do": "absent", "pupil": int(pupil_id), "absent": bool(absent)}:
                absence.set_absent(lesson, _pupil(lesson, pupil_id), absent)
            case {"do": "gather"}:
                stages.enter(lesson, Stage.GATHERING)
            case {"do": "end"}:
                stages.end(lesson)
            case _ if lesson.stage == Stage.SEATING:
                _while_seating(lesson, action)
            case _ if lesson.stage == Stage.TABLES:
                _at_the_tables(lesson, action)
            case _ if quiz := stages.current_quiz(lesson):
                _in_the_quiz(lesson, quiz, action)
            case _:
                raise malformed()


def _while_seating(lesson: Lesson, action: Json) -> None:
    match action:
        case {"do": "move", "pupil": int(pupil_id), "place": int() | None as place}:
            plan.move(lesson, _pupil(lesson, pupil_id).pk, place)
        case {"do": "shuffle"}:
            plan.seat_the_class(lesson, plan.plan_of(lesson))
            stages.enter(lesson, Stage.SEATING)
        case {"do": "deal"}:
            stages.enter(lesson, Stage.TABLES)
            tables.deal(lesson)
        case _:
            raise malformed()


def _at_the_tables(lesson: Lesson, action: Json) -> None:
    match action:
        case {"do": "finish"}:
            stages.set_paused(lesson, False)
            tables.finish_now(lesson)
        case {"do": "cover", "table": str(key), "seat": int(seat), "covered": bool(covered)}:
            tables.set_covered(lesson, key, seat, covered)
        case {"do": "cover_wait", "seconds": int() | None as seconds} if seconds in COVER_WAITS:
            tables.set_cover_wait(lesson, seconds)
        case {"do": "let_in", "pupil": int(pupil_id)}:
            pupil = _pupil(lesson, pupil_id)
            lesson.attendances.filter(pupil=pupil).update(sits_out=False)
            tables.seat_latecomer(lesson, pupil)
            news.recheck_access(pupil.pk)
        case _:
            raise malformed()


def _in_the_quiz(lesson: Lesson, quiz: LiveQuiz, action: Json) -> None:
    match action:
        case {"do": "advance", "number": int(number), "phase": str(phase)}:
            pacing.advance(quiz.pk, number, phase)
        case {"do": "finish"}:
            stages.set_paused(lesson, False)
            pacing.finish(quiz.pk)
        case {"do": "accept", "answer": int(answer), "accepted": bool(accepted)}:
            accepting.set_accepted(quiz.pk, answer, accepted)
        case {"do": "count_late", "answers": list(ids)} if all(type(one) is int for one in ids):
            late.count(quiz.pk, ids)
        case {"do": "extra_time", "pupil": int(pupil_id), "wanted": bool(wanted)}:
            pacing.set_extra_time(quiz.pk, _pupil(lesson, pupil_id), wanted)
        case _:
            raise malformed()


def _pupil(lesson: Lesson, pupil_id: int) -> User:
    if pupil := lesson.classroom.pupils.filter(pk=pupil_id).first():
        return pupil
    raise Refusal(_("That pupil is no longer in the class."), "no_such_pupil")
