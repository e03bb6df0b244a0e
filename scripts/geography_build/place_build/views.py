"""Projections onto a page, and short SVG paths."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import atan2, degrees, hypot
from typing import Any

import numpy as np
import pyproj
import shapely

from scripts.geography_build.place_build.outlines import WORLD, of_one_dimension
from scripts.geography_build.place_build.sources import Geometry, mended

EARTH_KM = 6371
GLOBE = pyproj.Geod(a=EARTH_KM, b=EARTH_KM)
Box = Sequence[float]


@dataclass(frozen=True)
class View:
    """An equal-area picture of the Earth around a centre, in a box on a page."""

    latitude: float
    longitude: float
    scale: float = 1  # units to a kilometre
    origin: tuple[float, float] = (0, 0)  # where the centre is on the page
    box: tuple[float, ...] = (-9000, -9000, 9000, 9000)
    name: str = "laea"

    @cached_property
    def _projection(self) -> Any:
        return pyproj.Proj(proj=self.name, lat_0=self.latitude, lon_0=self.longitude, R=EARTH_KM)

    def project(self, positions: Any) -> Any:
        east, north = self._projection(positions[:, 0], positions[:, 1])
        return np.column_stack([east, -north]) * self.scale + self.origin

    def invert(self, x: Any, y: Any) -> Any:
        """Longitude and latitude; infinite off the Earth."""
        return self._projection(
            (x - self.origin[0]) / self.scale, (self.origin[1] - y) / self.scale, inverse=True
        )

    @cached_property
    def reach(self) -> Geometry:
        """What may be in view, and can be projected: never the far side's one point, or across the edge."""
        if self.name == "eqearth":
            edge = self.longitude - 180
            return WORLD.difference(shapely.box(edge - 1e-6, -90, edge + 1e-6, 90))
        corner = max(
            hypot(x - self.origin[0], y - self.origin[1]) for x in self.box[::2] for y in self.box[1::2]
        )
        radius = 2 * EARTH_KM * np.arcsin(min(0.96, corner / self.scale / 2 / EARTH_KM))
        west, south = (axis.ravel() for axis in np.meshgrid(np.arange(-180, 180, 5), np.arange(-90, 90, 5)))
        here = np.full(west.shape, self.longitude), np.full(west.shape, self.latitude)
        near = GLOBE.inv(*here, west + 2.5, south + 2.5)[2] < radius + 400
        return shapely.coverage_union_all(shapely.box(west, south, west + 5, south + 5)[near])

    def draw(self, shapes: Geometry) -> Geometry:
        """One geometry, or an array of one dimension, on the page and cut to the box."""
        parts = shapely.get_parts(shapes)
        if not len(parts):
            return shapely.MultiPolygon()
        dimension = shapely.get_dimensions(parts[0])
        shapely.prepare(self.reach)
        parts = _cut(parts, self.reach, dimension)
        crosses_date_line = len(parts) and np.abs(shapely.bounds(parts)).max() > 179.9
        parts = mended(shapely.transform(shapely.segmentize(parts, 0.5), self.project))
        parts = _cut(parts, shapely.box(*self.box), dimension)
        if dimension == 2 and crosses_date_line:
            parts = [shapely.union_all(parts, grid_size=0.01)]
        return of_one_dimension(shapely.GeometryCollection(list(parts)), dimension)

    def fitted(self, shape: Geometry, box: Box, margin: float) -> "View":
        """With `shape` as large as it can be in the box, less a share of it on every side."""
        left, top, right, bottom = View(self.latitude, self.longitude).draw(shape).bounds
        scale = (1 - 2 * margin) * min((box[2] - box[0]) / (right - left), (box[3] - box[1]) / (bottom - top))
        origin = (
            (box[0] + box[2] - scale * (left + right)) / 2,
            (box[1] + box[3] - scale * (top + bottom)) / 2,
        )
        return replace(self, scale=scale, origin=origin, box=tuple(box))

    def ground(self, x: float, y: float) -> list[float] | None:
        """The kilometres in a unit across the page here, and north's degrees clockwise from up."""
        here, beside = self.invert(x, y), self.invert(x + 1, y)
        if not np.isfinite([here, beside]).all() or abs(here[1]) > 89:
            return None
        (x0, y0), (x1, y1) = self.project(np.array([here, (here[0], here[1] + 0.01)]))
        if hypot(x0 - x, y0 - y) > 1:
            return None
        return [
            round(x),
            round(y),
            float(f"{GLOBE.inv(*here, *beside)[2]:.3g}"),
            round(degrees(atan2(x1 - x0, y0 - y1))),
        ]


def _cut(parts: Any, area: Geometry, dimension: int) -> Any:
    parts = parts[shapely.intersects(area, parts)]
    partly = ~shapely.contains(area, parts)
    parts[partly] = shapely.intersection(parts[partly], area)
    parts = shapely.get_parts(shapely.get_parts(parts))
    return parts[(shapely.get_dimensions(parts) == dimension) & ~shapely.is_empty(parts)]


def around(shape: Geometry) -> View:
    """Centred on a shape, also one that lies across the date line or over a pole."""
    parts = shapely.get_parts(shape)
    if shapely.area(parts).sum():
        west, south, east, north = shape.bounds
        x, y = np.meshgrid(np.linspace(west, east, 120), np.linspace(south, north, 120))
        inside = shapely.contains_xy(shape, x, y)
        points = np.column_stack([x[inside], y[inside]]) if inside.any() else shapely.get_coordinates(shape)
    else:
        points = shapely.get_coordinates(shape)
    east, north = np.radians(points).T
    weights = np.cos(north)
    x, y, z = (weights * [np.cos(north) * np.cos(east), np.cos(north) * np.sin(east), np.sin(north)]).sum(
        axis=1
    )
    return View(round(degrees(atan2(z, hypot(x, y))), 1), round(degrees(atan2(y, x)), 1))


@cache
def world_view(width: int, height: int) -> View:
    """The world map's own: Equal Earth, turned 11°."""
    plain = View(0, 11, name="eqearth")
    half = plain.project(np.array([[190.999999, 0]]))[0, 0]
    return replace(plain, scale=width / 2 / half, origin=(width / 2, height / 2), box=(0, 0, width, height))


def extent(shape: Geometry) -> float:
    left, top, right, bottom = shape.bounds
    return float(max(right - left, bottom - top))


def path_of(shape: Geometry, tolerance: float = 0, smallest: float = 0) -> str:
    """Whole numbers and relative steps. Rings narrower than `smallest` are left out."""
    path = ""
    for part in shapely.get_parts(shape):
        is_area = shapely.get_dimensions(part) == 2
        for line in shapely.get_rings(part) if is_area else [part]:
            if line.is_empty or (is_area and extent(line) < smallest):
                continue
            plain = shapely.LineString(line.coords).simplify(tolerance, preserve_topology=False)
            points = np.rint(shapely.get_coordinates(plain)[: -1 if is_area else None]).astype(int)
            steps = [step for step in np.diff(points, axis=0).tolist() if any(step)]
            if len(steps) > is_area or not smallest:
                numbers = " ".join(f"{x} {y}" for x, y in steps) or "0 0"
                path += f"M{points[0, 0]} {points[0, 1]}l{numbers}{'z' * int(is_area)}"
    return path.replace(" -", "-")
