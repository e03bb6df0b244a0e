from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from classrooms.models.people import User
from teaching.lessons.absence import note_logout


class LogoutMiddleware:
    """Takes a pupil out of the lesson when their login ends: by "Log out", or by a classmate's login."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        pupil = request.user if isinstance(request.user, User) and request.user.is_pupil else None
        response = self.get_response(request)
        if pupil and request.user.pk != pupil.pk:
            note_logout(pupil)
        return response
