"""Keeps names and secrets out of the log, where Django and PostgreSQL would put them on an error."""

import copy
import logging
import re

from django.urls import Resolver404, resolve

# PostgreSQL quotes the row at fault.
_QUOTED_ROW = re.compile(r"^(DETAIL|CONTEXT):  .*$", re.MULTILINE)


class DiscreetFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        if record.name == "django.request" and (request := getattr(record, "request", None)):
            record = copy.copy(record)
            record.msg, record.args = "A request failed: %s", (_route_of(request.path_info),)
        return _QUOTED_ROW.sub(r"\1: left out", super().format(record))


def _route_of(path: str) -> str:
    """An address may hold a token, a class code or a table's key. Its pattern does not."""
    try:
        return f"/{resolve(path).route}"
    except Resolver404:
        return "an unknown address"


# WSAECONNRESET and WSAENOTCONN
_GONE_BEFORE_ACCEPTED = (10054, 10057)


class SkipResetConnections(logging.Filter):
    """On Windows, asyncio logs a traceback for each device that hangs up as it is let in."""

    def filter(self, record: logging.LogRecord) -> bool:
        error = record.exc_info[1] if record.exc_info else None
        return getattr(error, "winerror", None) not in _GONE_BEFORE_ACCEPTED
