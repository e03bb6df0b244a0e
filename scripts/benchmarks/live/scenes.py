"""The situations that are measured. Each gives its figures by name."""

import asyncio
import statistics
import tempfile
from collections.abc import Callable, Sequence
from operator import truediv
from pathlib import Path

import uvloop

from classrooms.logins.teachers import make_teacher
from classrooms.models.reports import request_reports
from games.models import Status, Table
from scripts.benchmarks.live import driver, logins, weight
from scripts.benchmarks.live.driver import DrivenTable, Run
from scripts.benchmarks.live.geogo_tables import TABLES_IN_A_CLASS, GeogoTable, open_tables
from scripts.benchmarks.live.peer_tables import PeerTable
from scripts.benchmarks.live.processes import Running, running, running_geogo
from scripts.benchmarks.simulated_class import simulate_class

Figures = dict[str, float | None]

_PEER = str(Path(__file__).parent / "peer" / "server.cjs")
_SATURATING_TABLES = 40
_WHOLE_GAME = 600.0
_LIVELY_PACE = 0.2


class Scenes:
    def __init__(self) -> None:
        self._played: list[GeogoTable] = []

    def saturated(self, rounds: int = 7) -> Figures:
        """Whole games as fast as they go. The servers take turns, so that noise hits all alike."""
        ours, flat_file, in_memory = [], [], []
        for turn in range(rounds):
            with running_geogo() as server:
                ours.append(
                    _play(self._open(server, _SATURATING_TABLES), server, _WHOLE_GAME).moves_per_second
                )
            with tempfile.TemporaryDirectory() as folder:
                flat_file.append(_peer_speed(folder))
            if turn < 3:
                in_memory.append(_peer_speed())
        return {
            "moves_per_second": statistics.median(ours),
            "peer_flat_file_moves_per_second": statistics.median(flat_file),
            "peer_in_memory_moves_per_second": statistics.median(in_memory),
            "ratio_to_peer": round(statistics.median(map(truediv, ours, flat_file)), 2),
        }

    def thousand_pupils(self) -> Figures:
        with running_geogo() as server:
            run = _play(self._open(server, 250), server, seconds=45, pace=2)
            return {
                "median_ms": run.percentile_ms(50),
                "p99_ms": run.percentile_ms(99),
                "paced_moves_per_second": run.moves_per_second,
                "resident_mb": run.resident_mb,
            }

    def flatness(self) -> Figures:
        """The same 25 busy tables, alone and among 900 more sockets; and one game at a time."""
        with running_geogo() as server:
            alone, among_many, idle = self._open(server, 25), self._open(server, 25), self._open(server, 225)
            # A heartbeat is the cost of a socket, not of a move. `thousand_pupils` has them.
            for table in (*alone, *among_many, *idle):
                table.sends_heartbeats = False
            few = _play(alone, server, _WHOLE_GAME)
            many = _play(among_many, server, _WHOLE_GAME, onlookers=idle)
            games = [_play(self._open(server, 1), server, _WHOLE_GAME).latencies for _ in range(8)]
        return {
            "cpu_ms_per_move_at_100_sockets": few.cpu_ms_per_move,
            "cpu_ms_per_move_at_1000_sockets": many.cpu_ms_per_move,
            "first_20_moves_ms": _median_ms([latency for game in games for latency in game[:20]]),
            "last_20_moves_ms": _median_ms([latency for game in games for latency in game[-20:]]),
        }

    def class_under_load(self) -> Figures:
        figures: Figures = {}
        big_class = simulate_class(
            make_teacher("Teacher", "reports@school.example", "a long password"), 30, 100_000
        )
        with running_geogo() as server:
            for name, crowd in (("pupil", logins.pupils(server)), ("teacher", logins.teachers(server))):
                seconds, run = self._class_plays_during(crowd.log_in, server, 2)
                figures |= {
                    f"{name}_logins_seconds": crowd.seconds_to_log_in,
                    f"{name}_home_pages_seconds": seconds,
                    f"p99_ms_during_{name}_logins": run.percentile_ms(99),
                }
            _, run = self._class_plays_during(lambda: request_reports([big_class.pk]), server, 5)
            figures["p99_ms_during_report"] = run.percentile_ms(99)
            hard = open_tables(server, 30, people=1)
            figures["p99_ms_against_hard_bots"] = _play(hard, server, 10, _LIVELY_PACE).percentile_ms(99)
        return figures

    def first_game(self) -> Figures:
        with running_geogo() as server:
            return {"first_game_kb": weight.first_game_kb(server)}

    def stored(self) -> Figures:
        return {
            "acknowledged_moves": sum(len(table.latencies) for table in self._played),
            "finished_games": Table.objects.filter(status=Status.OVER).count(),
            "lost_moves": sum(table.lost_moves() for table in self._played),
        }

    def _open(self, server: Running, count: int) -> list[GeogoTable]:
        tables = open_tables(server, count)
        self._played += tables
        return tables

    def _class_plays_during(
        self, work: Callable[[], float | None], server: Running, seconds: float
    ) -> tuple[float | None, Run]:
        tables = self._open(server, TABLES_IN_A_CLASS)

        async def both() -> tuple[float | None, Run]:
            async with driver.seated(tables):
                return await asyncio.gather(
                    asyncio.to_thread(work), driver.play(tables, server, seconds, _LIVELY_PACE)
                )

        return uvloop.run(both())


def _peer_speed(*folder: str) -> float:
    with running("node", _PEER, "PORT", *folder) as server:
        return _play(
            [PeerTable(server) for _ in range(_SATURATING_TABLES)], server, _WHOLE_GAME
        ).moves_per_second


def _play(
    tables: Sequence[DrivenTable],
    server: Running,
    seconds: float,
    pace: float = 0,
    onlookers: Sequence[DrivenTable] = (),
) -> Run:
    async def play() -> Run:
        async with driver.seated([*onlookers, *tables]):
            return await driver.play(tables, server, seconds, pace)

    return uvloop.run(play())


def _median_ms(seconds: list[float]) -> float:
    return round(1000 * statistics.median(seconds), 2)
