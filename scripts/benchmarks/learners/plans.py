"""Three ways to choose a day's questions: ours, release 1.0.0's, and at random."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from random import Random

from learning.mastery import Fact, facts_of
from quizzes.challenge import CHALLENGES
from quizzes.practice.composing import Learner, steps_for
from quizzes.practice.journey import JOURNEY, place_in_line
from quizzes.practice.memory import Memory
from quizzes.practice.plan import plan
from quizzes.questions.run import Step

Plan = Callable[[Mapping[Fact, Memory], int, date, Random], list[Step]]

_FACTS = facts_of(JOURNEY)
_LENGTH, _FEWEST_NEW, _MOST_NEW = 16, 3, 10
_UNADAPTED = replace(CHALLENGES[0], lead=0, options=4)


def adaptive(memories: Mapping[Fact, Memory], level: int, today: date, random: Random) -> list[Step]:
    challenge = CHALLENGES[level]
    return steps_for(
        plan(_FACTS, memories, today, random, challenge), Learner(memories, {}, challenge), (), random
    )


def released(memories: Mapping[Fact, Memory], level: int, today: date, random: Random) -> list[Step]:
    """The same for every pupil, and with no meeting. It gets today's places, to make the comparison fair."""
    met = sorted(random.sample(list(memories), len(memories)), key=lambda fact: memories[fact].due)
    ready = [fact for fact in met if memories[fact].due <= today]
    slips = {fact: day for fact in ready if (day := memories[fact].slipped_on)}
    unmet = [fact for fact in random.sample(_FACTS, len(_FACTS)) if fact not in memories]
    new = _one_of_each_first(sorted(unmet, key=lambda fact: place_in_line(fact[0])[0])[: 4 * _MOST_NEW])
    fresh = sum((today - day).days <= 1 for day in slips.values())
    old = [
        *sorted(slips, key=slips.__getitem__, reverse=True),
        *(fact for fact in ready if fact not in slips),
    ]
    chosen = old[: max(fresh, _LENGTH - _FEWEST_NEW)] + new[:_MOST_NEW] + met[len(ready) :]
    return _unmet(_one_of_each_first(chosen[:_LENGTH]), memories, random)


def at_random(memories: Mapping[Fact, Memory], level: int, today: date, random: Random) -> list[Step]:
    return _unmet(random.sample(_FACTS, _LENGTH), {}, random)


def _unmet(facts: list[Fact], memories: Mapping[Fact, Memory], random: Random) -> list[Step]:
    return [
        replace(step, meets=()) for step in steps_for(facts, Learner(memories, {}, _UNADAPTED), (), random)
    ]


def _one_of_each_first(facts: list[Fact]) -> list[Fact]:
    by_place: dict[str, list[Fact]] = {}
    for fact in facts:
        by_place.setdefault(fact[0], []).append(fact)
    return [fact for lap in zip_longest(*by_place.values()) for fact in lap if fact]


PLANS: dict[str, Plan] = {"adaptive": adaptive, "1.0.0": released, "random": at_random}
