"""When a fact should next be practised. The fsrs library does the arithmetic, in whole days."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import Any, NamedTuple

from fsrs import Card, Rating, Scheduler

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

    def to_json(self) -> dict[str, Any]:
        slipped_on = self.slipped_on and self.slipped_on.isoformat()
        return {
            "due": self.due.isoformat(),
            "missed": self.missed,
            "streak": self.streak,
            "slipped_on": slipped_on,
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Memory":
        slipped_on = stored["slipped_on"] and date.fromisoformat(stored["slipped_on"])
        return cls(date.fromisoformat(stored["due"]), stored["missed"], stored["streak"], slipped_on)


def memory_after(reviews: Iterable[Review], spread: int = 0) -> Memory | None:
    """From one fact's answers, oldest first. None if none of them shows anything.

    `spread` is the fact's own number of days, below SPREAD_DAYS, to wait longer while it is never missed.
    """
    card, missed, streak = Card(card_id=0), False, 0
    slipped_on, was_ever_missed = None, False
    for review in reviews:
        is_placement = review.form == "placement"
        if review.correct and review.helped:
            # Being asked again puts a miss right; laying a card beside its answer card does not.
            missed = missed and is_placement
            continue
        moment = datetime.combine(review.day, time(), UTC)
        # More right answers on the same day say nothing about remembering.
        if not (review.correct and moment == card.last_review):
            card, _ = _SCHEDULER.review_card(card, _rating(review, card), moment)
        missed = not review.correct or (missed and is_placement)
        streak = streak + (not is_placement) if review.correct else 0
        if not review.correct:
            slipped_on, was_ever_missed = review.day, True
        elif review.day != slipped_on and not is_placement:
            slipped_on = None
    if card.last_review is None:
        return None
    last_day, due = card.last_review.date(), card.due.date()
    if slipped_on:
        due = slipped_on if missed else slipped_on + timedelta(1)
    elif not was_ever_missed:
        due = max(due, last_day + timedelta(_SHORTEST_REST)) + timedelta(spread)
    return Memory(due, missed, streak, slipped_on)


def _rating(review: Review, card: Card) -> Rating:
    if not review.correct:
        return Rating.Again
    may_be_luck = review.form in ("choice", "pairs") and card.last_review is None
    return Rating.Hard if may_be_luck or review.form == "placement" else Rating.Good
