"""Something to remember a place by."""

from geography.datafiles import read_table
from geography.descriptions import describe_map, whereabouts
from geography.globe import compass_point, course, km_between
from geography.grouping import collection_mates
from geography.languages import Text
from geography.numerals import rounded, written
from geography.places import PLACES, STATES

_FROM_A_LANDMARK = Text(
    "Omtrent {km} km {way} for {name}.", "Om lag {km} km {way} for {name}.", "About {km} km {way} of {name}."
)
_FURTHEST_LANDMARK_KM = 1000
_NEXT_TO = Text("Ligger inntil {name}.", "Ligg inntil {name}.", "Lies next to {name}.")


def hook(code: str, language: str) -> str:
    """The best known have one written for them. The others lean on a better known place nearby."""
    if own := read_table("hooks.toml").get(code):
        return Text.of(own)(language)
    place, mates = PLACES[code], collection_mates(code)
    if place.collection == STATES:
        return describe_map(code, language)
    if place.neighbours:
        name = PLACES[min(place.neighbours, key=mates.index)].name(language)
        return _NEXT_TO(language).format(name=name.removesuffix("."))
    where = whereabouts(place, language)
    better_known = [PLACES[other] for other in mates[: mates.index(code)] or mates[1:]]
    landmark = min(better_known, key=lambda other: km_between(other.position, place.position))
    km, name = km_between(landmark.position, place.position), landmark.name(language).removesuffix(".")
    way = compass_point(course(landmark.position, place.position))(language)
    # The middle of a river or a range is no place to measure from.
    if km > _FURTHEST_LANDMARK_KM or (place.geometry, landmark.geometry) != ("point", "point"):
        return place.note("map", language) or where
    distance = written(rounded(km, 2), language)
    return f"{where} {_FROM_A_LANDMARK(language).format(km=distance, way=way, name=name)}"
