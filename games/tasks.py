from datetime import timedelta

from django.db.models import Count, Q
from django.utils import timezone

from games.friends import challenges
from games.models import UNFINISHED, Status, Table
from games.tables import seating
from learning import evidence
from web.schedule import every

OPEN_TABLES_WAIT = timedelta(hours=1)
SHARED_GAMES_WAIT = timedelta(days=1)
SOLO_GAMES_WAIT = timedelta(days=14)


@every(seconds=300)
def close_abandoned_tables() -> None:
    now = timezone.now()
    abandoned = (
        Table.objects.filter(status__in=UNFINISHED)
        .annotate(people=Count("players"))
        .filter(
            Q(status=Status.OPEN, waiting_since__lt=now - OPEN_TABLES_WAIT)
            | Q(people__gt=1, waiting_since__lt=now - SHARED_GAMES_WAIT)
            | Q(waiting_since__lt=now - SOLO_GAMES_WAIT)
        )
    )
    for key in list(abandoned.values_list("key", flat=True)):
        seating.close(key)


@every(seconds=300)
def delete_tables_of_nobody() -> None:
    """A table goes when the last of its players has left it or been erased."""
    for table in Table.objects.filter(players=None, waiting_since__lt=timezone.now() - OPEN_TABLES_WAIT):
        evidence.unseal(table.source)
        table.delete()


@every(seconds=3600)
def forget_old_challenges() -> None:
    challenges.forget_old()
