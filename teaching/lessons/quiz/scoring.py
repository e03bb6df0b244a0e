"""Points, the podium and the common goal. Plain Python."""

from collections.abc import Mapping
from itertools import groupby
from math import ceil
from typing import NamedTuple

POINTS = 100
MOST_FOR_SPEED = 50
_PODIUM_STEPS = 3
_GOAL_SHARE = 2 / 3
_PUPILS_IN_A_TEAM = 5
_FEWEST_TEAMS, MOST_TEAMS = 3, 6


class Step(NamedTuple):
    """Those who share a score near the top."""

    rank: int
    points: int
    entrants: tuple[int, ...]
    # False where their names would give away who is last.
    is_named: bool


def worth(share_of_time_used: float | None) -> int:
    """What a right answer gives; pass None where speed does not count. Right always beats quick."""
    if share_of_time_used is None:
        return POINTS
    return POINTS + round(MOST_FOR_SPEED * (1 - min(1, max(0, share_of_time_used))))


def podium(points: Mapping[int, int]) -> list[Step]:
    """The best scores. The lowest is never there, and at least half, and two, stay unnamed."""
    most_named = min(len(points) // 2, len(points) - 2)
    lowest = min(points.values(), default=0)
    best_first = sorted(points, key=lambda entrant: (-points[entrant], entrant))
    steps: list[Step] = []
    ahead = 0
    for score, tied in groupby(best_first, points.__getitem__):
        entrants = tuple(tied)
        is_named = ahead + len(entrants) <= most_named
        if score == lowest or len(steps) == _PODIUM_STEPS or (steps and not is_named):
            break
        steps.append(Step(len(steps) + 1, score, entrants, is_named))
        ahead += len(entrants)
    return steps


def goal(possible_answers: int) -> int:
    """How many right answers a class that plays together aims for."""
    return max(1, ceil(possible_answers * _GOAL_SHARE))


def team_count(pupils: int) -> int:
    """At least three, so that naming the winner does not name the loser."""
    return max(_FEWEST_TEAMS, min(MOST_TEAMS, round(pupils / _PUPILS_IN_A_TEAM)))
