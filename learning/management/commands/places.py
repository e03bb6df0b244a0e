import json
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from geography.collections import COLLECTIONS, collection
from geography.languages import LANGUAGES
from geography.places import PLACES


class Command(BaseCommand):
    help = "Print each collection's key, or the places of one collection as a JSON object a line."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("key", nargs="?", help="a collection's key")
        parser.add_argument("--language", choices=LANGUAGES, default="nb")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["key"] is None:
            self.stdout.write("\n".join(COLLECTIONS))
            return
        try:
            codes = collection(options["key"]).codes
        except ValueError as error:
            raise CommandError(error) from error
        rows = (
            {"id": place.id, "name": place.name(options["language"]), "position": place.position}
            for place in (PLACES[code] for code in codes)
        )
        self.stdout.write("\n".join(json.dumps(row, ensure_ascii=False) for row in rows))
