from collections.abc import Callable
from functools import wraps
from typing import ParamSpec

from django.http import HttpResponse

Arguments = ParamSpec("Arguments")


def secret_address(view: Callable[Arguments, HttpResponse]) -> Callable[Arguments, HttpResponse]:
    """For a page with a token in its address: keeps the address out of the Referer of what it loads."""

    @wraps(view)
    def guarded(*args: Arguments.args, **kwargs: Arguments.kwargs) -> HttpResponse:
        response = view(*args, **kwargs)
        # "no-referrer" would also blank the Origin of the page's form, which the CSRF check needs.
        response["Referrer-Policy"] = "strict-origin"
        return response

    return guarded
