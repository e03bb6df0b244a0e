from collections.abc import Iterable
from dataclasses import replace
from random import Random

from django.utils.translation import gettext as _

from classrooms.models.assignments import Assignment
from classrooms.models.people import User
from geography.countries import COUNTRIES
from geography.grouping import collection_mates
from geography.sets import NAMED_SETS
from learning.in_use import lists_in_use
from learning.mastery import FACETS, Fact, Level, facts_of
from learning.progress import progress_of
from quizzes.history import history_of
from quizzes.models.rounds import Round
from quizzes.practice.journey import JOURNEY
from quizzes.practice.plan import modules_for, plan, spaced
from quizzes.practice.schedule import memories_of
from quizzes.preferences import wants_text_only
from quizzes.questions import Module, Question, make_question
from quizzes.questions.options import Confusions
from quizzes.rounds import open_round
from web.refusal import Refusal


def due_count(user: User) -> int:
    """How many facts are waiting to be practised today."""
    today = user.today()
    return sum(memory.due <= today for memory in memories_of(user).values())


def start_practice(
    user: User,
    countries: Iterable[str] | None = None,
    *,
    facets: Iterable[str] = FACETS,
    assignment: Assignment | None = None,
    seed: int | None = None,
) -> Round:
    """Today's round, or the one that was begun earlier today. `countries` and `facets` make it a goal."""
    random, text_only, wanted = Random(seed), wants_text_only(user), list(facets)
    goal = list(dict.fromkeys(countries or ()))
    memories, confusions = memories_of(user), history_of(user).confusions
    in_class = [code for codes in lists_in_use(user) for code in codes]
    facts = facts_of(goal or dict.fromkeys([*JOURNEY, *in_class, *(fact[0] for fact in memories)]), wanted)
    if not facts:
        raise Refusal(_("There is nothing here to practise. Choose other places."))
    today, unfinished = user.today(), _not_known(user, goal, facts)
    planned = plan(facts, memories, today, random, unfinished, set(in_class))
    if unfinished:
        nearby = {other for code in goal for other in _surroundings(code)}.difference(goal)
        planned = spaced(planned, unfinished, plan(facts_of(sorted(nearby), wanted), memories, today, random))
    questions: list[Question] = []
    for code, facet in planned:
        modules = modules_for(facet, memories.get((code, facet)), text_only)
        asked_before = [question.countries[0] for question in questions]
        questions.append(_question(code, modules, goal, asked_before, confusions, random))
    return open_round(user, Round.Kind.PRACTICE, goal, {"facets": wanted}, questions, assignment)


def _question(
    code: str,
    modules: list[Module],
    goal: list[str],
    asked_before: list[str],
    confusions: Confusions,
    random: Random,
) -> Question:
    """In the first module whose answer counts towards the goal."""
    if code not in goal:
        # Nobody is told the continent, so it gives nothing away.
        near = make_question(
            code, modules[0], among=_surroundings(code), confusions=confusions, random=random
        )
        return replace(near, given_away=())
    for module in modules:
        question = make_question(
            code, module, among=goal, confusions=confusions, random=random, asked_before=asked_before
        )
        if not question.given_away:
            break
    return question


def _surroundings(code: str) -> tuple[str, ...]:
    return NAMED_SETS[COUNTRIES[code].continents[0]].codes if code in COUNTRIES else collection_mates(code)


def _not_known(user: User, goal: list[str], facts: list[Fact]) -> set[Fact]:
    if not goal:
        return set()
    progress = progress_of(user, goal)
    return {fact for fact in facts if progress.of_fact(*fact) < Level.KNOWN}
