"""The way to the school's login provider, and back. It starts from a link: the CSP lets no form leave."""

import logging

from django.contrib import messages
from django.core.exceptions import SuspiciousOperation
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from jwt import PyJWTError
from mozilla_django_oidc.views import OIDCAuthenticationRequestView
from requests import RequestException

from classrooms.logins import invitations, provider, sessions
from classrooms.models.logins import Invitation
from web.refusal import Refusal

logger = logging.getLogger(__name__)

_INVITATION = "invitation"
_PROVIDER_FAULTS = (RequestException, PyJWTError, SuspiciousOperation, KeyError)


class _RequestView(OIDCAuthenticationRequestView):  # type: ignore[misc]
    get_settings = staticmethod(provider.setting)


def remember_invitation(request: HttpRequest, invitation: Invitation) -> None:
    """In the session, so that its token need not travel to the provider and back."""
    if provider.provider_name():
        request.session[_INVITATION] = invitation.pk


def start(request: HttpRequest) -> HttpResponse:
    if not provider.provider_name():
        raise Http404
    if "invited" not in request.GET:
        request.session.pop(_INVITATION, None)
    try:
        response: HttpResponse = _RequestView().get(request)
    except _PROVIDER_FAULTS as fault:
        return _failed(request, fault)
    return response


def callback(request: HttpRequest) -> HttpResponse:
    if not provider.provider_name():
        raise Http404
    begun = request.session.get("oidc_states", {}).pop(request.GET.get("state"), None)
    invitation = invitations.unused().filter(pk=request.session.pop(_INVITATION, 0)).first()
    wanted_page = request.session.pop("oidc_login_next", None)
    request.session.modified = True
    try:
        teacher = begun and provider.TeacherBackend(invitation).authenticate(
            request, nonce=begun["nonce"], code_verifier=begun["code_verifier"]
        )
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect("classrooms:teacher_login")
    except _PROVIDER_FAULTS as fault:
        return _failed(request, fault)
    if not teacher:
        return _failed(request)
    sessions.log_in(request, teacher)
    return HttpResponseRedirect(wanted_page) if wanted_page else sessions.go_on(request)


def _failed(request: HttpRequest, fault: Exception | None = None) -> HttpResponse:
    if fault:
        # The kind alone: the text may quote a token.
        logger.warning("A login through the OpenID Connect provider failed: %s.", type(fault).__name__)
    message = _("The login through %(provider)s did not go through. Try again.")
    messages.error(request, message % {"provider": provider.provider_name()})
    return redirect("classrooms:teacher_login")
