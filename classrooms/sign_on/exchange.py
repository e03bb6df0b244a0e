"""The talk with a provider, from sending the browser there to knowing who came back."""

import logging
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qs, urlencode, urlsplit

import jwt
import requests
from django.conf import settings
from django.core.exceptions import SuspiciousOperation
from django.http import HttpRequest, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _
from mozilla_django_oidc.auth import OIDCAuthenticationBackend
from mozilla_django_oidc.utils import import_from_settings
from mozilla_django_oidc.views import OIDCAuthenticationRequestView

from classrooms.models.people import MAX_NAME_LENGTH
from classrooms.rosters.names import tidy
from classrooms.sign_on.groups import Memberships, read_groups
from classrooms.sign_on.providers import Provider
from web.refusal import Refusal

logger = logging.getLogger(__name__)

Claims = dict[str, Any]

FAULTS = (requests.RequestException, jwt.PyJWTError, SuspiciousOperation, KeyError)
CLOCK_LEEWAY_SECONDS = 120
_DISCOVERED = {
    "OIDC_OP_AUTHORIZATION_ENDPOINT": "authorization_endpoint",
    "OIDC_OP_TOKEN_ENDPOINT": "token_endpoint",
    "OIDC_OP_USER_ENDPOINT": "userinfo_endpoint",
    "OIDC_OP_JWKS_ENDPOINT": "jwks_uri",
}


@dataclass(frozen=True)
class Person:
    provider: Provider
    issuer: str
    subject: str
    name: str
    # It never decides who someone is: a school may give an address to someone else, and Entra checks none.
    email: str
    is_email_verified: bool
    is_in_domain: bool
    # None when the provider has no groups, or they could not be fetched.
    groups: Memberships | None
    exit_address: str

    @property
    def identity(self) -> dict[str, str]:
        return {"issuer": self.issuer, "subject": self.subject}

    def refuse_if_unvouched(self) -> None:
        """For someone who is new here."""
        named = {"provider": self.provider.name}
        if not self.is_in_domain:
            raise Refusal(
                _("That %(provider)s account is not the school’s. Choose your school account.") % named
            )
        if self.provider.groups_address and not self.groups:
            raise Refusal(_("%(provider)s did not say which groups you are in. Try again soon.") % named)


def begin(
    request: HttpRequest, provider: Provider, errand: Claims, *, must_ask: bool
) -> HttpResponseRedirect:
    """The errand waits in the session under this login's state, so two tabs never mix theirs up."""
    if "{tenantid}" in provider.description()["issuer"]:
        logger.error("The issuer of %s must be the address of your own tenant, not /common.", provider.name)
        raise Refusal(
            _("The login through %(provider)s is set up wrongly. Tell whoever runs Geogo at your school.")
            % {"provider": provider.name}
        )
    extra = {"hd": provider.domains[0]} if len(provider.domains) == 1 else {}
    if must_ask:
        # Google knows no "login".
        extra["prompt"] = "select_account" if provider.is_google else "login"
    response: HttpResponseRedirect = _RequestView(provider, extra).get(request)
    (state,) = parse_qs(urlsplit(response.url).query)["state"]
    request.session["oidc_states"][state]["errand"] = {"provider": provider.key, **errand}
    return response


def take_begun(request: HttpRequest) -> Claims | None:
    begun: Claims | None = request.session.get("oidc_states", {}).pop(request.GET.get("state"), None)
    request.session.modified = True
    return begun


def finish(request: HttpRequest, provider: Provider, begun: Claims) -> Person | None:
    # All providers send people back to one address, so one of them must not answer for another.
    if request.GET.get("iss", provider.description()["issuer"]) != provider.description()["issuer"]:
        raise SuspiciousOperation("The reply is from another issuer.")
    person: Person | None = _Backend(provider).authenticate(
        request, nonce=begun["nonce"], code_verifier=begun["code_verifier"]
    )
    return person


class _OneProvider:
    """The library reads one provider's settings, from Django's."""

    def __init__(self, provider: Provider, extra: dict[str, str] | None = None) -> None:
        self._provider = provider
        self._own = {
            "OIDC_RP_CLIENT_ID": provider.client_id,
            "OIDC_RP_CLIENT_SECRET": provider.client_secret,
            "OIDC_RP_SCOPES": provider.asked_scopes,
            "OIDC_AUTH_REQUEST_EXTRA_PARAMS": extra or {},
        }
        super().__init__()

    def get_settings(self, name: str, *default: Any) -> Any:
        if name in _DISCOVERED:
            return self._provider.description()[_DISCOVERED[name]]
        return self._own[name] if name in self._own else import_from_settings(name, *default)


class _RequestView(_OneProvider, OIDCAuthenticationRequestView):  # type: ignore[misc]
    pass


class _Backend(_OneProvider, OIDCAuthenticationBackend):  # type: ignore[misc]
    def get_payload_data(self, token: str, key: jwt.PyJWK) -> Claims:
        """The library's own checks neither issuer nor audience, and needs the clocks to agree exactly."""
        return jwt.decode(
            token,
            key,
            algorithms=[self.OIDC_RP_SIGN_ALGO],
            audience=self._provider.client_id,
            issuer=self._provider.description()["issuer"],
            leeway=CLOCK_LEEWAY_SECONDS,
            options={"require": ["exp", "sub"]},
        )

    def get_or_create_user(self, access_token: str, id_token: str, payload: Claims) -> Person:
        provider, told = self._provider, self.get_userinfo(access_token, id_token, payload)
        if told["sub"] != payload["sub"]:
            raise SuspiciousOperation("The token and the user information are about different people.")
        claims = {**payload, **told}
        name = claims.get("name") or f"{claims.get('given_name') or ''} {claims.get('family_name') or ''}"
        domains = [domain.strip().lower() for domain in provider.domains]
        return Person(
            provider=provider,
            issuer=payload["iss"],
            subject=str(payload["sub"]),
            name=tidy(str(name))[:MAX_NAME_LENGTH] or _("No name"),
            email=str(claims.get("email") or "").lower(),
            is_email_verified=claims.get("email_verified") in (True, "true"),
            is_in_domain=not domains or str(claims.get("hd", "")).lower() in domains,
            groups=self._groups(access_token),
            exit_address=self._exit_address(id_token),
        )

    def _groups(self, access_token: str) -> Memberships | None:
        """A fault here must not shut out those whom we know already."""
        if not self._provider.groups_address:
            return None
        try:
            response = requests.get(
                self._provider.groups_address,
                headers={"Authorization": f"Bearer {access_token}"},
                timeout=settings.OIDC_TIMEOUT,
            )
            response.raise_for_status()
            return read_groups(response.json())
        except (requests.RequestException, ValueError, KeyError) as fault:
            logger.warning("The groups could not be fetched from the provider: %s.", type(fault).__name__)
            return None

    def _exit_address(self, id_token: str) -> str:
        endpoint = self._provider.description().get("end_session_endpoint")
        if not endpoint:
            return ""
        back = self.request.build_absolute_uri(reverse("classrooms:provider_logout"))
        query = urlencode({"id_token_hint": id_token, "post_logout_redirect_uri": back})
        return f"{endpoint}{'&' if '?' in endpoint else '?'}{query}"
