from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from classrooms import log
from classrooms.logins import password_reset, teachers
from classrooms.management.links import printable_link


class Command(BaseCommand):
    help = "Print a one-time link where a teacher chooses a new password."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", help="the address that the teacher logs in with")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        teacher = teachers.teacher_with_email(email)
        if not teacher:
            raise CommandError(f"No teacher has the address {email}.")
        if not teacher.is_active:
            raise CommandError("The teacher is suspended. The school's administrator can let her back in.")
        log.note_about(log.Deed.MADE_RESET_LINK, None, teacher)
        self.stdout.write("Give this link to the teacher. It works once, for three days.")
        self.stdout.write(printable_link(password_reset.reset_path(teacher)))
