"""A pupil's stamps: one for each region in which they have known every country at once."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime

from classrooms.models.people import User
from geography.countries import COUNTRIES
from geography.regions import REGIONS
from geography.sets import REGION_COUNTRIES
from learning import mastery
from learning.mastery import Fact, Strength
from learning.wording import language

REGION_FACTS = {region: mastery.facts_of(codes) for region, codes in REGION_COUNTRIES.items()}
_REGION_OF = {code: region for region, codes in REGION_COUNTRIES.items() for code in codes}
_ICONS = {
    "europe": "landmark",
    "africa": "sun",
    "asia": "mountain",
    "north-america": "plane",
    "south-america": "tree-deciduous",
    "oceania": "compass",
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
        return REGIONS[self.region](language())

    @property
    def countries(self) -> tuple[str, ...]:
        return REGION_COUNTRIES[self.region]

    @property
    def continent(self) -> str:
        return COUNTRIES[self.countries[0]].continents[0]

    @property
    def icon(self) -> str:
        return _ICONS[self.continent]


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
