"""Rate limits, counted in the cache so that all processes share them."""

import logging
import time
from dataclasses import dataclass

from django.core.cache import cache
from django.http import HttpRequest
from redis import RedisError

from web.refusal import TooMany

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Limit:
    name: str
    count: int
    seconds: int

    def spend(self, who: object) -> None:
        """Count one use, and raise TooMany past the limit."""
        window, elapsed = divmod(int(time.time()), self.seconds)
        key = f"limit:{self.name}:{who}:{window}"
        try:
            cache.add(key, 0, 2 * self.seconds)
            used = cache.incr(key)
        except (RedisError, ValueError):
            # A lesson matters more than a limit.
            logger.warning("The limit on %s is not counted: the cache does not answer.", self.name)
            return
        if used > self.count:
            raise TooMany(self.seconds - elapsed)


def address_of(request: HttpRequest) -> str:
    """A whole school may share one address, so a limit by address must leave room for that."""
    return str(request.META.get("REMOTE_ADDR", ""))
