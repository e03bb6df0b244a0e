"""The lesson's card tables, once the cards are dealt. Functions that change them take a locked lesson."""

from collections.abc import Sequence
from contextlib import suppress

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import User
from games.models import Cover, Status, Table
from games.tables import control, cover, opening, seating, state
from games.tables.state import TableState
from teaching.lessons.attendance import is_absent
from teaching.lessons.plan import plan_of
from web.refusal import Refusal

_BOT_LEVEL = "medium"
# Once the teacher has called the last round, no table may wait for ever.
_COVER_WHEN_FINISHING = 20


def current(lesson: Lesson) -> list[TableState]:
    """In the order of their numbers. A lesson may have had other tables earlier."""
    if lesson.stage != Stage.TABLES:
        return []
    return state.load_all(lesson=lesson, created_at__gte=lesson.stage_began_at)


def table_of(lesson: Lesson, pupil: User) -> QuerySet[Table]:
    return Table.objects.filter(lesson=lesson, created_at__gte=lesson.stage_began_at, players__user=pupil)


def deal(lesson: Lesson) -> None:
    layout = plan_of(lesson).layout
    placed = lesson.attending.select_related("pupil")
    pupils = {one.place: one.pupil for one in placed if one.place is not None}
    if not pupils:
        raise Refusal(_("Give at least one pupil a seat first."), "nobody_seated")
    for table in range(layout.table_count(pupils)):
        seats = [[pupils[place] for place in places if place in pupils] for places in layout.places_at(table)]
        if any(seats):
            _open(lesson, seats)


def seat_latecomer(lesson: Lesson, pupil: User) -> None:
    """In a bot's seat where the game has come least far or, failing that, at a new table with bots."""
    playing = _playing(lesson)
    if lesson.finishing or not playing or table_of(lesson, pupil).exists() or is_absent(lesson, pupil):
        return
    with_a_bot = [table for table in playing if not all(seat.sitters for seat in table.seats)]
    if with_a_bot:
        seating.seat_latecomer(min(with_a_bot, key=progress_of).key, pupil)
    else:
        table = _open(lesson, [[pupil]] + [[]] * (plan_of(lesson).seats - 1))
        if lesson.paused:
            control.set_paused(table.key, True)


def unseat(lesson: Lesson, pupil: User) -> list[int] | None:
    """Returns the table's id and the seat. A table that is left empty waits for someone to come back."""
    for table in _playing(lesson):
        if (seat := table.seat_of(pupil.pk)) is not None:
            if sum(len(each.sitters) for each in table.seats) == 1:
                control.set_paused(table.key, True)
            seating.unseat(table.key, pupil)
            return [table.id, seat]
    return None


def seat_again(lesson: Lesson, pupil: User, left_seat: Sequence[int] | None) -> None:
    """With the same cards if that game goes on and the seat is free, or else as a latecomer."""
    table_id, seat = left_seat or (None, None)
    for table in current(lesson):
        if table.id == table_id:
            with suppress(Refusal):
                seating.seat_latecomer(table.key, pupil, seat)
                set_paused(lesson, lesson.paused)
                set_cover_wait(lesson, lesson.cover_after)
                if lesson.finishing and is_deserted(table):
                    control.finish_now(table.key)
    with suppress(Refusal):
        seat_latecomer(lesson, pupil)


def is_deserted(table: TableState) -> bool:
    return not any(seat.sitters for seat in table.seats)


def progress_of(table: TableState) -> float:
    return table.played.progress() if table.played else 0


def set_paused(lesson: Lesson, paused: bool) -> None:
    for table in _playing(lesson):
        if table.paused != paused:
            control.set_paused(table.key, paused)


def set_cover_wait(lesson: Lesson, seconds: int | None) -> None:
    lesson.cover_after = seconds
    if lesson.finishing:
        seconds = min(seconds or _COVER_WHEN_FINISHING, _COVER_WHEN_FINISHING)
    for table in _playing(lesson):
        if table.cover_after != seconds:
            control.set_cover_wait(table.key, seconds)


def set_covered(lesson: Lesson, key: str, seat: int, covered: bool) -> None:
    """Someone who is away gets the seat back by returning; someone who is here, with a tap."""
    for table in _playing(lesson):
        if table.key == key and seat in range(len(table.seats)):
            place = table.seats[seat]
            why = Cover.IDLE if place.is_present else Cover.AWAY
            cover.set_cover(key, [sitter.user_id for sitter in place.sitters], why if covered else "")


def finish_now(lesson: Lesson) -> None:
    lesson.finishing = True
    set_cover_wait(lesson, lesson.cover_after)
    for table in _playing(lesson):
        control.finish_now(table.key)


def keep_going(lesson: Lesson) -> None:
    """For the teacher's heartbeat, so that a table ends even when all its players have gone."""
    for table in _playing(lesson):
        cover.keep_going(table)


def close(lesson: Lesson) -> None:
    for table in current(lesson):
        if table.status == Status.PLAYING:
            seating.close(table.key)


def _playing(lesson: Lesson) -> list[TableState]:
    return [table for table in current(lesson) if table.status == Status.PLAYING and not is_deserted(table)]


def _open(lesson: Lesson, seats: Sequence[Sequence[User]]) -> Table:
    plan = plan_of(lesson)
    return opening.open_table(
        next(seat[0] for seat in seats if seat),
        plan.game,
        plan.options,
        [seat or _BOT_LEVEL for seat in seats],
        level=_BOT_LEVEL,
        lesson=lesson,
        classroom=lesson.classroom,
        cover_after=lesson.cover_after,
        teams=plan.layout.pupils_per_seat > 1,
    )
