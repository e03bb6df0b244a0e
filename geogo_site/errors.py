"""Error pages. Each says what happened and has a way on."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from web.refusal import Refusal, TooMany


def _page(request: HttpRequest, status: int, title: str, explanation: str) -> HttpResponse:
    return render(request, "error.html", {"title": title, "explanation": explanation}, status=status)


def refused(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = _page(request, refusal.status, _("That did not work"), refusal.message)
    if isinstance(refusal, TooMany):
        response["Retry-After"] = refusal.wait_seconds
    return response


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    explanation = _("Go back, load the page again and try once more. Cookies must be allowed.")
    return _page(request, 403, _("The page was too old"), explanation)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _("It is for someone with another kind of login.")
    return _page(request, 403, _("This page is not for you"), explanation)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _("The link may be old, or the page may belong to someone else.")
    return _page(request, 404, _("This place is not on our map"), explanation)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    explanation = _("The address is not one that this server answers to, or too much was sent at once.")
    return _plain_page(400, _("That did not work"), explanation)


def server_error(request: HttpRequest) -> HttpResponse:
    explanation = _(
        "What you did last may not have been saved. Everything before it is safe. Try again in a moment."
    )
    return _plain_page(500, _("Something went wrong"), explanation)


def _plain_page(status: int, title: str, explanation: str) -> HttpResponse:
    """Rendered without the request, since the database or the session may be what failed."""
    return HttpResponse(
        render_to_string("error.html", {"title": title, "explanation": explanation}), status=status
    )
