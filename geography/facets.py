"""The four things that can be known about a place. A fact is a place's id and a facet's key."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

from geography.languages import Text


@dataclass(frozen=True, slots=True)
class Facet:
    key: str
    label: Text
    medium: Literal["text", "picture", "shape"]


_FACETS = (
    # Stored answers call the name "country", whatever the kind of place.
    Facet("country", Text("Navn", "Namn", "Name"), "text"),
    Facet("capital", Text("Hovedstad", "Hovudstad", "Capital"), "text"),
    Facet("flag", Text("Flagg", "Flagg", "Flag"), "picture"),
    Facet("map", Text("Kart", "Kart", "Map"), "shape"),
)

FACETS: Mapping[str, Facet] = MappingProxyType({facet.key: facet for facet in _FACETS})
