"""The seating plan, before the cards are dealt. Every function takes a locked lesson."""

from dataclasses import asdict, dataclass
from datetime import timedelta
from random import Random

from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.lessons import Attendance, Lesson
from games.engine import Options, expected_minutes
from learning.progress import mastery_by_pupil
from teaching.lessons import seating
from web.refusal import Refusal

# A tablet goes to sleep while the teacher talks, and its owner is still in the room.
_STILL_IN_THE_ROOM = timedelta(minutes=10)


@dataclass(frozen=True)
class TablePlan:
    game: str
    options: Options
    way: str
    seats: int

    @property
    def layout(self) -> seating.Layout:
        return seating.layout_for(self.way, self.seats)

    @property
    def minutes(self) -> int:
        return expected_minutes(self.game, self.seats, self.options)


def plan_of(lesson: Lesson) -> TablePlan:
    return TablePlan(**lesson.plan)


def seat_the_class(lesson: Lesson, plan: TablePlan) -> None:
    here = list(lesson.attending.filter(seen_at__gt=timezone.now() - _STILL_IN_THE_ROOM))
    if not here:
        raise Refusal(_("No pupils are here yet. Ask them to log in first."), "nobody_here")
    mastery = mastery_by_pupil(lesson.classroom)
    playing = {one.pupil_id: mastery[one.pupil_id] for one in here if not one.sits_out}
    places = seating.arrange(playing, plan.way, plan.seats, Random())
    lesson.plan = asdict(plan)
    lesson.attendances.update(place=None)
    for attendance in here:
        attendance.place = places.get(attendance.pupil_id)
    Attendance.objects.bulk_update(here, ["place"])


def move(lesson: Lesson, pupil_id: int, place: int | None) -> None:
    """Put a pupil in a place, swapping with whoever has it; with None, let them sit this game out."""
    mover = lesson.attending.filter(pupil=pupil_id).first()
    layout = plan_of(lesson).layout
    # There is always one empty table to move to, up to a table for each pupil.
    tables = min(layout.table_count(_taken(lesson)), lesson.attending.count()) + 1
    if not mover or (place is not None and not 0 <= place < tables * layout.places_per_table):
        raise Refusal(_("That pupil or seat is not in the plan. Try again."), "no_such_place")
    if place is not None:
        other = lesson.attendances.filter(place=place).exclude(pk=mover.pk)
        other.update(place=mover.place, sits_out=mover.place is None)
    lesson.attendances.filter(pk=mover.pk).update(place=place, sits_out=place is None)


def add_to_plan(lesson: Lesson, pupil_id: int) -> None:
    unplaced = lesson.attending.filter(pupil=pupil_id, place=None, sits_out=False)
    unplaced.update(place=seating.first_free(_taken(lesson)))


def _taken(lesson: Lesson) -> set[int]:
    return {place for place in lesson.attending.values_list("place", flat=True) if place is not None}
