"""What one round moved, for its last page."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from classrooms.models.people import User
from learning.progress import progress_of
from learning.rewards.goat import WARDROBE, Outfit, Thing, outfit_and_news
from learning.rewards.journey import Position, position_of
from learning.stamps import REGION_PLACES, RegionStamp, celebrate_stamps_from, percent_of, regions_of


@dataclass(frozen=True)
class Gains:
    outfit: Outfit
    took_a_step: bool
    new_thing: Thing | None
    stamps: list[RegionStamp]
    # The stamp that came the most nearer, and by how many points of per cent.
    nearer: RegionStamp | None
    gained: int
    journey: Position | None
    km: int


def gains_from(user: User, source: str, places: Sequence[str] = ()) -> Gains | None:
    attempt = user.attempts.filter(source=source).first()
    if not attempt or not attempt.finished_at:
        return None
    outfit, _ = outfit_and_news(user)
    # By the round's own number, so that its page says the same when it is opened again.
    number = user.attempts.filter(is_effort=True, finished_at__lte=attempt.finished_at).count()
    nearer, gained = _most_moved(user, places, attempt.started_at, attempt.finished_at)
    classroom = user.classroom_id
    return Gains(
        outfit,
        took_a_step=attempt.is_effort,
        new_thing=next((thing for thing in WARDROBE if thing.steps == number and attempt.is_effort), None),
        stamps=celebrate_stamps_from(user, source),
        nearer=nearer,
        gained=gained,
        journey=position_of(classroom) if classroom else None,
        km=attempt.km,
    )


def _most_moved(
    user: User, places: Sequence[str], start: datetime, end: datetime
) -> tuple[RegionStamp | None, int]:
    regions = list(dict.fromkeys(region for place in places for region in regions_of(place)))
    if not regions:
        return None, 0
    codes = {code for region in regions for code in REGION_PLACES[region]}
    before, after = (progress_of(user, codes, at=moment).points for moment in (start, end))
    gains = {region: percent_of(region, after) - percent_of(region, before) for region in regions}
    best = max(gains, key=gains.__getitem__)
    stamp = RegionStamp(best, None, is_new=False, percent=percent_of(best, after), step=0)
    return (stamp, gains[best]) if gains[best] > 0 else (None, 0)
