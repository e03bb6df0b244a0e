import hashlib
import json
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from django.utils.translation import gettext as _

from web.refusal import Refusal

if TYPE_CHECKING:
    from classrooms.models.people import User

Json = dict[str, Any]
Version = int | str | None


class Feed(ABC):
    """One person's window on one live thing, such as a table or a lesson.

    A subclass takes the user and the route's arguments, and raises Http404 unless the user may look.
    It is made anew for every poll and heartbeat, so access is checked again and again.
    """

    # Channel groups whose news may change the frame.
    groups: Sequence[str] = ()
    # How long to gather news before reading the database, so that 28 answers cost one frame.
    settle_seconds = 0.05

    def __init__(self, user: "User") -> None:
        self.user = user

    @abstractmethod
    def frame(self, since: Version) -> Json | None:
        """What this person sees now, with its "version"; None if that is still `since`.

        A frame with "check_in" makes the page ask again after that many seconds, for deadlines.
        """

    def act(self, action: Json, version: Version) -> None:
        """Do what the person asks, or raise Refusal. A retry sends the same action again."""
        raise Refusal(_("Nothing can be done from this page."), "malformed")

    def frame_from_news(self, news: Json, since: Version) -> Json | None:
        """A short cut that runs on the event loop and must not touch the database. None reads it."""
        return None

    def read_news(self, news: Json) -> None:  # noqa: B027 (optional for subclasses)
        """Fetch what `frame_from_news` lacked, for all of this process's feeds, and it is tried again."""

    def heartbeat(self) -> None:  # noqa: B027 (optional for subclasses)
        """Called on connecting and on every poll and heartbeat: note presence, do overdue work."""


class SnapshotFeed(Feed):
    """A feed with no counter of its own: its version is a digest of what it shows."""

    # Keys that change with the clock alone, and so make no new version.
    clock_keys: Sequence[str] = ("check_in", "seconds_left")

    @abstractmethod
    def snapshot(self) -> Json:
        """What this person sees now, read afresh from the database."""

    def frame(self, since: Version) -> Json | None:
        snapshot = self.snapshot()
        lasting = {key: value for key, value in snapshot.items() if key not in self.clock_keys}
        version = hashlib.blake2s(json.dumps(lasting).encode(), digest_size=8).hexdigest()
        return None if version == since else {**snapshot, "version": version}
