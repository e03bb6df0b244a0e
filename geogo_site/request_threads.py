"""Serves pages on a few lasting threads.

Django starts a thread, and opens a database connection, for each request. Thirty of those at once
crowd the games out of the interpreter and of SQLite's write lock.
"""

from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from asgiref.sync import ThreadSensitiveContext
from django.urls import reverse

Application = Callable[[Any, Any, Any], Awaitable[None]]

# Each thread may hold a connection: see the size of the database's pool in the settings.
THREADS = 3
PROVIDER_THREADS = 6
MAIL_THREADS = 2
MOST_WAITING_PER_THREAD = 10
# Set in the scope of a request that RefusalMiddleware is to turn away.
QUEUE_IS_FULL = "geogo.queue_is_full"


class _Threads:
    def __init__(self, name: str, count: int) -> None:
        self._requests_on = {ThreadPoolExecutor(1, thread_name_prefix=name): 0 for _ in range(count)}

    @property
    def are_full(self) -> bool:
        return min(self._requests_on.values()) >= MOST_WAITING_PER_THREAD

    async def serve(self, request: Awaitable[None]) -> None:
        thread = min(self._requests_on, key=self._requests_on.__getitem__)
        self._requests_on[thread] += 1
        try:
            async with ThreadSensitiveContext(executor=thread):
                await request
        finally:
            self._requests_on[thread] -= 1


class OnFewThreads:
    """What waits for another server has threads of its own, and so has /health, which waits for no page."""

    def __init__(self, application: Application) -> None:
        self._application = application
        self._pages, self._health = _Threads("pages", THREADS), _Threads("health", 1)
        self._provider, self._mail = _Threads("provider", PROVIDER_THREADS), _Threads("mail", MAIL_THREADS)
        self._health_path = reverse("health")
        # The way back from the provider lies under this too.
        self._provider_path = reverse("classrooms:provider_login")
        self._mail_path = reverse("classrooms:forgotten_password")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        threads = self._threads_for(scope["method"], scope["path"])
        if threads in (self._provider, self._mail) and threads.are_full:
            threads, scope = self._pages, {**scope, QUEUE_IS_FULL: True}
        await threads.serve(self._application(scope, receive, send))

    def _threads_for(self, method: str, path: str) -> _Threads:
        if path.removesuffix("/") == self._health_path:
            return self._health
        if path.startswith(self._provider_path):
            return self._provider
        return self._mail if (method, path) == ("POST", self._mail_path) else self._pages
