from collections.abc import Iterable
from random import Random

from django.utils.translation import gettext as _

from classrooms.models.assignments import Assignment
from classrooms.models.people import User
from learning.clinics import due_for, facet_to_ask
from learning.in_use import lists_in_use
from learning.mastery import FACETS, Fact, Level, facts_of
from learning.models import Clinic
from learning.progress import progress_of
from quizzes.challenge import CHALLENGES
from quizzes.history import history_of
from quizzes.models.rounds import Round
from quizzes.practice.composing import Learner, steps_for, surroundings
from quizzes.practice.journey import JOURNEY
from quizzes.practice.plan import plan, plan_towards, spaced
from quizzes.practice.schedule import memories_of
from quizzes.preferences import challenge_of, wants_text_only
from quizzes.questions import Module, make_question
from quizzes.questions.run import Step
from quizzes.rounds import open_round
from web.refusal import Refusal

_MOST_RECHECKS = 4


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
    random, wanted, goal = Random(seed), list(facets), list(dict.fromkeys(countries or ()))
    challenge = CHALLENGES[challenge_of(user)]
    learner = Learner(memories_of(user), history_of(user).confusions, challenge, wants_text_only(user))
    memories, today = learner.memories, user.today()
    in_class = [code for codes in lists_in_use(user) for code in codes]
    facts = facts_of(goal or dict.fromkeys([*JOURNEY, *in_class, *(fact[0] for fact in memories)]), wanted)
    if not facts:
        raise Refusal(_("There is nothing here to practise. Choose other places."))
    if goal:
        unfinished = _not_known(user, goal, facts)
        nearby = sorted({other for code in goal for other in surroundings(code)}.difference(goal))
        fillers = plan_towards(facts_of(nearby, wanted), memories, today, random, ())
        planned = spaced(plan_towards(facts, memories, today, random, unfinished), unfinished, fillers)
    else:
        planned = plan(facts, memories, today, random, challenge, set(in_class))
    rechecks = (
        [] if goal else [_recheck(clinic, learner, random) for clinic in due_for(user)[:_MOST_RECHECKS]]
    )
    steps = [*rechecks, *steps_for(planned, learner, goal, random)]
    return open_round(user, Round.Kind.PRACTICE, goal, {"facets": wanted}, steps, assignment)


def _recheck(clinic: Clinic, learner: Learner, random: Random) -> Step:
    """One of the two, with the other among its options."""
    code, other = random.sample([clinic.first, clinic.second], 2)
    module = Module("country", facet_to_ask(clinic), "choice", learner.text_only)
    return Step(make_question(code, module, confusions={code: [other]}, random=random))


def _not_known(user: User, goal: list[str], facts: list[Fact]) -> set[Fact]:
    progress = progress_of(user, goal)
    return {fact for fact in facts if progress.of_fact(*fact) < Level.KNOWN}
