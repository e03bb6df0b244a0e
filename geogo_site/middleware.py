import re
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.middleware.locale import LocaleMiddleware
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from classrooms.models.people import User
from geogo_site.body_limit import is_too_large
from geogo_site.errors import refused
from geogo_site.request_threads import QUEUE_IS_FULL
from web.refusal import Refusal, TooMany


class HealthMiddleware(MiddlewareMixin):
    """/health must answer without the database, so no later middleware may find a login to look up."""

    def process_request(self, request: HttpRequest) -> None:
        if request.path_info.removesuffix("/") == "/health":
            request.COOKIES = {}


class LanguageMiddleware(LocaleMiddleware):
    """Also takes a browser's plain "Norwegian" to mean Bokmål."""

    def process_request(self, request: HttpRequest) -> None:
        wanted = request.META.get("HTTP_ACCEPT_LANGUAGE", "")
        request.META["HTTP_ACCEPT_LANGUAGE"] = re.sub(r"(?<![\w-])no\b", "nb", wanted)
        super().process_request(request)


class VisitMiddleware:
    """Notes who has been here, and keeps pages out of a shared tablet's cache."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if isinstance(request.user, User) and request.user.note_visit():
            # A login that is in use never runs out.
            request.session.modified = True
        response = self.get_response(request)
        if not response.has_header("Cache-Control"):
            add_never_cache_headers(response)
        return response


class RefusalMiddleware(MiddlewareMixin):
    """Shows a Refusal that no view caught as a page with its message."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # Our pages send UTF-8. A charset of the sender's choice can give text that cannot be shown or stored.
        request.encoding = "utf-8"
        if QUEUE_IS_FULL in getattr(request, "scope", ()):
            return refused(request, TooMany(30, _("The school's login or e-mail service is slow just now.")))
        if not is_too_large(request.headers.get("Content-Length", "")):
            return None
        refusal = Refusal(_("That is too much to send at once. A file can be at most 2 MB."), "too_large")
        refusal.status = 413
        return refused(request, refusal)

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        return refused(request, exception) if isinstance(exception, Refusal) else None
