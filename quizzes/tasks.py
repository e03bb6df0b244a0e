from datetime import timedelta

from django.utils import timezone

from quizzes.models.practice import Mystery
from quizzes.models.rounds import Round
from web.schedule import every

ROUNDS_KEPT = timedelta(days=60)


@every(seconds=24 * 3600)
def clear_old_rounds() -> None:
    """A round holds what was typed, which nobody needs for long. Its evidence stays."""
    Round.objects.filter(started_at__lt=timezone.now() - ROUNDS_KEPT).delete()
    Mystery.objects.filter(day__lt=timezone.localdate() - ROUNDS_KEPT).delete()
