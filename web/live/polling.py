"""A feed's address. It takes polls over HTTP, and the socket consumer finds its feed there too."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.urls import URLPattern, path

from web.limits import Limit
from web.live import protocol
from web.live.feed import Feed
from web.refusal import Refusal

POLLS = Limit("polls", count=200, seconds=10)


@dataclass(frozen=True)
class FeedView:
    open_feed: Callable[..., Feed]

    def __call__(self, request: HttpRequest, **route: Any) -> HttpResponse:
        if request.method != "POST":
            return HttpResponseNotAllowed(["POST"])
        if not request.user.is_authenticated:
            raise Http404
        message = protocol.Message()
        try:
            feed = self.open_feed(request.user, **route)
            message = protocol.parse(request.body)
            POLLS.spend(request.user.pk)
            reply = protocol.answer(feed, message)
        except Refusal as refusal:
            reply = protocol.refuse(message, refusal)
        except DatabaseError as error:
            reply = protocol.refuse_unsaved(message, error)
        return HttpResponse(protocol.encode(reply), content_type="application/json")


def feed_path(route: str, open_feed: Callable[..., Feed], name: str) -> URLPattern:
    return path(route, FeedView(open_feed), name=name)
