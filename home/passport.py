"""The stamps on My world: those that are earned, and how near the others are."""

from dataclasses import replace

from classrooms.models.people import User
from learning.progress import Progress
from learning.stamps import GOLD, REGION_PLACES, RegionStamp, celebrate, percent_of


def open_passport(pupil: User, progress: Progress) -> list[RegionStamp]:
    """Every region: the gold first, then the nearest."""
    earned = {stamp.region: stamp for stamp in celebrate(pupil)}
    stamps = [
        replace(
            earned.get(region, RegionStamp(region, None, is_new=False, step=0)),
            percent=percent_of(region, progress.points),
        )
        for region in REGION_PLACES
    ]
    # Other countries' regions are many, and most classes take up none of them.
    offered = [stamp for stamp in stamps if stamp.look != "regions" or stamp.percent or stamp.step]
    return sorted(offered, key=_passport_order)


def _passport_order(stamp: RegionStamp) -> tuple[float, ...]:
    if stamp.step == GOLD and stamp.earned_at:
        return 0, stamp.earned_at.timestamp()
    # Where nothing is begun, the regions keep their own order, which starts at home.
    return 1, -stamp.percent, -stamp.step
