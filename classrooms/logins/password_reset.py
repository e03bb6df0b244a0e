"""Links that let a teacher choose a new password. One works once, and for three days."""

from django.contrib.auth.tokens import default_token_generator
from django.urls import reverse

from classrooms.logins.tokens import SpentLink
from classrooms.models.people import Role, User


def reset_path(teacher: User) -> str:
    return reverse("classrooms:new_password", args=[teacher.pk, default_token_generator.make_token(teacher)])


def teacher_with_link(teacher_id: int, token: str) -> User:
    teacher = User.objects.filter(pk=teacher_id, role=Role.TEACHER, is_active=True).first()
    if not teacher or not default_token_generator.check_token(teacher, token):
        raise SpentLink
    return teacher
