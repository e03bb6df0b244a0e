"""A pupil's own best for each map. Nobody else sees it."""

from hashlib import blake2s
from math import inf

from classrooms.models.evidence import Evidence
from learning.scores import Score, score_of
from quizzes.models.practice import FillBest
from quizzes.models.rounds import Round

SILVER_SHARE = 0.75


def medal_for(score: Score) -> str:
    """Bronze is for finishing."""
    return "gold" if score.share == 1 else "silver" if score.share >= SILVER_SHARE else "bronze"


def best_for(round_: Round) -> FillBest | None:
    if round_.is_of_mistakes:
        return None
    return FillBest.objects.filter(user=round_.user_id, map=_map_of(round_)).first()


def keep_if_best(finished: Round) -> None:
    """More right is better, and then faster."""
    if finished.is_of_mistakes:
        return
    right, asked = score_of(Evidence.objects.filter(pupil=finished.user_id, source=finished.source))
    best = best_for(finished)
    if right and (not best or _rank(right, finished.seconds_used) > _rank(best.right, best.seconds)):
        result = {"right": right, "asked": asked, "seconds": finished.seconds_used, "source": finished.source}
        FillBest.objects.update_or_create(user=finished.user, map=_map_of(finished), defaults=result)


def _rank(right: int, seconds: int | None) -> tuple[int, float]:
    return right, -(seconds or inf)


def _map_of(round_: Round) -> str:
    places = blake2s(" ".join(sorted(round_.countries)).encode(), digest_size=8).hexdigest()
    return f"{round_.options['way']} {places}"
