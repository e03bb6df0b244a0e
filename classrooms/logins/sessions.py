"""Beginning and ending logins, together with the sockets that rest on them."""

import time

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from classrooms.logins import guest_offer
from classrooms.models.people import User
from classrooms.sign_on.providers import configured
from web.addresses import own_path
from web.live import news
from web.refusal import Refusal

# Set when a provider may still remember the last person at this browser.
ASK_AGAIN = "ask_again"
PROVIDER_EXIT = "provider_exit"
# A child whom a provider has named, and who waits to be let in.
JOINING = "joining"
_LOGGED_IN_AT = "logged_in_at"
_FRESH_SECONDS = 600
_WANTED = "wanted"
_WANTED_SECONDS = 300


def log_in(request: HttpRequest, user: User) -> None:
    if not user.is_active:
        raise Refusal(_("This account is suspended. Ask the school’s administrator."))
    offer = guest_offer.to_carry_over(request)
    if request.user.is_authenticated and request.user != user:
        log_out(request)
    auth.login(request, user)
    request.session[_LOGGED_IN_AT] = time.time()
    # Whoever logged in before has left, so the way out at the provider is not this person's.
    request.session.pop(PROVIDER_EXIT, None)
    request.session.pop(JOINING, None)
    if offer:
        request.session[guest_offer.SESSION_KEY] = offer


def log_out(request: HttpRequest) -> None:
    user_id = request.user.pk
    # It may be the next pupil's.
    offer = request.session.get(guest_offer.SESSION_KEY)
    auth.logout(request)
    if offer:
        request.session[guest_offer.SESSION_KEY] = offer
    if configured():
        request.session[ASK_AGAIN] = True
    if user_id:
        news.recheck_access(user_id)


def is_fresh(request: HttpRequest) -> bool:
    """Whether the login is so new that its owner is still at the screen."""
    return bool(time.time() - request.session.get(_LOGGED_IN_AT, 0) < _FRESH_SECONDS)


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


def go_on(request: HttpRequest, wanted: str = "") -> HttpResponseRedirect:
    kept = own_path(request.COOKIES.get(_WANTED, ""))
    response = redirect(wanted or wanted_page(request) or kept or settings.LOGIN_REDIRECT_URL)
    if kept:
        response.delete_cookie(_WANTED, samesite="Lax")
    return response
