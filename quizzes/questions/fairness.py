"""Keeps out questions that give themselves away, and questions with two right answers."""

from functools import cache
from itertools import permutations

from geography.descriptions import describe_flag, describe_map
from geography.flags import NEVER_TOGETHER, can_meet
from geography.grouping import collection_mates
from geography.places import PLACES, STATES
from quizzes.questions.module import DIRECTIONS, MIXED, Direction, Module
from quizzes.questions.question import Question

# The capital's name repeats the country's: Mexico City, Tunis, San Salvador.
NAMESAKE_CAPITALS = frozenset(
    {"AD", "BR", "DJ", "DZ", "GT", "GW", "KW", "LU", "MC", "MX", "PA", "SG", "SM", "ST", "SV", "TN", "VA"}
)
# The flag is a map of the country.
MAP_FLAGS = frozenset({"CY", "XK"})
_TWIN_FLAGS = frozenset().union(*NEVER_TOGETHER)
# The Vatican lies within Rome.
_SHARED_CITY = {"IT", "VA"}


@cache
def can_ask(code: str, direction: Direction, form: str) -> bool:
    place, facets = PLACES[code], set(direction)
    if not facets.issubset(place.facets):
        return False
    if facets == {"country", "capital"} and place.collection != STATES:
        return not place.capital_gives_name_away
    if facets == {"country", "capital"} and code in NAMESAKE_CAPITALS:
        # To write that Panama's capital is Panama City, one must know it.
        return form == "typed" and direction.asked == "capital"
    return not (facets == {"flag", "map"} and code in MAP_FLAGS)


def directions_for(code: str, module: Module) -> list[Direction]:
    """The module's own directions, or the nearest fair ones if none of them is fair for this country."""
    fair = [
        direction
        for direction in DIRECTIONS
        if direction.suits(module.form) and can_ask(code, direction, module.form)
    ]
    wanted = {module.shown, module.asked} - {MIXED}

    def nearness(direction: Direction) -> tuple[int, int, int]:
        kept = wanted.intersection(direction)
        in_place = (direction.shown == module.shown) + (direction.asked == module.asked)
        return len(kept - {"country"}), len(kept), in_place

    nearest = max(map(nearness, fair))
    return [direction for direction in fair if nearness(direction) == nearest]


def needs_options(code: str, direction: Direction, form: str, text_only: bool) -> bool:
    """Whether only a multiple choice, which leaves out the rivals, has a single right answer."""
    if text_only and ("map" in direction or "flag" in direction):
        return True
    if form != "pairs" and direction.shown == "capital":
        return any(other != code and _share_a_town(code, other) for other in collection_mates(code))
    return form != "pairs" and direction.shown == "flag" and code in _TWIN_FLAGS


def can_share(first: str, second: str, direction: Direction, text_only: bool) -> bool:
    """Whether two places may be in one question without either being a defensible answer for the other."""
    if first == second or ("flag" in direction and not can_meet(first, second)):
        return False
    one, other = PLACES[first], PLACES[second]
    if one.collection != other.collection:
        return False
    if "map" in direction and (first in other.part_of or second in one.part_of):
        return False
    if "capital" in direction and ({first, second} == _SHARED_CITY or _share_a_town(first, second)):
        return False
    if text_only and "flag" in direction and _flags_read_alike(first, second):
        return False
    if text_only and set(direction) == {"country", "map"} and second in one.neighbours:
        # "Borders Sweden" is plainly not where Sweden is.
        return False
    return not (text_only and "map" in direction and _places_read_alike(first, second))


def needs_exact_words(question: Question) -> bool:
    """Whether it was made for pictures, and the usual descriptions would leave a doubt or give a hint."""
    direction = Direction(question.shown, question.asked)
    pairs = permutations(question.options, 2)
    return not question.options or not all(can_share(*pair, direction, text_only=True) for pair in pairs)


def _share_a_town(first: str, second: str) -> bool:
    """Oslo is the seat of Akershus too."""
    return not _towns(first).isdisjoint(_towns(second))


@cache
def _towns(code: str) -> frozenset[str]:
    place = PLACES[code]
    return frozenset(town.en for town in (place.capital, *place.other_capitals, *place.second_seats) if town)


def _flags_read_alike(first: str, second: str) -> bool:
    """All that is said of Colombia's flag is true of Ecuador's too."""
    shorter, longer = sorted((describe_flag(first, "en"), describe_flag(second, "en")), key=len)
    return longer.startswith(shorter)


def _places_read_alike(first: str, second: str) -> bool:
    """A place is told by its neighbours, or as an island country in some region."""
    one, other = PLACES[first], PLACES[second]
    if one.collection != STATES and not (one.neighbours and other.neighbours):
        return describe_map(first, "en") == describe_map(second, "en")
    if one.neighbours and other.neighbours:
        fewer, more = sorted((set(one.neighbours), set(other.neighbours)), key=len)
        return fewer <= more
    are_islands = not (one.neighbours or other.neighbours)
    return are_islands and not set(one.continents).isdisjoint(other.continents)
