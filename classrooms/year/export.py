"""Everything that is stored about one pupil.

This app may not import games or quizzes, so their rows are found by following what erasing would delete.
A model names the fields that would give a running game or question away in `NOT_EXPORTED`.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.http import HttpResponse
from django.utils import timezone

from classrooms import log
from classrooms.models.evidence import Evidence, Seal
from classrooms.models.people import User
from classrooms.models.schools import LogEntry
from web.downloads import download

Rows = models.QuerySet[Any]


def everything_about(pupil: User) -> dict[str, Any]:
    records = {
        rows.model._meta.label_lower: found
        for rows in _belonging_to(User.objects.filter(pk=pupil.pk), (User,))
        if (found := _as_dictionaries(rows))
    }
    return {
        "exported_at": timezone.now(),
        "name": pupil.name,
        "class": str(pupil.last_classroom),
        "groups": [group.name for group in pupil.pupil_groups.all()],
        "own_homework": [assignment.title for assignment in pupil.own_assignments.all()],
        "created_at": pupil.created_at,
        "moved_at": pupil.moved_at,
        "last_login": pupil.last_login,
        "last_seen_at": pupil.last_seen_at,
        "log": [asdict(line) for line in log.lines_of(LogEntry.objects.filter(subject_id=pupil.pk))],
        "records": records,
    }


def export_of(pupil: User, asked_by: User) -> HttpResponse:
    log.note_about(log.Deed.EXPORTED_PUPIL, asked_by, pupil)
    text = json.dumps(everything_about(pupil), cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
    return download(f"geogo {pupil.name}", "json", text.encode())


def _belonging_to(owners: Rows, way_here: tuple[type[models.Model], ...]) -> Iterator[Rows]:
    for relation in owners.model._meta.get_fields(include_hidden=True):
        if not isinstance(relation, models.ManyToOneRel) or relation.on_delete is not models.CASCADE:
            continue
        model = relation.related_model
        if model not in way_here and not model._meta.auto_created:
            rows = model._default_manager.filter(**{f"{relation.field.name}__in": owners})
            yield rows
            yield from _belonging_to(rows, (*way_here, model))


def _as_dictionaries(rows: Rows) -> list[dict[str, Any]]:
    if rows.model is Evidence:
        # Overruled answers are the pupil's data too, so this is wider than `counted`.
        rows = rows.exclude(source__in=Seal.objects.values("source"))
    hidden = getattr(rows.model, "NOT_EXPORTED", ())
    fields = [field.attname for field in rows.model._meta.concrete_fields if field.name not in hidden]
    return list(rows.order_by("pk").values(*fields))
