from collections.abc import Callable
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRedirect

from classrooms.models.people import User
from teaching.exams.timing import parts_now

# Everything else is closed, so that a new page cannot be forgotten.
_STILL_OPEN = (
    "exams:",
    "questions:",
    "classrooms:",
    "set_language",
    "script_strings",
    "home:manifest",
    "quizzes:text_only",
)


class ClosedBookMiddleware(MiddlewareMixin):
    """Leads a pupil who is writing a test back to it."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *route: Any
    ) -> HttpResponse | None:
        pupil, match = request.user, request.resolver_match
        if (
            not isinstance(pupil, User)
            or not pupil.is_in_a_test
            or not match
            or match.view_name.startswith(_STILL_OPEN)
        ):
            return None
        writing = next((part for part in parts_now(pupil) if part.is_writing), None)
        if not writing:
            pupil.is_in_a_test = False
            pupil.save(update_fields=["is_in_a_test"])
            return None
        response = redirect("exams:sit", writing.exam.key)
        if "HX-Request" in request.headers:
            return HttpResponseClientRedirect(response.url)
        if "text/html" in request.headers.get("Accept", ""):
            messages.info(request, _("The rest of Geogo opens again when you have handed in the test."))
        return response
