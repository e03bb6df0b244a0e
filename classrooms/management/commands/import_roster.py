import io
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classrooms.models.people import Classroom
from classrooms.rosters import limits, reader
from classrooms.rosters.enrolment import add_pupils, names_as_enrolled
from web.refusal import Refusal


class Command(BaseCommand):
    help = "Read a class list, and print its pupils or add them to a class."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a csv, txt, sdv, xlsx or ods file")
        parser.add_argument("classroom", nargs="?", metavar="class", help="the code or name of a class")
        parser.add_argument("--class", dest="named_class", metavar="CLASS", help="the same, as an option")
        parser.add_argument("--preview", action="store_true", help="print the names, and save nothing")

    def handle(self, *args: Any, file: Path, preview: bool, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # A pipe on Windows, or an ASCII locale, cannot hold every name.
            sys.stdout.reconfigure(encoding="utf-8")
        wanted = options["classroom"] or options["named_class"]
        if not preview and not wanted:
            raise CommandError("Name a class by its code or name, or give --preview.")
        try:
            roster = _roster_in(file)
            if roster.lacks_first_names:
                self.stderr.write("These look like surnames alone: no column of first names was found.")
            if preview:
                self.stdout.write("\n".join(roster.names))
                return
            classroom = _classroom(wanted)
            enrolled = classroom.pupils.values_list("name", flat=True)
            added = add_pupils(classroom, names_as_enrolled(roster, enrolled))
        except Refusal as refusal:
            raise CommandError(refusal.message) from None
        already_there = len(roster.names) - len(added)
        self.stdout.write(f"{classroom.name}: {len(added)} added, {already_there} already there.")
        if roster.left_out:
            self.stderr.write(f"Rows skipped as teachers, titles or the like: {roster.left_out}.")


def _roster_in(file: Path) -> reader.Roster:
    try:
        with file.open("rb") as opened:
            roster = reader.read_file(opened.read(limits.MAX_BYTES + 1), file_name=file.name)
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from None
    if not roster.names:
        raise reader.no_pupils()
    return roster


def _classroom(wanted: str) -> Classroom:
    current = Classroom.objects.filter(archived_at=None)
    found = list(current.filter(code=wanted.upper()) or current.filter(name__iexact=wanted))
    if not found:
        raise CommandError(f'No class has the code or name "{wanted}". A teacher makes the class first.')
    if len(found) > 1:
        raise CommandError(f'{len(found)} classes are called "{wanted}". Give the class code instead.')
    return found[0]
