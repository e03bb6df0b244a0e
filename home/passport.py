"""A pupil's stamps: one for each region in which they have known every country."""

from dataclasses import dataclass
from datetime import datetime

from classrooms.models.people import User
from classrooms.models.stamps import Stamp
from geography.countries import COUNTRIES
from geography.regions import REGIONS
from geography.sets import REGION_COUNTRIES
from learning import mastery
from learning.mastery import Level
from learning.progress import Progress
from learning.wording import language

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
    region: str
    levels: list[Level]
    """Of each of the region's facts."""
    earned_at: datetime | None
    is_new: bool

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

    @property
    def percent(self) -> int:
        """Facts that are on the way count half, so the first round already shows."""
        return int(100 * mastery.score(self.levels) / len(self.levels))


def award_stamps(pupil: User, progress: Progress) -> list[RegionStamp]:
    """Stamp what is finished, and return every region: the earned first, then the nearest."""
    earned = dict(pupil.stamps.values_list("region", "earned_at"))
    levels = {
        region: [progress.of_fact(*fact) for fact in mastery.facts_of(codes)]
        for region, codes in REGION_COUNTRIES.items()
    }
    finished = [region for region in REGIONS if region not in earned and min(levels[region]) == Level.KNOWN]
    created = Stamp.objects.bulk_create(
        [Stamp(pupil=pupil, region=region) for region in finished], ignore_conflicts=True
    )
    earned |= {stamp.region: stamp.earned_at for stamp in created}
    stamps = [
        RegionStamp(region, levels[region], earned.get(region), region in finished) for region in REGIONS
    ]
    return sorted(stamps, key=_passport_order)


def _passport_order(stamp: RegionStamp) -> tuple[float, ...]:
    if stamp.earned_at:
        return 0, stamp.earned_at.timestamp()
    # Where nothing is begun, the regions keep their own order, which starts at home.
    return 1, -stamp.percent
