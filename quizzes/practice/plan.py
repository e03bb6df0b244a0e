"""Chooses today's facts, and how hard a question each of them gets."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from random import Random

from learning.mastery import Fact
from quizzes.practice.journey import stage_of
from quizzes.practice.memory import Memory
from quizzes.questions import Module
from quizzes.questions.run import FRESH_FOR

# About five minutes, at 15 seconds a question and with a few misses that come back.
LENGTH = 16
FEWEST_NEW = 3
MOST_NEW = 10

# By the number of right answers in a row: first recognise it, then recall it.
_LADDERS = {
    "capital": (
        Module("country", "capital"),
        Module("capital", "country"),
        Module("country", "capital", "typed"),
    ),
    "flag": (Module("flag", "country"), Module("country", "flag"), Module("flag", "country", "typed")),
    "map": (Module("map", "country"), Module("country", "map"), Module("country", "map", "map")),
}

# From the name, which no small set gives away.
_FROM_THE_NAME = {
    "capital": (Module("country", "capital"), Module("country", "capital", "typed")),
    "flag": (Module("country", "flag"),),
    "map": (Module("country", "map"),),
}


def plan(
    facts: Sequence[Fact],
    memories: Mapping[Fact, Memory],
    today: date,
    random: Random,
    unfinished: Collection[Fact] = (),
    in_class: Collection[str] = (),
) -> list[Fact]:
    """Mistakes first, then due facts mixed with new ones. Spare room goes to those that are due soonest.

    With a goal to reach, its `unfinished` facts go before the others, and may fill the round. New facts
    are first taken from the places that are worked on `in_class`.
    """
    shuffled = random.sample(facts, len(facts))
    met = sorted((fact for fact in shuffled if fact in memories), key=lambda fact: memories[fact].due)
    ready = [fact for fact in met if memories[fact].due <= today]
    slips = {fact: day for fact in ready if (day := memories[fact].slipped_on)}
    # The latest mistake first: it may be from the game that has just ended.
    missed = sorted(slips, key=slips.__getitem__, reverse=True)
    due = sorted((fact for fact in ready if fact not in slips), key=lambda fact: fact not in unfinished)
    ahead = [fact for fact in met if memories[fact].due > today]
    ahead.sort(key=lambda fact: fact not in unfinished)
    new = _new_facts([fact for fact in shuffled if fact not in memories], in_class)

    # Only the mistakes of today and yesterday may take the room that is kept for something new.
    fresh = sum((today - day).days <= 1 for day in slips.values())
    old = (missed + due)[: max(fresh, LENGTH - min(FEWEST_NEW, len(new)))]
    chosen = (old + new[:MOST_NEW] + ahead + [fact for fact in new[MOST_NEW:] if fact in unfinished])[:LENGTH]
    # The first fact about a country is the one that can be answered without help.
    first = [fact for fact in chosen if fact in missed]
    rest = random.sample(chosen[len(first) :], len(chosen) - len(first))
    return _spread(first + sorted(rest, key=lambda fact: fact not in unfinished))


def spaced(planned: Sequence[Fact], unfinished: Collection[Fact], fillers: Sequence[Fact]) -> list[Fact]:
    """Put `fillers` in where a fact would follow its own answer card too closely to count."""
    facts, spare = list[Fact](), list(fillers)
    for fact in planned:
        while spare and fact in unfinished and any(code == fact[0] for code, _ in facts[-FRESH_FOR:]):
            facts.append(spare.pop(0))
        facts.append(fact)
    return facts


def modules_for(facet: str, memory: Memory | None, text_only: bool) -> list[Module]:
    """The one that suits how firm the fact is, then those to fall back on if a goal gives that away."""
    ladder = _LADDERS[facet]
    suitable = ladder[min(memory.streak if memory else 0, len(ladder) - 1)]
    return [replace(module, text_only=text_only) for module in (suitable, *_FROM_THE_NAME[facet])]


def _new_facts(facts: list[Fact], in_class: Collection[str]) -> list[Fact]:
    """Nearest home first, with one fact a country before any country gets a second."""
    in_order = sorted(facts, key=lambda fact: (fact[0] not in in_class, stage_of(fact[0])))
    return _spread(in_order[: 4 * MOST_NEW])


def _spread(facts: list[Fact]) -> list[Fact]:
    """Each country's first fact, then each one's second: an answer card shows all there is to ask."""
    by_country: dict[str, list[Fact]] = {}
    for fact in facts:
        by_country.setdefault(fact[0], []).append(fact)
    return [fact for lap in zip_longest(*by_country.values()) for fact in lap if fact]
