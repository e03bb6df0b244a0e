"""Answers a page's messages, the same way over a socket and by polling."""

import logging
from dataclasses import dataclass

import orjson
from django.db import DatabaseError
from django.utils.translation import gettext as _

from web.live.feed import Feed, Json, Version
from web.refusal import Refusal

logger = logging.getLogger(__name__)

MAX_MESSAGE_BYTES = 8 * 1024
_MAX_INTEGER = 2**31


@dataclass(frozen=True, slots=True)
class Message:
    """A heartbeat, or with `action` a request to do something."""

    id: int | str | None = None
    version: Version = None
    action: Json | None = None


def parse(text: str | bytes) -> Message:
    if len(text) > MAX_MESSAGE_BYTES:
        raise Refusal(_("The message is too long."), "too_long")
    try:
        fields = orjson.loads(text)
    except ValueError:
        fields = None
    match fields:
        case {"type": "sync"} if _is_well_labelled(fields):
            return Message(fields.get("id"), fields.get("version"))
        case {"type": "act", "action": dict(action)} if _is_well_labelled(fields):
            return Message(fields.get("id"), fields.get("version"), action)
    raise malformed()


def encode(message: Json) -> bytes:
    try:
        return orjson.dumps(message)
    except orjson.JSONEncodeError:
        # Allowing numbers as keys doubles the time, and few frames have any.
        return orjson.dumps(message, option=orjson.OPT_NON_STR_KEYS)


def malformed() -> Refusal:
    return Refusal(_("The message could not be understood. Load the page again."), "malformed")


def answer(feed: Feed, message: Message) -> Json:
    """The reply. It holds a frame whenever the page is behind, after a refusal too."""
    if message.action is None:
        feed.heartbeat()
        return _reply(message, feed.frame(message.version))
    try:
        feed.act(message.action, message.version)
    except Refusal as refusal:
        return refuse(message, refusal, feed.frame(message.version))
    return _reply(message, feed.frame(message.version))


def refuse(message: Message, refusal: Refusal, frame: Json | None = None) -> Json:
    return {**_reply(message, frame), "ok": False, "code": refusal.code, "message": refusal.message}


def refuse_unsaved(message: Message, error: DatabaseError) -> Json:
    logger.error("The database failed: %s", type(error).__name__, exc_info=error)
    return refuse(
        message, Refusal(_("The server could not save that. Try again in a moment."), "unavailable")
    )


def _reply(message: Message, frame: Json | None) -> Json:
    return {"type": "reply", "id": message.id, "ok": True, "frame": frame}


def _is_well_labelled(fields: Json) -> bool:
    return all(
        label is None or type(label) is str or (type(label) is int and abs(label) < _MAX_INTEGER)
        for label in (fields.get("id"), fields.get("version"))
    )
