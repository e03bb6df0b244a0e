"""What each guess tells."""

from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from geography.descriptions import describe_flag
from geography.figures import FIGURES
from geography.globe import compass_point, course, km_between
from geography.numerals import rounded, written
from geography.places import PLACES
from geography.regions import CONTINENTS
from learning.wording import capital_name, country_name, language, said


@dataclass(frozen=True)
class Clue:
    icon: str
    words: str
    picture: str = ""
    described: str = ""


@dataclass(frozen=True)
class Pointer:
    """From the middle of a guess to the middle of the answer, as it looks on a map."""

    code: str
    km: str
    way: str
    degrees: int
    is_neighbour: bool


def clues_to(code: str) -> list[Clue]:
    """One before each guess, and each tells more than the last."""
    place, people = PLACES[code], FIGURES["people"]
    count = len(place.neighbours)
    borders = ngettext("It borders %(count)d country.", "It borders %(count)d countries.", count)
    if any(not set(PLACES[other].continents) & set(place.continents) for other in place.neighbours):
        borders += " " + _("Not all are on its own continent.")
    continents = " / ".join(said(CONTINENTS[key]) for key in place.continents)
    population = written(people.readings[code].value, language())
    return [
        Clue("users", _("About %(number)s people live there.") % {"number": population}),
        Clue("earth", _("Continent: %(name)s") % {"name": continents}),
        Clue("map", borders % {"count": count} if count else _("It has sea all around it.")),
        Clue("flag", _("This is its flag."), place.flag, describe_flag(code, language())),
        Clue("type", _("Its name begins with %(letter)s.") % {"letter": country_name(code)[0]}),
        Clue("landmark", _("Its capital is %(name)s.") % {"name": capital_name(code)}),
    ]


def pointer(guessed: str, code: str) -> Pointer:
    start, end = PLACES[guessed].position, PLACES[code].position
    degrees = course(start, end)
    return Pointer(
        guessed,
        km=written(rounded(km_between(start, end), 2), language()),
        way=said(compass_point(degrees)),
        degrees=round(degrees / 45) % 8 * 45,
        is_neighbour=guessed in PLACES[code].neighbours,
    )
