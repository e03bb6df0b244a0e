from typing import Any

from django.core.management.base import BaseCommand
from django.utils import timezone

from classrooms import log
from classrooms.models.schools import LogEntry


class Command(BaseCommand):
    help = "Print who exported, erased, invited or changed access, at all schools and outside them."

    def handle(self, *args: Any, **options: Any) -> None:
        entries = list(LogEntry.objects.select_related("school").order_by("at", "pk"))
        for entry, line in zip(entries, log.lines_of(entries), strict=True):
            when = f"{timezone.localtime(line.at):%Y-%m-%d %H:%M}"
            school = entry.school.name if entry.school else ""
            self.stdout.write(
                "\t".join([when, school, line.class_name, line.actor, line.deed, line.subject, line.detail])
            )
