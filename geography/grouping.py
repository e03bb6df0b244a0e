"""What a list of places has in common. A teacher's list may mix counties, towns and states."""

from collections.abc import Iterable

from geography.collections import COLLECTIONS
from geography.facets import FACETS
from geography.globe import km_between
from geography.kinds import KINDS, Kind
from geography.places import PLACES


def by_collection(codes: Iterable[str]) -> dict[str, list[str]]:
    """The largest part first. One map shows one part, and a question stays within one."""
    parts: dict[str, list[str]] = {}
    for code in codes:
        parts.setdefault(PLACES[code].collection, []).append(code)
    return dict(sorted(parts.items(), key=lambda part: -len(part[1])))


def collection_mates(code: str) -> tuple[str, ...]:
    """The whole collection that the place is in."""
    return COLLECTIONS[PLACES[code].collection].codes


def common_kind(codes: Iterable[str]) -> Kind:
    """The kind that they all are, or just "place"."""
    keys = {PLACES[code].kind.key for code in codes}
    return KINDS[keys.pop() if len(keys) == 1 else "place"]


def facets_among(codes: Iterable[str]) -> tuple[str, ...]:
    """Those that can be asked of at least one of them."""
    found = {facet for code in codes for facet in PLACES[code].facets}
    return tuple(facet for facet in FACETS if facet in found)


def nearest_to(code: str) -> list[str]:
    """Its collection, from the place itself and outwards. Those that it borders come before the rest."""
    start = PLACES[code]

    def remoteness(other: str) -> tuple[bool, bool, float]:
        return (
            other != code,
            other not in start.neighbours,
            km_between(start.position, PLACES[other].position),
        )

    return sorted(collection_mates(code), key=remoteness)
