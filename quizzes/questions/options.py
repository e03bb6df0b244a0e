"""Chooses wrong options that teach: the ones that a pupil might really take for the answer."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import cos, hypot, radians
from random import Random

from rapidfuzz import fuzz

from geography.answers import TYPED_FACETS
from geography.countries import COUNTRIES
from geography.flags import look_alikes
from geography.grouping import collection_mates
from geography.places import PLACES
from quizzes.questions.fairness import can_ask, can_share
from quizzes.questions.module import Direction

OPTION_COUNT = 4

# For each country, the countries that this pupil has taken it for.
Confusions = Mapping[str, Collection[str]]

# How much each kind of likeness counts. Belonging to the quiz's own countries counts for more than
# lying near, or the only Nordic country on offer would be the answer in a quiz on the Nordics.
_CONFUSED = 20.0
_LOOK_ALIKE_FLAG = 8.0
_SAME_KIND = 12.0
_IN_THE_QUIZ = 7.0
_NEAREST = 3.0
_SIMILAR_NAME = 3.0
_SAME_CONTINENT = 2.0
_SAME_REGION = 1.5
_NEIGHBOUR = 1.0
_CHANCE = 2.5


def options_for(
    answers: Sequence[str],
    direction: Direction,
    *,
    among: Collection[str],
    confusions: Confusions,
    text_only: bool,
    random: Random,
    possible: Collection[str] = PLACES,
    count: int = OPTION_COUNT,
) -> tuple[str, ...]:
    """The right answers, filled up with wrong ones, in a random order.

    Only one of them is outside the `possible` answers, unless too few of those are left.
    """
    code, in_quiz = answers[0], set(among)
    if direction.asked not in TYPED_FACETS:
        count = min(count, OPTION_COUNT)  # more pictures would not fit on a phone
    confused = confusions.get(code, ())
    appeal = {
        other: likeness
        + _CONFUSED * (other in confused)
        + _IN_THE_QUIZ * (other in in_quiz)
        + _CHANCE * random.random()
        for other, likeness in _likenesses(code, "flag" in direction, "capital" in direction).items()
    }
    ranked = sorted(appeal, key=appeal.__getitem__, reverse=True)
    ruled_out = set([other for other in ranked if other not in possible][1:])
    options = list(answers)
    # Nearly all South Africa's provinces border the Free State. They are then told in more exact words.
    for in_usual_words in dict.fromkeys([text_only, False]):
        for other in sorted(ranked, key=ruled_out.__contains__):
            if len(options) >= count:
                break
            if can_ask(other, direction, "choice") and all(
                can_share(other, taken, direction, in_usual_words) for taken in options
            ):
                options.append(other)
    random.shuffle(options)
    return tuple(options)


@cache
def _likenesses(code: str, with_flags: bool, with_capitals: bool) -> dict[str, float]:
    if code not in COUNTRIES:
        return _likenesses_by_kind(code)
    country, alike = COUNTRIES[code], look_alikes(code) if with_flags else ()
    return {
        other.code: _LOOK_ALIKE_FLAG * (other.code in alike)
        + _SAME_CONTINENT * (other.continents[0] in country.continents)
        + _SAME_REGION * (other.region == country.region)
        + _NEIGHBOUR * (other.code in country.neighbours)
        + _SIMILAR_NAME
        * (
            _sound_alike(country.name.nb, other.name.nb)
            or (with_capitals and _sound_alike(country.capital.nb, other.capital.nb))
        )
        for other in COUNTRIES.values()
    }


def _likenesses_by_kind(code: str) -> dict[str, float]:
    """A fjord among three mountains is no question."""
    place = PLACES[code]
    north, east = place.position

    def degrees_away(other: str) -> float:
        latitude, longitude = PLACES[other].position
        return hypot(latitude - north, ((longitude - east + 180) % 360 - 180) * cos(radians(north)))

    nearest_first = sorted(collection_mates(code), key=degrees_away)
    return {
        other: _SAME_KIND * (PLACES[other].kind == place.kind)
        + _NEAREST * (1 - rank / len(nearest_first))
        + _SIMILAR_NAME * _sound_alike(place.name.nb, PLACES[other].name.nb)
        for rank, other in enumerate(nearest_first)
    }


def _sound_alike(first: str, second: str) -> bool:
    """Slovakia and Slovenia; Budapest and Bucuresti."""
    return fuzz.ratio(first, second) >= 58 and first[0] == second[0]
