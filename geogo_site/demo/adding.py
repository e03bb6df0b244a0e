"""Makes the demo's teacher and class, once."""

from dataclasses import dataclass
from random import Random

from django.db import transaction
from django.utils import translation

from classrooms.logins import tokens
from classrooms.logins.cards import secret_of
from classrooms.logins.teachers import make_teacher, set_password
from classrooms.models.people import Classroom, Role, User
from classrooms.models.reports import request_reports
from classrooms.rosters.enrolment import add_pupils
from geogo_site.demo.clock import borrowed_clock
from geogo_site.demo.learners import AVERAGE, CHARACTERS, STRONG, STRUGGLING, Learner
from geogo_site.demo.term import DAYS, Term

_EMAIL = "demo@geogo.example"
_SEED = 6


@dataclass(frozen=True)
class DemoLogins:
    teacher_email: str
    teacher_password: str
    class_code: str
    # Name and secret of a strong, an average and a struggling pupil.
    pupils: list[tuple[str, str]]


@transaction.atomic
def add_demo() -> DemoLogins:
    """Call it before anything else runs in the process: it borrows the clock. A second call adds nothing."""
    # From the secret key: the same at every start, and different on every server.
    password = f"demo-{tokens.digest('demo', _EMAIL)[:10]}"
    teacher = _teacher_with(password)
    classroom = Classroom.objects.taught_by(teacher).filter(is_demo=True, archived_at=None).first()
    classroom = classroom or _simulate_class(teacher)
    names = [character.name for character in (STRONG, AVERAGE, STRUGGLING)]
    pupils = classroom.pupils.filter(name__in=names).order_by("pk")
    logins = [(pupil.name, secret_of(pupil)) for pupil in pupils]
    return DemoLogins(teacher.username, password, classroom.code, logins)


def _teacher_with(password: str) -> User:
    teacher = User.objects.filter(role=Role.TEACHER, is_demo=True).first()
    if not teacher:
        teacher = make_teacher("Demolærer", _EMAIL, password)
        teacher.is_demo = True
        teacher.save(update_fields=["is_demo"])
    elif not teacher.check_password(password):
        set_password(teacher, password)
    return teacher


def _simulate_class(teacher: User) -> Classroom:
    random = Random(_SEED)
    with borrowed_clock() as clock, translation.override("nb"):
        clock.begin_day(DAYS)
        classroom = Classroom.objects.create(name="Demo 6B", is_demo=True)
        classroom.teachers.add(teacher)
        pupils = add_pupils(classroom, [character.name for character in CHARACTERS])
        learners = [Learner(*pair, random) for pair in zip(CHARACTERS, pupils, strict=True)]
        Term(classroom, teacher, learners, clock, random).run()
    request_reports([classroom.pk])
    return classroom
