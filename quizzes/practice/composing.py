"""Turns planned facts into a round's steps. A place is met before it is first asked about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil
from random import Random

from geography.countries import COUNTRIES
from geography.grouping import by_collection, collection_mates
from geography.places import PLACES
from geography.sets import NAMED_SETS
from learning.mastery import Fact
from quizzes.challenge import Challenge
from quizzes.practice.memory import Memory
from quizzes.practice.plan import modules_for
from quizzes.questions import Question, make_question
from quizzes.questions.options import OPTION_COUNT, Confusions
from quizzes.questions.run import Step

MOST_MET_AT_ONCE = 5


@dataclass(frozen=True)
class Learner:
    """What practice knows of the one who practises."""

    memories: Mapping[Fact, Memory]
    confusions: Confusions
    challenge: Challenge
    text_only: bool = False


def steps_for(planned: Sequence[Fact], learner: Learner, goal: Sequence[str], random: Random) -> list[Step]:
    shown_before = {code for code, _ in learner.memories} if learner.challenge.is_stretching else ()
    unmet = [code for code, facet in planned if (code, facet) not in learner.memories]
    meetings = _meetings([code for code in unmet if code not in shown_before])
    steps: list[Step] = []
    for fact in planned:
        asked_before = [step.question.countries[0] for step in steps]
        group = next((group for group in meetings if fact[0] in group), ())
        meetings = [other for other in meetings if other != group]
        steps.append(Step(_question(fact, learner, goal, asked_before, random), meets=group))
    return steps


def surroundings(code: str) -> tuple[str, ...]:
    return NAMED_SETS[COUNTRIES[code].continents[0]].codes if code in COUNTRIES else collection_mates(code)


def _meetings(unmet: Sequence[str]) -> list[tuple[str, ...]]:
    """In even groups, each on one map."""
    groups = []
    for codes in by_collection(dict.fromkeys(unmet)).values():
        count = ceil(len(codes) / MOST_MET_AT_ONCE)
        groups += [
            tuple(codes[len(codes) * at // count : len(codes) * (at + 1) // count]) for at in range(count)
        ]
    return groups


def _question(
    fact: Fact, learner: Learner, goal: Sequence[str], asked_before: list[str], random: Random
) -> Question:
    """In the first module whose answer counts towards the goal."""
    (code, facet), challenge = fact, learner.challenge
    # A goal asks only for what it names.
    joined = challenge.is_stretching and not goal and PLACES[code].capital_is_scored
    memory = learner.memories.get(fact)
    for module in modules_for(facet, memory, learner.text_only, challenge.lead, joined=joined):
        question = make_question(
            code,
            module,
            among=goal if code in goal else surroundings(code),
            confusions=learner.confusions,
            random=random,
            asked_before=asked_before if code in goal else (),
            # With fewer, a goal's own places would often be left as the only likely answer.
            option_count=max(challenge.options, OPTION_COUNT) if goal else challenge.options,
        )
        if code not in goal:
            # Nobody is told the continent, so it gives nothing away.
            return replace(question, given_away=())
        if not question.given_away:
            break
    return question
