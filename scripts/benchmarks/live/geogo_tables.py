"""Tables of real Geogo, with logged-in pupils who send what a page sends."""

import asyncio
import json
import random
from typing import Any

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from websockets.asyncio.client import connect
from websockets.typing import Origin

from classrooms.models.people import Classroom
from classrooms.rosters.enrolment import add_pupils
from games.models import Table
from games.registry import REGISTRY
from games.tables.opening import SeatPlan, open_table
from scripts.benchmarks import sandbox
from scripts.benchmarks.live.driver import SEATS, DrivenTable
from scripts.benchmarks.live.processes import Running

TABLES_IN_A_CLASS = 7
_HEARTBEAT_SECONDS = (12, 15)


class GeogoTable(DrivenTable):
    sends_heartbeats = True

    def __init__(self, server: Running, classroom: Classroom, people: int = SEATS) -> None:
        """Hard bots take the seats that the people leave."""
        super().__init__(people)
        first = classroom.pupils.count()
        pupils = add_pupils(classroom, [f"Pupil {first + seat}" for seat in range(people)])
        # The seats are dealt out among these.
        self.servers = [server]
        seats: list[SeatPlan] = [*pupils, *["hard"] * (SEATS - people)]
        self._key = open_table(pupils[0], "geogo", REGISTRY["geogo"].options_for(), seats, starter=0).key
        self._sessions = [
            sandbox.client_for(pupil).cookies[settings.SESSION_COOKIE_NAME].value for pupil in pupils
        ]
        self._frames: list[dict[str, Any]] = [{}] * people

    def connect(self, seat: int) -> connect:
        server = self.servers[seat % len(self.servers)]
        return connect(
            f"ws://127.0.0.1:{server.port}{reverse('games:feed', args=[self._key])}?language=nb",
            origin=Origin(server.url),
            additional_headers={"Cookie": f"{settings.SESSION_COOKIE_NAME}={self._sessions[seat]}"},
            compression=None,
            ping_interval=None,
            proxy=None,
        )

    async def listen(self, seat: int) -> None:
        heartbeats = asyncio.create_task(self._send_heartbeats(seat))
        try:
            async for text in self.sockets[seat]:
                message = json.loads(text)
                if message.get("ok") is False:
                    raise SystemExit(f"The server refused a move: {message['code']}")
                if frame := message["frame"]:
                    self._frames[seat] = frame
                    self.seen(seat, frame["version"])
        finally:
            heartbeats.cancel()

    def is_over(self) -> bool:
        return self._frames[0]["to_move"] is None

    def next_move(self) -> tuple[int, str] | None:
        if (seat := self._frames[0]["to_move"]) not in range(len(self._frames)):
            return None
        action = {"do": "move", "move": _choose(self._frames[seat]["view"])}
        return seat, json.dumps({"type": "act", "id": 1, "version": self.versions[seat], "action": action})

    def lost_moves(self) -> int:
        """How far the stored game is from the moves that were acknowledged."""
        record = Table.objects.get(key=self._key).record
        return abs(len(self.latencies) - len(record["moves"] if record else []))

    async def _send_heartbeats(self, seat: int) -> None:
        await asyncio.sleep(random.uniform(0, _HEARTBEAT_SECONDS[0]))
        while self.sends_heartbeats:
            await self.sockets[seat].send(
                json.dumps({"type": "sync", "id": 0, "version": self.versions[seat]})
            )
            await asyncio.sleep(random.uniform(*_HEARTBEAT_SECONDS))


def open_tables(server: Running, count: int, people: int = SEATS) -> list[GeogoTable]:
    tables = []
    for index in range(count):
        with transaction.atomic():
            if index % TABLES_IN_A_CLASS == 0:
                classroom = Classroom.objects.create(name="Benchmark")
            tables.append(GeogoTable(server, classroom, people))
    return tables


def _choose(view: dict[str, Any]) -> dict[str, Any]:
    """Half of the turns discard. The rest save, mostly on an existing stack, which writes evidence."""
    if view["phase"] == "draw":
        return {"draw": "deck"}
    if view["phase"] == "last":
        return {"pass": True}
    card = random.choice(view["hand"])["id"]
    if random.random() < 0.5:
        return {"card": card, "to": "discard"}
    if not view["stacks"] or random.random() < 0.25:
        return {"card": card, "to": "new"}
    return {"card": card, "to": random.randrange(len(view["stacks"]))}
