from datetime import timedelta

from django.db import models
from django.utils import timezone

PULSE_SECONDS = 10
_SILENCE_LIMIT = timedelta(seconds=4 * PULSE_SECONDS)


class WorkerPulse(models.Model):
    """One row: when a Celery worker last ran a scheduled task."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.at.isoformat()


def note_pulse() -> None:
    WorkerPulse.objects.update_or_create(pk=1, defaults={"at": timezone.now()})


def worker_is_alive() -> bool:
    """A pulse in the future is from before the clock was set back, and proves nothing."""
    now = timezone.now()
    return WorkerPulse.objects.filter(at__range=(now - _SILENCE_LIMIT, now + _SILENCE_LIMIT)).exists()
