from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import transaction

from classrooms import log
from classrooms.logins import invitations, teachers
from classrooms.management.links import printable_link
from classrooms.models.people import MAX_NAME_LENGTH, User
from classrooms.models.schools import School
from classrooms.rosters.names import tidy
from classrooms.schools import staff


class Command(BaseCommand):
    help = "Make a school, or change the one with this name, and give it an administrator."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        for flag, meaning in {
            "--admin": "make this account an administrator; without it, a link for a new one is printed",
            "--remove-admin": "take that access away",
            "--teacher": "bring this teacher, and the classes that she owns, into the school",
        }.items():
            parser.add_argument(flag, action="append", default=[], metavar="EMAIL", help=meaning)

    @transaction.atomic
    def handle(self, *args: Any, name: str, **options: Any) -> None:
        name = tidy(name)
        if not 0 < len(name) <= MAX_NAME_LENGTH:
            raise CommandError(f"A school's name has 1 to {MAX_NAME_LENGTH} characters.")
        admins, former, joining = (
            list(map(_account, options[key])) for key in ("admin", "remove_admin", "teacher")
        )
        same = list(School.objects.filter(name=name))
        if len(same) > 1:
            raise CommandError(f"Several schools are called {name}. An administrator can rename one.")
        school = same[0] if same else School.objects.create(name=name)
        for teacher in joining:
            if teacher.school not in (None, school):
                raise CommandError(f"{teacher.email} belongs to {teacher.school}.")
            staff.join(school, teacher)
            log.note(log.Deed.ADDED_TEACHER, None, school, teacher)
        for admin in admins:
            school.admins.add(admin)
            log.note(log.Deed.ADDED_ADMIN, None, school, admin)
        for admin in former:
            staff.remove_admin(None, school, admin)
        self.stdout.write(
            f"{name}. Administrators: {school.admins.count()}. Teachers: {school.teachers.count()}."
        )
        if not school.admins.exists() or not (admins or former or joining):
            invitation = invitations.invite(None, school=school, makes_admin=True)
            self.stdout.write(
                f"Give this link to the administrator. It works once, for {invitations.INVITATION_DAYS} days."
            )
            self.stdout.write(printable_link(invitations.path_of(invitation)))


def _account(email: str) -> User:
    teacher = teachers.teacher_with_email(email)
    if not teacher or teacher.is_demo or not teacher.is_active:
        raise CommandError(f"No teacher has the address {email}, or it is the demo's or suspended.")
    return teacher
