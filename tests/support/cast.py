"""Makes the people that tests are about. All names are invented."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models.lessons import Lesson
from classrooms.models.people import Classroom, Role, User, new_key
from classrooms.models.schools import School
from teaching.support.forms import SupportForm


def make_user(role, name, **fields):
    user = User(role=role, name=name, **fields)
    user.set_unusable_password()
    user.save()
    return user


def make_teacher(name="Kari Dahl", school=None):
    return make_user(Role.TEACHER, name, username=f"{new_key()}@school.example", school=school)


def make_school(*admins, name="Solvang skole"):
    school = School.objects.create(name=name)
    for admin in admins:
        school.admins.add(admin)
    return school


def make_classroom(*teachers, name="6B", school=None):
    classroom = Classroom.objects.create(name=name, school=school)
    # One by one, since the first is the owner.
    for teacher in teachers:
        classroom.teachers.add(teacher)
    return classroom


def make_pupil(classroom, name="Bjørn Sæther"):
    return make_user(Role.PUPIL, name, classroom=classroom)


def make_guest(name="Brave Fox 12"):
    return make_user(Role.GUEST, name)


def make_past_lesson(classroom):
    """For a lesson's table on its own: pupils' pages would follow a running lesson."""
    return Lesson.objects.create(classroom=classroom, ended_at=timezone.now() - timedelta(days=1))


def give_support(pupil, **settings):
    form = SupportForm(settings)
    assert form.is_valid(), form.errors
    form.save(pupil)
