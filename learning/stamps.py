"""A pupil's stamps: one for each region in which they have known every country at once."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime

from classrooms.models.evidence import Evidence
from classrooms.models.people import User
from classrooms.models.stamps import Stamp
from geography.countries import COUNTRIES
from geography.regions import REGIONS
from geography.sets import REGION_COUNTRIES
from learning import mastery
from learning.mastery import POINTS, Answer, Fact, Level, Strength
from learning.reports.reading import ANSWER_COLUMNS, answers_of
from learning.wording import language

REGION_FACTS = {region: mastery.facts_of(codes) for region, codes in REGION_COUNTRIES.items()}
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


def award_stamps(pupil_id: int, regions: Collection[str]) -> None:
    """Stamp those of the regions that have ever been known in full."""
    earned = Stamp.objects.filter(pupil=pupil_id).values_list("region", flat=True)
    if codes := [code for region in set(regions) - set(earned) for code in REGION_COUNTRIES[region]]:
        answers = answers_of([pupil_id]).filter(country__in=codes).values_list(*ANSWER_COLUMNS)
        stamps = [
            Stamp(pupil_id=pupil_id, region=region, source=source, earned_at=mastery.moment_of(day))
            for region, source, day in _completions(answers)
        ]
        Stamp.objects.bulk_create(stamps, ignore_conflicts=True)


def award_stamps_after(source: str) -> None:
    """For everyone who may have completed a region in this round or live quiz."""
    gains = Evidence.objects.filter(source=source, correct=True, helped=False, form__in=POINTS)
    regions: dict[int, set[str]] = defaultdict(set)
    for pupil_id, code in gains.values_list("pupil", "country"):
        regions[pupil_id].add(COUNTRIES[code].region)
    for pupil_id, touched in regions.items():
        award_stamps(pupil_id, touched)


def celebrate_stamps_from(pupil: User, source: str) -> list[RegionStamp]:
    """Those that one round earned, for its last page. My world then need not announce them."""
    stamps = pupil.stamps.filter(source=source).order_by("earned_at")
    shown = [RegionStamp(stamp.region, stamp.earned_at, is_new=True) for stamp in stamps]
    if shown:
        stamps.update(is_celebrated=True)
    return shown


def _completions(answers: Iterable[Answer]) -> Iterator[tuple[str, str, float]]:
    """Region, source and day. It walks through the answers, so a later slip takes nothing away."""
    strengths: dict[Fact, Strength] = defaultdict(Strength)
    complete = set()
    for country, shown, asked, form, correct, helped, source, day in answers:
        region = COUNTRIES[country].region
        for fact in mastery.facts_in(country, shown, asked):
            strengths[fact].add(form, correct, helped, source, day)
        is_known = all(strengths[fact].level(day) == Level.KNOWN for fact in REGION_FACTS[region])
        if is_known and region not in complete:
            complete.add(region)
            yield region, source, day
