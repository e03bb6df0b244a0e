"""Runs the scenes, printing each figure. The last line holds the four that have targets, as JSON.

Django's settings hold for a whole process, so each scene is a process of its own, which prints JSON.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from scripts.benchmarks.school.services import Services, running_services

Figures = dict[str, float]

TARGETS = {
    "classes_never_reported": 0,
    "watched_report_seconds": 10,
    "cluster_cpu_ratio": 2.5,
    "home_growth_ratio": 1.5,
}
_TURNS = 5


def reports(services: Services) -> Figures:
    with _scene("reports", services.for_scene("reports")) as scene:
        return dict(_next_line(scene))


def moves(services: Services) -> Figures:
    """The two take turns, so that noise hits both alike."""
    with (
        _scene("moves", {}) as default,
        _scene("moves", services.for_scene("moves"), *map(str, services.pids)) as cluster,
    ):
        for scene in (default, cluster):
            _next_line(scene)
        turns = [(_turn(default), _turn(cluster)) for _ in range(_TURNS)]
    return {
        "sqlite_cpu_ms_per_move": statistics.median(sum(one) for one, _ in turns),
        "cluster_cpu_ms_per_move": statistics.median(sum(two) for _, two in turns),
        "of_that_postgresql": statistics.median(two[-2] for _, two in turns),
        "of_that_redis": statistics.median(two[-1] for _, two in turns),
        "cluster_cpu_ratio": statistics.median(sum(two) / sum(one) for one, two in turns),
    }


def home(services: Services) -> Figures:
    figures: Figures = {}
    for database, variables in (("sqlite", {}), ("postgresql", services.for_scene("home"))):
        with _scene("home", variables) as scene:
            figures |= {f"{database}_{name}": value for name, value in _next_line(scene).items()}
    return figures | {"home_growth_ratio": max(figures[name] for name in figures if name.endswith("ratio"))}


@contextmanager
def _scene(name: str, variables: dict[str, str], *arguments: str) -> Iterator[subprocess.Popen[str]]:
    command = [sys.executable, "-u", "-m", f"scripts.benchmarks.school.{name}", *arguments]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=os.environ | variables) as scene:
        try:
            yield scene
        finally:
            # With its input closed, a scene ends and stops its servers.
            scene.communicate()


def _next_line(scene: subprocess.Popen[str]) -> Any:
    if not scene.stdout or not (line := scene.stdout.readline()):
        raise SystemExit("A scene failed.")
    return json.loads(line)


def _turn(scene: subprocess.Popen[str]) -> list[float]:
    print(file=scene.stdin, flush=True)
    return list(_next_line(scene))


def main() -> None:
    scenes = {scene.__name__: scene for scene in (moves, home, reports)}
    parser = argparse.ArgumentParser(prog="scripts/bench-school", description="Takes about five minutes.")
    parser.add_argument("--only", choices=scenes, action="append", help="run just this scene")
    chosen = parser.parse_args().only or scenes
    figures: Figures = {}
    with running_services() as services:
        for name in chosen:
            measured = {key: round(value, 2) for key, value in scenes[name](services).items()}
            print(name.capitalize())
            print(*(f"  {key:<44}{value}" for key, value in measured.items()), sep="\n", flush=True)
            figures |= measured
    if missed := [key for key, most in TARGETS.items() if figures.get(key, 0) > most]:
        print(f"Over target: {', '.join(missed)}")
    print(json.dumps({key: figures[key] for key in TARGETS if key in figures}))


if __name__ == "__main__":
    main()
