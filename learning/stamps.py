"""A pupil's stamps: the Nordic countries, each UN region, and the best known of each other collection."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cache

from classrooms.models.people import User
from classrooms.models.stamps import Stamp, StampStep
from geography.collections import COLLECTIONS
from geography.places import PLACES, STATES
from geography.sets import REGION_COUNTRIES, SETS
from learning import mastery
from learning.mastery import KNOWN_POINTS, Fact, Level, Strength
from learning.wording import language

# For having tried every place, for having every fact on the way, and for knowing all of them at once.
BRONZE, SILVER, GOLD = 1, 2, 3
METALS = ("", "bronze", "silver", "gold")
# By the key of the set that names the stamp.
REGION_PLACES = {
    "nordic": SETS["nordic"].codes,
    **REGION_COUNTRIES,
    **{key: SETS[key].first_step for key in COLLECTIONS if key != STATES},
}
REGION_FACTS = {region: mastery.facts_of(codes) for region, codes in REGION_PLACES.items()}
_ICONS = {
    "europe": "landmark",
    "africa": "sun",
    "asia": "mountain",
    "north-america": "plane",
    "south-america": "tree-deciduous",
    "oceania": "compass",
    "norway": "house",
    "nature": "sprout",
    "countries": "earth",
    "regions": "map",
}


@dataclass(frozen=True)
class RegionStamp:
    """What parts/stamp.html draws."""

    region: str
    earned_at: datetime | None
    is_new: bool
    percent: int = 100
    step: int = GOLD

    @property
    def metal(self) -> str:
        return METALS[self.step]

    @property
    def name(self) -> str:
        return SETS[self.region].name(language())

    @property
    def countries(self) -> tuple[str, ...]:
        return REGION_PLACES[self.region]

    @property
    def look(self) -> str:
        """Stamps of one continent, or of one group of collections, look alike."""
        first = PLACES[self.countries[0]]
        return first.continents[0] if first.collection == STATES else COLLECTIONS[first.collection].group

    @property
    def icon(self) -> str:
        return _ICONS[self.look]


@cache
def regions_of(place: str) -> tuple[str, ...]:
    return tuple(region for region, codes in REGION_PLACES.items() if place in codes)


def has_reached(step: int, region: str, strengths: Mapping[Fact, Strength], day: float) -> bool:
    if step == BRONZE:
        return all(
            any((code, facet) in strengths for facet in mastery.facets_of(code))
            for code in REGION_PLACES[region]
        )
    wanted = Level.KNOWN if step == GOLD else Level.ON_THE_WAY
    return all(fact in strengths and strengths[fact].level(day) >= wanted for fact in REGION_FACTS[region])


def region_known_with(place: str, strengths: Mapping[Fact, Strength], day: float) -> str | None:
    """The place's widest region, if it has one and all of it is known on that day."""
    return next((key for key in regions_of(place)[-1:] if has_reached(GOLD, key, strengths, day)), None)


def percent_of(region: str, points: Mapping[Fact, int]) -> int:
    """Of the way to gold. By points, so that each right answer shows."""
    facts = REGION_FACTS[region]
    return 100 * sum(min(points.get(fact, 0), KNOWN_POINTS) for fact in facts) // (KNOWN_POINTS * len(facts))


def store(pupil: User, earned: Mapping[tuple[str, int], tuple[str, float]]) -> None:
    """For each region and step, the source and the day. What the pupil has already stays as it is."""
    stamps, steps = [], []
    for (region, step), (source, day) in earned.items():
        row = {"pupil": pupil, "region": region, "source": source, "earned_at": mastery.moment_of(day)}
        if step == GOLD:
            stamps.append(Stamp(**row))
        else:
            steps.append(StampStep(**row, step=step))
    Stamp.objects.bulk_create(stamps, ignore_conflicts=True)
    StampStep.objects.bulk_create(steps, ignore_conflicts=True)


def celebrate(pupil: User, **which: str) -> list[RegionStamp]:
    """Each region's highest step. A stamp is new the first time that it is shown."""
    highest: dict[str, RegionStamp] = {}
    for rows in (pupil.stamp_steps.filter(**which).order_by("step"), pupil.stamps.filter(**which)):
        found: list[Stamp | StampStep] = list(rows)
        for row in found:
            highest[row.region] = RegionStamp(row.region, row.earned_at, not row.is_celebrated, step=row.step)
        if new := [row.pk for row in found if not row.is_celebrated]:
            rows.filter(pk__in=new).update(is_celebrated=True)
    return list(highest.values())


def celebrate_stamps_from(pupil: User, source: str) -> list[RegionStamp]:
    """Those that one round earned, for its last page. My world then need not announce them."""
    return [replace(stamp, is_new=True) for stamp in celebrate(pupil, source=source)]
