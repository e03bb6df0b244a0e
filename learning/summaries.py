"""Keeps a pupil's strengths, goals and stamps in step with the evidence, reading only what is new."""

from collections import Counter, defaultdict
from dataclasses import asdict, fields
from operator import attrgetter

from django.db import transaction

from classrooms.models.assignments import GoalProgress
from classrooms.models.people import User
from learning import goals, mastery, stamps
from learning.bookmarks import Bookmark, read_on
from learning.goals import Pursuit
from learning.mastery import Answer, Fact, Strength
from learning.models import Summary

# Raise it when `Strength` changes, or which facts an answer is about. What is stored is then worked out anew.
_RULES = "2"
_as_stored = attrgetter(*(field.name for field in fields(Strength)))


def catch_up(pupil: User) -> dict[Fact, Strength]:
    """What `mastery.fold` gives for all the pupil's answers. Goals and stamps are stored on the way."""
    summary = Summary.objects.filter(user=pupil).first() or Summary(user=pupil)
    unreached = goals.unreached_by(pupil)
    last_id = Bookmark(**summary.bookmark).last_id
    is_in_step = all(goals.can_go_on(counted, last_id) for counted in unreached)
    reading = read_on(pupil.pk, summary.bookmark if is_in_step else {}, _RULES)
    kept = [] if reading.is_from_start else summary.strengths
    strengths = {(place, facet): Strength(*held) for place, facet, *held in kept}
    bookmark = asdict(reading.bookmark)
    if is_in_step and (bookmark == summary.bookmark or not (reading.bookmark.rows or last_id)):
        return strengths

    pursuits = [Pursuit(counted, is_from_start=reading.is_from_start) for counted in unreached]
    earned = _walk(reading.answers, strengths, pursuits)
    stored = [[*fact, *_as_stored(held)] for fact, held in strengths.items()]
    with transaction.atomic():
        Summary.objects.bulk_create(
            [Summary(user=pupil, bookmark=bookmark, strengths=stored)],
            update_conflicts=True,
            unique_fields=["user"],
            update_fields=["bookmark", "strengths"],
        )
        if reading.is_from_start:
            # Those of a former class, too, in case the pupil returns.
            GoalProgress.objects.filter(pupil=pupil, reached_at=None).update(counted_through=0)
        goals.store([pursuit.outcome(strengths, reading.bookmark.last_id) for pursuit in pursuits])
        stamps.store(pupil, earned)
    return strengths


def _walk(
    answers: list[Answer], strengths: dict[Fact, Strength], pursuits: list[Pursuit]
) -> dict[tuple[str, int], tuple[str, float]]:
    """Answer by answer, so that a later slip takes nothing away. Gives each stamp's step's moment."""
    pursuing = defaultdict(list)
    for pursuit in pursuits:
        for place in pursuit.goal.countries:
            pursuing[place].append(pursuit)
    earned: dict[tuple[str, int], tuple[str, float]] = {}
    reached = Counter[str]()
    for answer in answers:
        place, *_, source, day = answer
        for pursuit in pursuing[place]:
            pursuit.meet(answer, strengths)
        mastery.add(strengths, answer)
        for region in stamps.regions_of(place):
            while reached[region] < stamps.GOLD and stamps.has_reached(
                reached[region] + 1, region, strengths, day
            ):
                reached[region] += 1
                earned[region, reached[region]] = (source, day)
    return earned
