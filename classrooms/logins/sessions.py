"""Beginning and ending logins, together with the sockets that rest on them."""

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect

from classrooms.logins import guest_offer
from classrooms.models.people import User
from web.addresses import own_path
from web.live import news

_WANTED = "wanted"
_WANTED_SECONDS = 300


def log_in(request: HttpRequest, user: User) -> None:
    offer = guest_offer.to_carry_over(request)
    if request.user.is_authenticated and request.user != user:
        log_out(request)
    auth.login(request, user)
    if offer:
        request.session[guest_offer.SESSION_KEY] = offer


def log_out(request: HttpRequest) -> None:
    user_id = request.user.pk
    # It may be the next pupil's.
    offer = request.session.get(guest_offer.SESSION_KEY)
    auth.logout(request)
    if offer:
        request.session[guest_offer.SESSION_KEY] = offer
    if user_id:
        news.recheck_access(user_id)


def end_logins(pupil: User) -> None:
    """Log a pupil out everywhere. Sessions are tied to the password field, which this draws anew."""
    pupil.set_unusable_password()
    pupil.save(update_fields=["password"])
    news.recheck_access(pupil.pk)


def wanted_page(request: HttpRequest) -> str:
    """The page on this site that asked for the login, or nothing."""
    return own_path(request.GET.get("next", ""))


def keep_wanted_page(request: HttpRequest, response: HttpResponse) -> HttpResponse:
    """A card's QR code opens a page of its own, which has no `next`."""
    response.set_cookie(_WANTED, request.path, max_age=_WANTED_SECONDS, httponly=True, samesite="Lax")
    return response


def go_on(request: HttpRequest) -> HttpResponseRedirect:
    kept = own_path(request.COOKIES.get(_WANTED, ""))
    response = redirect(wanted_page(request) or kept or settings.LOGIN_REDIRECT_URL)
    if kept:
        response.delete_cookie(_WANTED, samesite="Lax")
    return response
