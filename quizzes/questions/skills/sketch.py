"""A small map as SVG, with nothing on it but what one question needs. sketch.css gives the colours."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from html import escape
from itertools import combinations, groupby, pairwise
from math import cos, dist, radians, sin
from typing import NamedTuple

from geography.globe import Position, bearing, km_between, mercator, turn
from geography.languages import Text
from geography.outlines import outlines

Point = tuple[float, float]
Box = tuple[float, float, float, float]  # left, top, right and bottom

WIDTH, HEIGHT = 400, 300
_MARGIN_X, _MARGIN_Y = 55, 38
_LETTER_WIDTH, _LABEL_HEIGHT, _DOT = 8.4, 24, 7
# The outlines are too coarse for a closer look.
_LEAST_KM_PER_UNIT = 1.3
_KM_PER_DEGREE = 111.2
_LEAST_STEP = 2


class Label(NamedTuple):
    position: Position
    name: Text
    is_start: bool = False


class Sketch:
    """It fits its labels. North is up everywhere, as on Mercator's map, unless it is drawn `around` a
    position: then every distance from there is true to the scale. `foot` is kept free for a key."""

    def __init__(self, labels: Sequence[Label], *, around: Position | None = None, foot: int = 0) -> None:
        self._labels, self._around, self._parts = labels, around, list[str]()
        self._home = around or labels[0].position
        self.height = HEIGHT - foot
        xs, ys = zip(*(self._in_km(self._unwrapped(label.position)) for label in labels), strict=True)
        self._middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        self.km_per_unit: float = max(
            (max(xs) - min(xs)) / (WIDTH - 2 * _MARGIN_X),
            (max(ys) - min(ys)) / (self.height - 2 * _MARGIN_Y),
            _LEAST_KM_PER_UNIT,
        )

    def at(self, position: Position) -> Point:
        return self._placed(self._unwrapped(position))

    def is_legible(self, *kept_free: Box) -> bool:
        """Whether no name covers another, in any language."""
        boxes = [*map(self._box, self._labels), *kept_free]
        return not any(
            one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
            for one, other in combinations(boxes, 2)
        )

    def add(self, tag: str, kind: str, text: str = "", **attributes: float | str) -> None:
        written = "".join(
            f' {name}="{value if isinstance(value, str) else round(value, 1)}"'
            for name, value in attributes.items()
        )
        self._parts.append(f'<{tag} class="{kind}"{written}>{escape(text)}</{tag}>')

    def add_land(self, kinds: Mapping[str, str] | None = None) -> None:
        """`kinds` has a CSS class for some of the states. Shapes of one class are one path, with no id."""
        paths: dict[str, str] = {}
        reach = 2 * self.km_per_unit * WIDTH
        for key, ring, centre, radius in _rings():
            if km_between(self._home, centre) - radius < reach:
                # A ring is moved whole, so that it is not torn at the far side of the Earth.
                shift = self._unwrapped(centre)[1] - centre[1]
                kind = (kinds or {}).get(key, "plain")
                points = (self._placed((lat, lon + shift)) for lat, lon in ring)
                paths[kind] = paths.get(kind, "") + _path(points)
        for kind, path in sorted(paths.items()):
            self.add("path", f"land {kind}", d=path)
        self.add("rect", "foot", y=self.height, width=WIDTH, height=HEIGHT - self.height)

    def point_out(self, position: Position, start: Position | None = None) -> None:
        x, y = self.at(position)
        if start:
            start_x, start_y = self.at(start)
            self.add("line", "way", x1=start_x, y1=start_y, x2=x, y2=y)
        self.add("circle", "found", cx=x, cy=y, r=10)

    def add_labels(self, language: str) -> None:
        for label in self._labels:
            x, y = self.at(label.position)
            left, _, right, _ = self._box(label)
            kind = "start" if label.is_start else "spot"
            self.add("circle", kind, cx=x, cy=y, r=6 if label.is_start else 4)
            self.add("text", f"name {kind}", label.name(language), x=(left + right) / 2, y=y - 10)

    def svg(self) -> str:
        return f'<svg class="sketch" viewBox="0 0 {WIDTH} {HEIGHT}">{"".join(self._parts)}</svg>'

    def _box(self, label: Label) -> Box:
        x, y = self.at(label.position)
        half = _LETTER_WIDTH * max(map(len, label.name.spellings)) / 2 + 2
        x = min(max(x, half), WIDTH - half)
        return x - half, y - _LABEL_HEIGHT, x + half, y + _DOT

    def _unwrapped(self, position: Position) -> Position:
        return position[0], self._home[1] + turn(self._home[1], position[1])

    def _in_km(self, position: Position) -> Point:
        if self._around:
            km, angle = km_between(self._around, position), radians(bearing(self._around, position))
            return km * sin(angle), km * cos(angle)
        km = _KM_PER_DEGREE * cos(radians(self._home[0]))
        return km * position[1], km * mercator(position[0])

    def _placed(self, position: Position) -> Point:
        x, y = self._in_km(position)
        return (
            WIDTH / 2 + (x - self._middle[0]) / self.km_per_unit,
            self.height / 2 + 6 - (y - self._middle[1]) / self.km_per_unit,
        )


@cache
def _rings() -> list[tuple[str, tuple[Position, ...], Position, float]]:
    """Each with its land's key, and the centre and radius in km of a circle round it."""
    found = []
    for key, outline in outlines().items():
        for ring in outline.rings:
            lats, lons = zip(*ring, strict=True)
            centre = (min(lats) + max(lats)) / 2, (min(lons) + max(lons)) / 2
            found.append((key, ring, centre, max(km_between(centre, point) for point in ring)))
    return found


def _path(points: Iterable[Point]) -> str:
    """What lies outside is pressed onto a frame just out of sight, where a straight run needs two points."""
    pressed = ((round(min(max(x, -3), WIDTH + 3)), round(min(max(y, -3), HEIGHT + 3))) for x, y in points)
    kept: list[Point] = []
    for _, run in groupby(_thinned(pressed), lambda point: _edges(point) or point):
        first, *rest = run
        kept += [first, *rest[-1:]]
    if any(all(edge in _edges(point) for point in kept) for edge in "lrtb"):
        return ""
    steps = " ".join(f"{x - last_x} {y - last_y}" for (last_x, last_y), (x, y) in pairwise(kept))
    return f"M{kept[0][0]} {kept[0][1]}l{steps or '0 1'}z".replace(" -", "-")


def _edges(point: Point) -> str:
    x, y = point
    return "l" * (x < -2) + "r" * (x > WIDTH + 2) + "t" * (y < -2) + "b" * (y > HEIGHT + 2)


def _thinned(points: Iterable[Point]) -> Iterator[Point]:
    last = None
    for point in points:
        if last is None or dist(point, last) >= _LEAST_STEP:
            yield (last := point)
