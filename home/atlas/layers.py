"""What the atlas can lay over a map: nature and towns from the maps that share its frame, and a grid."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import orjson
from django.conf import settings

from geography.collections import COLLECTIONS, Collection
from geography.places import PLACES
from geography.worldmap import GRIDS, MAPS, capital_point, place_of_shape

Json = dict[str, Any]
_TOWN_KINDS = ("city", "town")


@cache
def layers_of(key: str, language: str) -> Json:
    """For the map of the collection `key`. The best known names come first, and are the first to get room."""
    own = COLLECTIONS[key]
    alike = [each for each in COLLECTIONS.values() if _frame(each) == _frame(own)]
    others = [each for each in alike if each != own and _is_a_layer(each)]
    spots = sorted((spot for each in others for spot in _spots(each, own, language)), key=_rank)
    towns = [spot for spot in spots if spot["kind"] in _TOWN_KINDS]
    named = {spot["name"] for spot in towns} | {
        PLACES[code].name(language) for code in own.codes if _is_town(code)
    }
    capitals = [spot for each in alike for spot in _capitals(each, language) if spot["name"] not in named]
    with_rivers = (each for each in others if any(PLACES[code].geometry == "line" for code in each.codes))
    backdrop = next(with_rivers, None)
    return {
        "grid": GRIDS[own.map],
        "backdrop": MAPS[backdrop.map] if backdrop else None,
        "order": [
            shape["key"] for shape in sorted(_file(own)["shapes"], key=lambda shape: _place_in(own, shape))
        ],
        "nature": [spot for spot in spots if spot["kind"] not in _TOWN_KINDS],
        "towns": sorted([*capitals, *towns], key=_rank),
    }


def _rank(spot: Json) -> float:
    return float(spot["rank"])


def _is_a_layer(collection: Collection) -> bool:
    """States, regions and continents cover all the land, and would hide each other."""
    return "capital" not in collection.facets and collection.key != "continents"


def _is_town(code: str) -> bool:
    return PLACES[code].kind.key in _TOWN_KINDS


def _place_in(collection: Collection, shape: Json) -> int:
    return collection.codes.index(place_of_shape(shape["key"]))


def _frame(collection: Collection) -> str:
    """The same for maps that can be laid over each other."""
    is_of_a_state = collection.group in ("norway", "regions")
    return PLACES[collection.codes[0]].states[0] if is_of_a_state else "world"


def _spots(collection: Collection, under: Collection, language: str) -> Iterator[Json]:
    file = _file(collection)
    lacking = [
        inset["box"] for inset in file.get("insets", ()) if inset not in _file(under).get("insets", ())
    ]
    for shape in file["shapes"]:
        place, (x, y) = PLACES[str(place_of_shape(shape["key"]))], shape["at"]
        if not any(left < x < right and top < y < bottom for left, top, right, bottom in lacking):
            yield {
                "code": place.code,
                "name": place.name(language),
                "kind": place.kind.key,
                "at": shape["at"],
                "water": shape.get("water", False),
                "point": place.geometry == "point",
                "rank": _place_in(collection, shape),
            }


def _capitals(collection: Collection, language: str) -> Iterator[Json]:
    for rank, code in enumerate(collection.codes):
        place = PLACES[code]
        if place.capital and place.capital_is_scored and not place.capital_is_outside:
            at = capital_point(code)
            yield {
                "code": code,
                "name": place.capital(language),
                "kind": "capital",
                "at": at,
                "point": True,
                "rank": rank / 2,
            }


@cache
def _file(collection: Collection) -> Json:
    """Only what the layers need of a map's file."""
    file = orjson.loads((settings.STATIC_SOURCE / MAPS[collection.map]).read_bytes())
    shapes = [{key: shape[key] for key in ("key", "at", "water") if key in shape} for shape in file["shapes"]]
    return {"insets": file.get("insets", ()), "shapes": shapes}
