"""Distances and directions on a round Earth."""

from math import asin, atan2, cos, degrees, log, pi, radians, sin, sqrt, tan

from geography.languages import Text

Position = tuple[float, float]  # latitude and longitude, in degrees

EARTH_RADIUS_KM = 6371
# Clockwise.
COMPASS_POINTS = (
    Text("nord", "nord", "north"),
    Text("nordøst", "nordaust", "north-east"),
    Text("øst", "aust", "east"),
    Text("sørøst", "søraust", "south-east"),
    Text("sør", "sør", "south"),
    Text("sørvest", "sørvest", "south-west"),
    Text("vest", "vest", "west"),
    Text("nordvest", "nordvest", "north-west"),
)


def km_between(start: Position, end: Position) -> float:
    (lat, lon), (to_lat, to_lon) = map(radians, start), map(radians, end)
    chord = sin((to_lat - lat) / 2) ** 2 + cos(lat) * cos(to_lat) * sin((to_lon - lon) / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(min(1, sqrt(chord)))


def bearing(start: Position, end: Position) -> float:
    """Degrees clockwise from north in which the shortest way sets out."""
    (lat, lon), (to_lat, to_lon) = map(radians, start), map(radians, end)
    north = cos(lat) * sin(to_lat) - sin(lat) * cos(to_lat) * cos(to_lon - lon)
    return degrees(atan2(sin(to_lon - lon) * cos(to_lat), north)) % 360


def course(start: Position, end: Position) -> float:
    """The one compass course that leads all the way: a straight line on a Mercator map."""
    return degrees(atan2(turn(start[1], end[1]), mercator(end[0]) - mercator(start[0]))) % 360


def compass_point(degrees_from_north: float) -> Text:
    return COMPASS_POINTS[round(degrees_from_north / 45) % 8]


def mercator(latitude: float) -> float:
    """How far up a Mercator map it lies, in degrees of longitude. The poles are cut off."""
    return degrees(log(tan(pi / 4 + radians(max(-89, min(89, latitude))) / 2)))


def turn(start: float, end: float) -> float:
    """The shorter way from one angle to another, from -180 to 180 degrees."""
    return (end - start + 180) % 360 - 180
