"""Plays a turn for each line of input, and prints the CPU time for a move, in ms, of each server.

The arguments are the process ids of PostgreSQL and Redis. With those there are two web processes, and every
table has two of its seats on each.
"""

from scripts.benchmarks import sandbox  # noqa: F401

# isort: split
import asyncio
import json
import sys
from contextlib import ExitStack

import psutil
import uvloop

from scripts.benchmarks.live import driver
from scripts.benchmarks.live.geogo_tables import GeogoTable, open_tables
from scripts.benchmarks.live.processes import Running, running_geogo

_TABLES = 28
_PACE = 0.25
_TURN_SECONDS = 5


def _cpu_seconds(process: psutil.Process) -> float:
    """With its children, living or not: PostgreSQL has one for each connection."""
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children(recursive=True)))


async def _take_turns(tables: list[GeogoTable], server: Running, measured: list[psutil.Process]) -> None:
    async with driver.seated(tables):
        await driver.play(tables, server, 2, _PACE)
        print(json.dumps("ready"))
        while await asyncio.to_thread(sys.stdin.readline):
            before = list(map(_cpu_seconds, measured))
            moves = len((await driver.play(tables, server, _TURN_SECONDS, _PACE)).latencies)
            spent = [_cpu_seconds(each) - earlier for each, earlier in zip(measured, before, strict=True)]
            print(json.dumps([1000 * seconds / moves for seconds in spent]))


def main() -> None:
    services = [psutil.Process(int(pid)) for pid in sys.argv[1:]]
    with ExitStack() as stack:
        servers = [stack.enter_context(running_geogo("--no-worker")) for _ in range(2 if services else 1)]
        tables = open_tables(servers[0], _TABLES)
        for table in tables:
            table.servers = servers
        uvloop.run(_take_turns(tables, servers[0], [*(server.process for server in servers), *services]))
        if any(table.lost_moves() for table in tables):
            raise SystemExit("An acknowledged move was not stored.")


if __name__ == "__main__":
    main()
