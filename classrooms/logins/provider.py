"""Teachers' login through the school's OpenID Connect provider, such as Feide.

Such a provider vouches for pupils too, so it alone makes nobody a teacher.
"""

from typing import Any

import requests
from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import SuspiciousOperation
from django.db import transaction
from django.utils.translation import gettext as _
from mozilla_django_oidc.auth import OIDCAuthenticationBackend
from mozilla_django_oidc.utils import import_from_settings

from classrooms.logins import invitations, teachers
from classrooms.models.logins import Invitation, ProviderIdentity
from classrooms.models.people import MAX_NAME_LENGTH, User
from classrooms.rosters.names import tidy
from web.refusal import Refusal

Claims = dict[str, Any]

_DISCOVERED = {
    "OIDC_OP_AUTHORIZATION_ENDPOINT": "authorization_endpoint",
    "OIDC_OP_TOKEN_ENDPOINT": "token_endpoint",
    "OIDC_OP_USER_ENDPOINT": "userinfo_endpoint",
    "OIDC_OP_JWKS_ENDPOINT": "jwks_uri",
}
_DISCOVERY_LASTS_SECONDS = 3600


def provider_name() -> str:
    """What the login button calls the provider. Nothing, when there is none."""
    return str(settings.GEOGO_OIDC_NAME) if settings.GEOGO_OIDC_ISSUER else ""


def setting(name: str, *default: Any) -> Any:
    """The library's settings, with the endpoints taken from the provider's own description."""
    return _description()[_DISCOVERED[name]] if name in _DISCOVERED else import_from_settings(name, *default)


def _description() -> Any:
    def fetch() -> Any:
        address = f"{settings.GEOGO_OIDC_ISSUER.rstrip('/')}/.well-known/openid-configuration"
        response = requests.get(address, timeout=settings.OIDC_TIMEOUT)
        response.raise_for_status()
        return response.json()

    return cache.get_or_set(f"oidc:{settings.GEOGO_OIDC_ISSUER}", fetch, _DISCOVERY_LASTS_SECONDS)


class TeacherBackend(OIDCAuthenticationBackend):  # type: ignore[misc]
    get_settings = staticmethod(setting)

    def __init__(self, invitation: Invitation | None) -> None:
        super().__init__()
        self._invitation = invitation

    def get_or_create_user(self, access_token: str, id_token: str, payload: Claims) -> User:
        # The library checks the signature, the expiry and the nonce, but not these.
        audience = payload["aud"] if isinstance(payload["aud"], list) else [payload["aud"]]
        if payload["iss"] != _description()["issuer"] or self.OIDC_RP_CLIENT_ID not in audience:
            raise SuspiciousOperation("The token is from another issuer, or for another client.")
        claims = self.get_userinfo(access_token, id_token, payload)
        if claims["sub"] != payload["sub"]:
            raise SuspiciousOperation("The token and the user information are about different people.")
        return _teacher_for({**payload, **claims}, self._invitation)


@transaction.atomic
def _teacher_for(claims: Claims, invitation: Invitation | None) -> User:
    """The e-mail address finds a teacher the first time only, as a school may give it to someone else."""
    subject = {"issuer": claims["iss"], "subject": str(claims["sub"])}
    if identity := ProviderIdentity.objects.filter(**subject).first():
        teacher = identity.teacher
    else:
        email = str(claims.get("email") or "")
        if not email or claims.get("email_verified") in (False, "false"):
            raise Refusal(_("%(provider)s gave no confirmed e-mail address for you.") % _named())
        known = teachers.teacher_with_email(email)
        if not known and (invitation or settings.GEOGO_OIDC_OPEN_SIGNUP):
            name = tidy(str(claims.get("name") or email))[:MAX_NAME_LENGTH]
            known, invitation = teachers.make_teacher(name, email, None, invitation), None
        if not known or known.is_demo or known.identities.filter(issuer=claims["iss"]).exists():
            message = _(
                "No teacher here has this %(provider)s login. Pupils log in with their card. "
                "Teachers need an invitation from a colleague."
            )
            raise Refusal(message % _named())
        teacher = known
        ProviderIdentity.objects.create(teacher=teacher, **subject)
    if invitation and invitation.classroom and not teacher.teaches(invitation.classroom_id):
        invitations.accept(invitation, teacher)
    return teacher


def _named() -> dict[str, str]:
    return {"provider": provider_name()}
