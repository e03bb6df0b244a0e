"""Finds the answers that follow from knowing the quiz's countries, and which of them have been asked."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from geography.grouping import collection_mates
from geography.sets import SETS
from quizzes.questions.question import Question

# In a smaller set, a blind guess at the country beats a blind guess at a multiple choice.
SMALLEST_SET = 4
# Fewer than this is a toss of a coin.
FEWEST_POSSIBLE = 3


def still_possible(code: str, shown: str, among: Collection[str], asked_before: Iterable[str]) -> set[str]:
    """The countries that could be the answer, to a pupil who knows nothing but the set and the round."""
    times = Counter(asked_before)
    # A name has to be matched with the right capital, flag or place, whatever the set is.
    mates = set(collection_mates(code))
    pool = mates if shown == "country" or code not in among else mates.intersection(among)
    if len(pool) < SMALLEST_SET:
        return {code}
    # No country comes again before all have come.
    return {other for other in pool if times[other] <= times[code]}


def with_giveaways(question: Question, among: Collection[str], asked_before: Iterable[str] = ()) -> Question:
    """The question, with `given_away` filled in."""
    possible = still_possible(question.countries[0], question.shown, among, asked_before)
    if question.options:
        possible &= set(question.options)
    elif question.form == "map":
        possible &= set(SETS[question.area].codes)
    if len(possible) < FEWEST_POSSIBLE:
        return replace(question, given_away=question.countries)
    # With no spare option, the last pair is the one that is left over.
    has_no_spare = len(question.options) == len(question.countries)
    return replace(question, given_away=question.countries[-1:] if has_no_spare else ())
