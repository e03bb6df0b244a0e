import io
import json
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from classrooms.models.people import MAX_NAME_LENGTH, Role, User
from classrooms.rosters.limits import MAX_BYTES
from quizzes.questions.own.content import OwnQuestion
from teaching.questions import sets
from teaching.questions.files.reading import read_file
from web.refusal import Refusal

_PRINTED = ("kind", "prompt", "right", "wrong")


class Command(BaseCommand):
    help = "Read Kahoot's spreadsheet, GIFT or two columns, and print the questions or save them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an xlsx, ods, csv, GIFT or text file")
        parser.add_argument(
            "teacher", nargs="?", metavar="e-mail", help="who gets a set named after the file"
        )
        parser.add_argument("--preview", action="store_true", help="print the questions, and save nothing")

    def handle(self, *args: Any, file: Path, teacher: str | None, preview: bool, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows, or an ASCII locale, cannot hold every letter.
            sys.stdout.reconfigure(encoding="utf-8")
        if not preview and not teacher:
            raise CommandError("Name a teacher by e-mail address, or give --preview.")
        try:
            with file.open("rb") as opened:
                found = read_file(opened.read(MAX_BYTES + 1))
            for line, text, reason in found.skipped:
                self.stderr.write(f"Skipped line {line} ({text}): {reason}")
            if not found.questions:
                raise CommandError("None of the questions can be used.")
            if teacher and not preview:
                self.stdout.write(_save(teacher, file.stem[:MAX_NAME_LENGTH], found.questions))
                return
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        for own in found.questions:
            fields = {name: value for name, value in own.to_json().items() if name in _PRINTED}
            self.stdout.write(json.dumps(fields, ensure_ascii=False))


@transaction.atomic
def _save(email: str, name: str, questions: list[OwnQuestion]) -> str:
    teacher = User.objects.filter(role=Role.TEACHER, username=email.lower()).first()
    if not teacher:
        raise CommandError(f"No teacher has the e-mail address {email}.")
    added = sets.add(
        teacher.question_sets.filter(name=name).first() or sets.make_set(teacher, name), questions
    )
    return f"{name}: {added} added, {len(questions) - added} already there."
