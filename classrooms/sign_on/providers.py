"""The OpenID Connect providers that the settings name, such as Feide, Entra and Google."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.core.cache import cache

_FEIDE, _GOOGLE = "auth.dataporten.no", "accounts.google.com"
_FEIDE_GROUPS = "https://groups-api.dataporten.no/groups/me/groups"
_GROUPS_SCOPE = "groups-edu"
_DISCOVERY_LASTS_SECONDS = 3600


@dataclass(frozen=True)
class Provider:
    # Empty for the first one.
    key: str
    name: str
    issuer: str
    client_id: str
    client_secret: str
    scopes: str
    open_signup: bool
    pupils: bool
    domains: Sequence[str]
    groups_url: str

    @property
    def is_google(self) -> bool:
        return urlsplit(self.issuer).hostname == _GOOGLE

    @property
    def knows_strangers(self) -> bool:
        """Anyone in the world can have a Google account."""
        return self.is_google and not self.domains

    @property
    def takes_pupils(self) -> bool:
        return self.pupils and not self.knows_strangers

    @property
    def groups_address(self) -> str:
        is_feide = urlsplit(self.issuer).hostname == _FEIDE
        return self.groups_url or (_FEIDE_GROUPS if is_feide and self.pupils else "")

    @property
    def asked_scopes(self) -> str:
        return " ".join(dict.fromkeys([*self.scopes.split(), *([_GROUPS_SCOPE] * bool(self.groups_address))]))

    def has_issued(self, issuer: str) -> bool:
        return issuer.rstrip("/") == self.issuer.rstrip("/")

    def description(self) -> Any:
        def fetch() -> Any:
            address = f"{self.issuer.rstrip('/')}/.well-known/openid-configuration"
            response = requests.get(address, timeout=settings.OIDC_TIMEOUT)
            response.raise_for_status()
            return response.json()

        return cache.get_or_set(f"oidc:{self.issuer}", fetch, _DISCOVERY_LASTS_SECONDS)


def configured() -> list[Provider]:
    first = Provider(
        key="",
        name=settings.GEOGO_OIDC_NAME,
        issuer=settings.GEOGO_OIDC_ISSUER,
        client_id=settings.OIDC_RP_CLIENT_ID,
        client_secret=settings.OIDC_RP_CLIENT_SECRET,
        scopes=settings.OIDC_RP_SCOPES,
        open_signup=settings.GEOGO_OIDC_OPEN_SIGNUP,
        pupils=settings.GEOGO_OIDC_PUPILS,
        domains=settings.GEOGO_OIDC_DOMAINS,
        groups_url=settings.GEOGO_OIDC_GROUPS_URL,
    )
    further = [Provider(**each) for each in settings.GEOGO_OIDC_PROVIDERS]
    return [first, *further] if first.issuer else further


def for_pupils() -> list[Provider]:
    return [provider for provider in configured() if provider.takes_pupils]


def with_key(key: str) -> Provider | None:
    """No key means the first."""
    return next((provider for provider in configured() if key in ("", provider.key)), None)


def name_of(issuer: str) -> str:
    return next((provider.name for provider in configured() if provider.has_issued(issuer)), issuer)
