"""How each map lies on its page: a main view, and perhaps insets."""

import json
from dataclasses import dataclass, replace
from functools import cache

import shapely

from scripts.geography_build.place_build import sources
from scripts.geography_build.place_build.definitions import definitions
from scripts.geography_build.place_build.files import STATIC, Row, read_table
from scripts.geography_build.place_build.outlines import WORLD, of_one_dimension, outlines, window
from scripts.geography_build.place_build.sources import Geometry
from scripts.geography_build.place_build.views import View, around, world_view

LONG_SIDE = 4000
# The centre, and what must be in view. Europe's map ends at the Urals.
CONTINENT_MAPS: dict[str, Row] = {
    "europe": {"centre": [53, 15], "window": [-25, 34, 51, 71.5]},
    "africa": {"centre": [2, 18], "window": [-26, -36, 60, 38]},
    "asia": {"centre": [35, 88], "window": [25, -12, 150, 74]},
    "north-america": {"centre": [45, -95], "window": [-169, 6, -52, 84]},
    "south-america": {"centre": [-20, -60], "window": [-82, -56, -34, 13]},
    "oceania": {"centre": [-15, 165], "window": [112, -48, 205, 12]},
}


@dataclass(frozen=True)
class Sheet:
    main: View
    insets: tuple[View, ...] = ()

    @property
    def views(self) -> tuple[View, ...]:
        return (self.main, *self.insets)

    def draw(self, shapes: Geometry) -> Geometry:
        drawn = self.main.draw(shapes)
        if not self.insets:
            return drawn
        frames = shapely.union_all([shapely.box(*inset.box) for inset in self.insets])
        parts = [
            *shapely.difference(shapely.get_parts(drawn), frames),
            *(inset.draw(shapes) for inset in self.insets),
        ]
        dimension = shapely.get_dimensions(shapely.get_parts(shapes)[0])
        return of_one_dimension(shapely.GeometryCollection(parts), dimension)


@cache
def world_file() -> Row:
    return dict(json.loads((STATIC / read_table("maps.json")["world"]).read_text("utf-8")))


def world_sheet() -> Sheet:
    return Sheet(world_view(*world_file()["box"][2:]))


def home_land(key: str) -> Geometry:
    """The part of a collection's state that its map's main view is fitted to."""
    definition = definitions()[key]
    layout = definition.get("map", {})
    regions = shapely.union_all(list(outlines(f"regions-{definition['state']}").values()))
    return of_one_dimension(regions.intersection(window(layout["window"]) if "window" in layout else WORLD))


@cache
def state_sheet(key: str) -> Sheet:
    definition = definitions()[key]
    layout, land = definition.get("map", {}), home_land(key)
    centre = around(land)
    main = _main(replace(centre, longitude=layout.get("meridian", centre.longitude)), land, layout)
    own = shapely.union_all([sources.state_land(definition["state"]), *outlines(key).values()])
    insets = []
    for inset in layout.get("insets", ()):
        shown = of_one_dimension(own.intersection(window(inset["window"])))
        box = [round(share * side) for share, side in zip(inset["box"], main.box[2:] * 2, strict=True)]
        if main.draw(land).intersects(shapely.box(*box)):
            raise ValueError(f"In {key}, the inset {inset['label']} hides some of the main map.")
        insets.append(around(shown).fitted(shown, box, 0.07))
    return Sheet(main, tuple(insets))


def continent_sheet(key: str, states: list[Geometry]) -> Sheet:
    layout = CONTINENT_MAPS[key]
    land = of_one_dimension(shapely.union_all(states).intersection(window(layout["window"])))
    return Sheet(_main(View(*layout["centre"]), land, layout))


def _main(view: View, land: Geometry, layout: Row) -> View:
    left, top, right, bottom = view.draw(land).bounds
    size = max(right - left, bottom - top)
    pad = [share * size for share in layout.get("pad", [0.04] * 4)]
    left, top, right, bottom = left - pad[0], top - pad[1], right + pad[2], bottom + pad[3]
    scale = LONG_SIDE / max(right - left, bottom - top)
    box = (0, 0, round((right - left) * scale), round((bottom - top) * scale))
    return replace(view, scale=scale, origin=(-left * scale, -top * scale), box=box)
