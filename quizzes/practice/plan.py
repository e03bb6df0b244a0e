"""Chooses today's facts, and how hard a question each of them gets."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import zip_longest
from random import Random

from geography.places import PLACES
from learning.mastery import Fact
from quizzes.challenge import Challenge
from quizzes.practice.journey import place_in_line
from quizzes.practice.memory import Memory
from quizzes.questions import Module
from quizzes.questions.run import FRESH_FOR

# Of a round towards a goal: about five minutes, at 15 seconds a question and with a few misses.
LENGTH = 16
FEWEST_NEW = 3
_SHORTEST = 10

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

_JOINED = {
    "capital": Module("map", "capital", "typed"),
    "flag": Module("flag", "capital", "typed"),
    "map": Module("capital", "map", "map"),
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
    challenge: Challenge,
    in_class: Collection[str] = (),
) -> list[Fact]:
    """A day's round: mistakes, then what is due, then new places, which come first from those `in_class`."""
    slips, due, ahead, unmet = _sorted_out(facts, memories, today, random)
    if challenge.is_gentle:
        for waiting in (due, ahead):
            waiting.sort(key=lambda fact: -memories[fact].streak)
    # Only the mistakes of today and yesterday may take the room that is kept for something new.
    fresh = [fact for fact in slips if (today - (memories[fact].slipped_on or today)).days <= 1]
    shaky = slips if challenge.is_gentle else fresh
    # Whoever is never rid of mistakes must still get on, so they hold new places back every other day only.
    is_held_back = len(fresh) >= challenge.length or (
        len(shaky) > challenge.most_slips and today.toordinal() % 2
    )
    new = [] if is_held_back else _new_facts(unmet, in_class, challenge.new_places)
    room = challenge.length - len(new[: challenge.new_facts])
    old = [*slips[: challenge.most_slips], *due][: max(room, min(len(fresh), challenge.most_slips))]
    old += ahead[: max(0, room - len(old))]
    # A beginner has nothing to repeat, and learns more about each new place instead.
    new = new[: min(max(challenge.new_facts, _SHORTEST - len(old)), challenge.length - len(old))]
    # Ending on what is new leaves the meeting fresh in mind, and beginning with a mistake puts it right.
    first = [fact for fact in old if fact in slips]
    rest = random.sample(old[len(first) :], len(old) - len(first))
    return _spread(first + rest) + new


def plan_towards(
    facts: Sequence[Fact],
    memories: Mapping[Fact, Memory],
    today: date,
    random: Random,
    unfinished: Collection[Fact],
) -> list[Fact]:
    """A round for a goal: mistakes first, then its `unfinished` facts. Spare room goes to the others."""
    slips, due, ahead, unmet = _sorted_out(facts, memories, today, random)
    others = [*due, *_spread(unmet), *ahead]
    chosen = [*slips, *sorted(others, key=lambda fact: fact not in unfinished)][:LENGTH]
    # The first fact about a country is the one that can be answered without help.
    first = [fact for fact in chosen if fact in slips]
    rest = random.sample(chosen[len(first) :], len(chosen) - len(first))
    return _spread(first + sorted(rest, key=lambda fact: fact not in unfinished))


def _sorted_out(
    facts: Sequence[Fact], memories: Mapping[Fact, Memory], today: date, random: Random
) -> tuple[list[Fact], list[Fact], list[Fact], list[Fact]]:
    """Mistakes, the latest first; what is due and what is not, the soonest first; and what is unmet."""
    shuffled = random.sample(facts, len(facts))
    met = sorted((fact for fact in shuffled if fact in memories), key=lambda fact: memories[fact].due)
    ready = [fact for fact in met if memories[fact].due <= today]
    slips = {fact: day for fact in ready if (day := memories[fact].slipped_on)}
    return (
        sorted(slips, key=slips.__getitem__, reverse=True),
        [fact for fact in ready if fact not in slips],
        [fact for fact in met if memories[fact].due > today],
        [fact for fact in shuffled if fact not in memories],
    )


def spaced(planned: Sequence[Fact], unfinished: Collection[Fact], fillers: Sequence[Fact]) -> list[Fact]:
    """Put `fillers` in where a fact would follow its own answer card too closely to count."""
    facts, spare = list[Fact](), list(fillers)
    for fact in planned:
        while spare and fact in unfinished and any(code == fact[0] for code, _ in facts[-FRESH_FOR:]):
            facts.append(spare.pop(0))
        facts.append(fact)
    return facts


def modules_for(
    facet: str, memory: Memory | None, text_only: bool, lead: int = 0, *, joined: bool = False
) -> list[Module]:
    """The one that suits how firm the fact is, then those to fall back on if a goal gives that away."""
    ladder = _LADDERS[facet]
    # What was just missed is asked in the easiest way, however strong the pupil.
    rung = 0 if memory and memory.missed else (memory.streak if memory else 0) + lead
    suitable = _JOINED[facet] if joined and rung > 0 else ladder[min(max(rung, 0), len(ladder) - 1)]
    return [replace(module, text_only=text_only) for module in (suitable, *_FROM_THE_NAME[facet])]


def _new_facts(facts: list[Fact], in_class: Collection[str], most_places: int) -> list[Fact]:
    """Of the next few places of one collection. Each gets one fact before any gets a second."""
    in_order = sorted(facts, key=lambda fact: (fact[0] not in in_class, *place_in_line(fact[0])))
    codes = list(dict.fromkeys(code for code, _facet in in_order))
    own = [code for code in codes if PLACES[code].collection == PLACES[codes[0]].collection]
    # The last one or two of a collection are met together with the first of the next.
    taken = (own if len(own) >= FEWEST_NEW else codes)[:most_places]
    return _spread([fact for fact in in_order if fact[0] in taken])


def _spread(facts: list[Fact]) -> list[Fact]:
    """Each country's first fact, then each one's second: an answer card shows all there is to ask."""
    by_country: dict[str, list[Fact]] = {}
    for fact in facts:
        by_country.setdefault(fact[0], []).append(fact)
    return [fact for lap in zip_longest(*by_country.values()) for fact in lap if fact]
