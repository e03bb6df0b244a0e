from django.conf import settings
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def shareable_address(request: HttpRequest, path: str) -> str:
    """A full address that works on other devices, even when the teacher browses on localhost."""
    return settings.GEOGO_URL + path if settings.GEOGO_URL else request.build_absolute_uri(path)


def own_path(address: str) -> str:
    """A `next` address if it is a path on this site, and otherwise nothing."""
    return address if address.startswith("/") and url_has_allowed_host_and_scheme(address, None) else ""
