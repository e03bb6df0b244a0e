"""The list of stored data for a school's approval. Tables and fields come from the models."""

import tomllib
from pathlib import Path
from typing import Any

from django.apps import apps
from django.db.models import Model

from classrooms.logins.invitations import INVITATION_DAYS
from classrooms.models.people import ARCHIVE_DAYS
from classrooms.tasks import GUEST_DAYS, REQUEST_DAYS

LANGUAGES = ("en", "nb")
_HERE = Path(__file__).parent
PAGES = {language: _HERE.parents[1] / "docs" / "approval" / language / "data.md" for language in LANGUAGES}
_DAYS = {"archive": ARCHIVE_DAYS, "guest": GUEST_DAYS, "invitation": INVITATION_DAYS, "request": REQUEST_DAYS}


def page_in(language: str) -> str:
    """Raises ValueError unless every table has a reason, and every reason a table."""
    words = tomllib.loads((_HERE / "tables.toml").read_text("utf-8"))
    models = {model._meta.label_lower: model for model in apps.get_models()}
    explained = [label for part in words["part"] for label in part["tables"]]
    if sorted(explained) != sorted(models):
        raise ValueError(f"tables.toml and the models disagree on {sorted(set(explained) ^ set(models))}.")
    lines = [words["top"][language]]
    for part in words["part"]:
        lines += [
            f"## {part['title'][language]}\n",
            f"{part['kept'][language]}\n",
            words["columns"][language],
            "|---|---|---|",
        ]
        lines += [_row(models[label], why[language]) for label, why in part["tables"].items()]
        lines.append("")
    return "\n".join([*lines, words["end"][language]]).format(**_DAYS)


def _row(model: type[Model], why: str) -> str:
    fields: list[Any] = [*model._meta.concrete_fields, *model._meta.many_to_many]
    names = ", ".join(each.name for each in fields if each.name != "id")
    return f"| `{model._meta.db_table}` | {why} | {names} |"
