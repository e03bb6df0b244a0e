"""When a fact should next be practised. The fsrs library does the arithmetic, in whole days."""

from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler, State

# A round repeats its own misses, so there are no steps within a day. The longest gap is shorter than the
# time it takes a well-practised fact to fade on the map.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=120, enable_fuzzing=False)
# What was never missed rests at least this long, and up to a week more: one quiz is not one day's chores.
_SHORTEST_REST = 2
SPREAD_DAYS = 7


class Review(NamedTuple):
    day: date
    form: str
    correct: bool
    helped: bool


@dataclass(frozen=True, slots=True)
class Memory:
    due: date
    # The last answer was wrong, and has not been put right.
    missed: bool
    # Right answers in a row, without help and outside games.
    streak: int
    # The day of the last miss, until the fact is answered without help on a later day.
    slipped_on: date | None = None


class Trace(NamedTuple):
    """What a fact's answers have left behind. It is stored as a list, with days as ordinals."""

    stability: float | None = None
    difficulty: float | None = None
    last_day: int = 0
    due: int = 0
    missed: bool = False
    streak: int = 0
    slipped_on: int = 0
    was_ever_missed: bool = False

    def after(self, review: Review) -> "Trace":
        is_placement, day = review.form == "placement", review.day.toordinal()
        if review.correct and review.helped:
            # Being asked again puts a miss right; laying a card beside its answer card does not.
            return self._replace(missed=self.missed and is_placement)
        # More right answers on the same day say nothing about remembering.
        trace = self if review.correct and day == self.last_day else self._rescheduled(review)
        if not review.correct:
            return trace._replace(missed=True, streak=0, slipped_on=day, was_ever_missed=True)
        return trace._replace(
            missed=self.missed and is_placement,
            streak=self.streak + (not is_placement),
            slipped_on=self.slipped_on if is_placement or day == self.slipped_on else 0,
        )

    def memory(self, spread: int = 0) -> Memory | None:
        """None if no answer has shown anything.

        `spread` is the fact's own number of days, below SPREAD_DAYS, to wait longer while it is never missed.
        """
        if not self.last_day:
            return None
        due = self.due
        if self.slipped_on:
            due = self.slipped_on if self.missed else self.slipped_on + 1
        elif not self.was_ever_missed:
            due = max(due, self.last_day + _SHORTEST_REST) + spread
        slipped_on = date.fromordinal(self.slipped_on) if self.slipped_on else None
        return Memory(date.fromordinal(due), self.missed, self.streak, slipped_on)

    def _rescheduled(self, review: Review) -> "Trace":
        card, day = Card(card_id=0), review.day.toordinal()
        if self.last_day:
            card = Card(
                0, State.Review, None, self.stability, self.difficulty, None, _midnight(self.last_day)
            )
        card, _ = _SCHEDULER.review_card(card, _rating(review, card), _midnight(day))
        return self._replace(
            stability=card.stability, difficulty=card.difficulty, last_day=day, due=card.due.toordinal()
        )


def _midnight(day: int) -> datetime:
    return datetime.fromordinal(day).replace(tzinfo=UTC)


def _rating(review: Review, card: Card) -> Rating:
    if not review.correct:
        return Rating.Again
    may_be_luck = review.form in ("choice", "pairs") and card.last_review is None
    return Rating.Hard if may_be_luck or review.form == "placement" else Rating.Good
