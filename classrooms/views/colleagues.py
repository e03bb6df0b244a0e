"""Inviting a colleague to Geogo, or to a class."""

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from classrooms.access import for_teachers, taught_classroom
from classrooms.logins import invitations
from classrooms.models.logins import Invitation
from classrooms.models.people import Classroom, User
from web.addresses import shareable_address


def invitation_links(
    request: HttpRequest, teacher: User, classroom: Classroom | None
) -> list[tuple[Invitation, str]]:
    """A class's invitations, or without a class, the teacher's own."""
    unused = invitations.unused().filter(classroom=classroom)
    shown = unused if classroom else unused.filter(invited_by=teacher, meant_for="")
    return [(invitation, shareable_address(request, invitations.path_of(invitation))) for invitation in shown]


@for_teachers
@require_POST
def invite(request: HttpRequest, teacher: User, classroom_id: int | None = None) -> HttpResponse:
    classroom = None if classroom_id is None else taught_classroom(teacher, classroom_id)
    invitations.invite(teacher, classroom)
    return _back_to_list(classroom_id)


@for_teachers
@require_POST
def withdraw(request: HttpRequest, teacher: User, invitation_id: int) -> HttpResponse:
    taught = Classroom.objects.taught_by(teacher)
    theirs = Invitation.objects.filter(Q(invited_by=teacher) | Q(classroom__in=taught))
    invitation = get_object_or_404(theirs, pk=invitation_id)
    invitations.withdraw(teacher, invitation)
    return _back_to_list(invitation.classroom_id)


def _back_to_list(classroom_id: int | None) -> HttpResponse:
    page = (
        reverse("classrooms:settings", args=[classroom_id]) if classroom_id else reverse("classrooms:account")
    )
    return redirect(f"{page}#colleagues")
