from classrooms.models.people import User
from games.registry import REGISTRY


def games_played(player: User) -> set[str]:
    """The games that someone has played to the end, and so needs no coaching in."""
    finished = player.attempts.filter(activity__in=REGISTRY, finished_at__isnull=False)
    return set(finished.values_list("activity", flat=True).distinct())
