"""Who opened a socket, in what language, and to which feed."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs, urlsplit

from django.conf import settings
from django.contrib.auth import get_user, get_user_model
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.http import Http404, HttpRequest, parse_cookie
from django.http.request import split_domain_port, validate_host
from django.urls import ResolverMatch, resolve
from django.utils import timezone

from web.live.feed import Feed
from web.live.polling import FeedView

if TYPE_CHECKING:
    from classrooms.models.people import User


class Handshake:
    __slots__ = ("_path", "_route", "_session_key", "_user", "is_from_our_page", "language")

    def __init__(self, scope: Mapping[str, Any]) -> None:
        headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
        asked = parse_qs(scope["query_string"].decode("latin-1")).get("language", [""])[0]
        self._path = scope["path"]
        self._route: ResolverMatch | None = None
        self._user: User | None = None
        self._session_key = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
        self.language = asked if asked in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE
        self.is_from_our_page = _is_same_origin(headers.get("origin", ""), headers.get("host", ""))

    def open_feed(self) -> Feed:
        """Check the login and the access afresh. Raises Http404 if either is gone."""
        self._route = self._route or resolve(self._path)
        self._user = self._same_login() or self._login()
        if not isinstance(self._route.func, FeedView):
            raise Http404
        return self._route.func.open_feed(self._user, **self._route.kwargs)

    def _login(self) -> "User":
        request = HttpRequest()
        request.session = SessionStore(self._session_key)
        user = get_user(request)
        if not user.is_authenticated:
            raise Http404
        return user

    def _same_login(self) -> "User | None":
        """The user, if the session and the password are as before. Every heartbeat asks, in one query."""
        if not self._user:
            return None
        now = connection.ops.adapt_datetimefield_value(timezone.now())
        found = get_user_model().objects.raw(
            "SELECT classrooms_user.* FROM classrooms_user, django_session"
            " WHERE id = %s AND password = %s AND session_key = %s AND expire_date > %s",
            [self._user.pk, self._user.password, self._session_key, now],
        )
        return next(iter(found), None)


def _is_same_origin(origin: str, host: str) -> bool:
    if settings.GEOGO_URL and origin == settings.GEOGO_URL:
        return True
    try:
        origin_host = urlsplit(origin).netloc
    except ValueError:
        return False
    return origin_host == host and validate_host(split_domain_port(host)[0], settings.ALLOWED_HOSTS)
