"""The stamps on My world: those that are earned, and how near the others are."""

from classrooms.models.people import User
from learning import mastery
from learning.mastery import Level
from learning.progress import Progress
from learning.stamps import REGION_FACTS, RegionStamp


def open_passport(pupil: User, progress: Progress) -> list[RegionStamp]:
    """Every region: the earned first, then the nearest. A stamp is new the first time that it is shown."""
    levels = {region: [progress.of_fact(*fact) for fact in facts] for region, facts in REGION_FACTS.items()}
    earned = list(pupil.stamps.all())
    dates = {stamp.region: stamp.earned_at for stamp in earned}
    if new := {stamp.region for stamp in earned if not stamp.is_celebrated}:
        pupil.stamps.filter(region__in=new).update(is_celebrated=True)
    stamps = [
        RegionStamp(region, dates.get(region), region in new, _percent(levels[region])) for region in levels
    ]
    # Other countries' regions are many, and most classes take up none of them.
    offered = [stamp for stamp in stamps if stamp.look != "regions" or stamp.percent or stamp.earned_at]
    return sorted(offered, key=_passport_order)


def _percent(levels: list[Level]) -> int:
    """Facts that are on the way count half, so the first round already shows."""
    return int(100 * mastery.score(levels) / len(levels))


def _passport_order(stamp: RegionStamp) -> tuple[float, ...]:
    if stamp.earned_at:
        return 0, stamp.earned_at.timestamp()
    # Where nothing is begun, the regions keep their own order, which starts at home.
    return 1, -stamp.percent
