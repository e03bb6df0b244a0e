"""What is drawn behind the places."""

from functools import cache

import numpy as np
import shapely

from scripts.geography_build.place_build import sources
from scripts.geography_build.place_build.files import Row
from scripts.geography_build.place_build.outlines import of_one_dimension, outlines
from scripts.geography_build.place_build.sources import Geometry
from scripts.geography_build.place_build.views import View

TROPIC, POLAR_CIRCLE = 23.436, 66.564


@cache
def _land(level: int) -> Geometry:
    pieces, degrees = sources.pieces(sources.LAND), 2**level / 111
    simple = shapely.simplify(pieces[shapely.area(pieces) > degrees**2], degrees, preserve_topology=False)
    parts = shapely.get_parts(sources.mended(simple))
    return parts[~shapely.is_empty(parts)]


def land(km: float) -> Geometry:
    """All land, no finer than it need be where a pixel is `km` wide."""
    return _land(round(np.log2(km)) - 1)


def rivers(km: float) -> Geometry:
    return sources.pieces(sources.RIVERS, 4 if km > 9 else 7 if km > 3 else None)


def lakes() -> Geometry:
    return sources.pieces(sources.LAKES)


@cache
def _state_bounds() -> dict[str, Geometry]:
    regions = sources.regions_by_state()
    return {
        code: shapely.GeometryCollection(list(shapely.envelope(regions[code]))) for code in sorted(regions)
    }


def states_in(view: View) -> list[str]:
    return [code for code, bounds in _state_bounds().items() if view.reach.intersects(bounds)]


@cache
def inner_borders(state: str) -> Geometry:
    regions = list(outlines(f"regions-{state}").values())
    return shared_borders(shapely.coverage_clean(regions, gap_width=1e-4))


def shared_borders(areas: Geometry) -> Geometry:
    """The lines between areas that fit together exactly."""
    edges = shapely.union_all(shapely.boundary(areas))
    return shapely.line_merge(edges.difference(shapely.union_all(areas).boundary))


@cache
def outer_border(state: str) -> Geometry:
    """Where it meets other states, in the regions' own detail."""
    home = sources.state_land(state)
    others = [
        shape for code, shapes in sources.regions_by_state().items() if code != state for shape in shapes
    ]
    shapely.prepare(home)
    touching = shapely.union_all([shape for shape in others if home.intersects(shape)])
    return shapely.line_merge(
        of_one_dimension(home.boundary.intersection(touching.boundary, grid_size=1e-5), 1)
    )


def graticule(step: int) -> list[tuple[Row, Geometry]]:
    """Each line with its latitude or longitude. The tropics and the polar circles are among them."""
    latitudes = [*range(step - 90, 90, step), TROPIC, -TROPIC, POLAR_CIRCLE, -POLAR_CIRCLE]
    return [
        *(
            ({"longitude": east}, shapely.LineString([(east, -90), (east, 90)]))
            for east in range(-180, 180, step)
        ),
        *(({"latitude": north}, shapely.LineString([(-180, north), (180, north)])) for north in latitudes),
    ]
