"""A pupil's stamps: one for each UN region, and for the first step of each other collection."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from classrooms.models.people import User
from geography.collections import COLLECTIONS
from geography.places import PLACES, STATES
from geography.sets import REGION_COUNTRIES, SETS
from learning import mastery
from learning.mastery import Fact, Strength
from learning.wording import language

# By the key of the set that names the stamp. It is earned by knowing all of these at once.
REGION_PLACES = {**REGION_COUNTRIES, **{key: SETS[key].first_step for key in COLLECTIONS if key != STATES}}
REGION_FACTS = {region: mastery.facts_of(codes) for region, codes in REGION_PLACES.items()}
_REGION_OF = {code: region for region, codes in REGION_PLACES.items() for code in codes}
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


def region_known_with(place: str, strengths: Mapping[Fact, Strength], day: float) -> str | None:
    """The place's region, if it has one and all of it is known on that day."""
    region = _REGION_OF.get(place)
    is_known = region and all(mastery.is_known(fact, strengths, day) for fact in REGION_FACTS[region])
    return region if is_known else None


def celebrate_stamps_from(pupil: User, source: str) -> list[RegionStamp]:
    """Those that one round earned, for its last page. My world then need not announce them."""
    stamps = pupil.stamps.filter(source=source).order_by("earned_at")
    shown = [RegionStamp(stamp.region, stamp.earned_at, is_new=True) for stamp in stamps]
    if shown:
        stamps.update(is_celebrated=True)
    return shown
