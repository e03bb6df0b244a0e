from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def shareable_address(request: HttpRequest, path: str) -> str:
    """A full address that works on other devices, even when the teacher browses on localhost."""
    return settings.GEOGO_URL + path if settings.GEOGO_URL else request.build_absolute_uri(path)


def own_path(address: str) -> str:
    """A `next` address if it is a path on this site, and otherwise nothing."""
    return address if address.startswith("/") and url_has_allowed_host_and_scheme(address, None) else ""


def is_private(address: str) -> bool:
    """Whether a full address plainly works only on this machine or its own network."""
    host = urlsplit(address).hostname or ""
    try:
        return not ip_address(host).is_global
    except ValueError:
        return "." not in host or host.endswith(".local")
