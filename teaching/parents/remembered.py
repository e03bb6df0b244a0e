"""A parent has no account. The browser keeps the codes, and each is checked again on every page."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from classrooms.logins.parents import child_with_code, code_of
from classrooms.models.people import User

MOST_CHILDREN = 8
_COOKIE = "children"
# Signed, or the cookie would be a way to guess codes past the limit on the form.
_SALT = "geogo.parents"


def has_had_codes(request: HttpRequest) -> bool:
    return _COOKIE in request.COOKIES


def children_of(request: HttpRequest) -> list[User]:
    codes = (request.get_signed_cookie(_COOKIE, "", _SALT) or "").split(".")
    return [child for code in codes if code and (child := child_with_code(code))]


def remember(response: HttpResponse, children: list[User]) -> HttpResponse:
    path = reverse("parents:index")
    if not children:
        response.delete_cookie(_COOKIE, path, samesite="Lax")
        return response
    response.set_signed_cookie(
        _COOKIE,
        ".".join(map(code_of, list(dict.fromkeys(children))[-MOST_CHILDREN:])),
        _SALT,
        max_age=settings.SESSION_COOKIE_AGE,
        path=path,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
