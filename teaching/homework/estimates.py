"""How long a piece of homework takes a pupil. It is a rule of thumb, not measured on pupils."""

from classrooms.models.assignments import GOAL, Assignment
from games.registry import REGISTRY
from learning.goals import goal_facts

# With the misses that come back.
SECONDS_FOR_A_QUESTION = 20
ANSWERS_TO_KNOW_A_FACT = 3
LONG_MINUTES = 30
_MOST_QUESTIONS_ON_A_PLACE = 4


def minutes_for(assignment: Assignment) -> int:
    """A goal's are for a pupil who knows none of it yet."""
    if game := REGISTRY.get(assignment.activity):
        return game.minutes(2, game.options_for(assignment.countries), bots=1)
    return max(1, round(_questions_in(assignment) * SECONDS_FOR_A_QUESTION / 60))


def _questions_in(assignment: Assignment) -> int:
    options, places = assignment.options, len(assignment.countries)
    if assignment.activity == GOAL:
        return ANSWERS_TO_KNOW_A_FACT * len(goal_facts(assignment))
    ours = options.get("length") or len(options.get("facts", ())) or places
    return int(min(ours, _MOST_QUESTIONS_ON_A_PLACE * places)) + len(options.get("own", ()))
