"""School weeks: those that are no holiday."""

from collections.abc import Collection, Iterator
from datetime import date, timedelta
from itertools import count, islice

WEEK = timedelta(days=7)


def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def same_weekday(start: date, holidays: Collection[date]) -> Iterator[date]:
    """In each school week from that of `start`. `holidays` are Mondays."""
    return (day for number in count() if monday_of(day := start + number * WEEK) not in holidays)


def moved(day: date, changed: date, before: Collection[date], after: Collection[date]) -> date:
    """Where a day belongs when the week of the Monday `changed` has become a holiday, or no longer is one."""
    if day < changed or monday_of(day) in before:
        return day
    start = changed + timedelta(days=day.weekday())
    school_weeks_on = next(at for at, each in enumerate(same_weekday(start, before)) if each == day)
    return next(islice(same_weekday(start, after), school_weeks_on, None))
