"""How long a report and its pages take: `python -m scripts.benchmarks.reports`.

The last line is JSON. The exit code is 1 if a target is missed, judged by CPU time.
"""

from scripts.benchmarks import sandbox

# isort: split
import json
import sys
import threading
from collections.abc import Callable
from functools import partial

import psutil
from django.test import Client
from django.urls import reverse

from classrooms.models.people import Classroom, Role, User
from classrooms.models.reports import ClassReport, request_reports
from learning.progress import progress_of
from learning.reports.store import serve
from scripts.benchmarks.simulated_class import simulate_class

PUPILS, ANSWERS = 30, 100_000
TARGETS = {"report_ms": 2000, "dashboard_ms": 150, "extra_queries": 0, "tenfold_ratio": 12, "peak_mb": 300}


def main() -> None:
    teacher = User.objects.create(role=Role.TEACHER, name="Teacher")
    client = sandbox.client_for(teacher)

    small = simulate_class(teacher, 5, 1000)
    few = _time_report("5 pupils, 1,000 answers", small).queries + _time_page(client, "class", small).queries

    usual = simulate_class(teacher, PUPILS, ANSWERS)
    report = _time_report(f"{PUPILS} pupils, {ANSWERS:,} answers", usual)
    dashboard = _time_page(client, "class", usual)
    _time_page(client, "grid", usual)
    _time_page(client, "pupil", usual, usual.pupils.earliest("pk").pk)

    large = simulate_class(teacher, PUPILS, 10 * ANSWERS)
    tenfold, peak_mb = _with_peak_memory(
        partial(_time_report, f"{PUPILS} pupils, {10 * ANSWERS:,} answers", large)
    )
    eager = simulate_class(teacher, 1, 20_000).pupils.get()
    print(f"One pupil's levels, 20,000 answers: {sandbox.measure(partial(progress_of, eager))}")

    figures = {
        "report_ms": round(report.cpu_ms),
        "dashboard_ms": round(dashboard.cpu_ms),
        "extra_queries": report.queries + dashboard.queries - few,
        "tenfold_ratio": round(tenfold.cpu_ms / report.cpu_ms, 1),
        "peak_mb": peak_mb,
    }
    missed = [name for name, target in TARGETS.items() if figures[name] > target]
    print(json.dumps({**figures, "missed": missed}))
    sys.exit(bool(missed))


def _time_report(label: str, classroom: Classroom) -> sandbox.Timing:
    """From the request to the stored report, with no earlier one to build on."""

    def report() -> None:
        ClassReport.objects.filter(pk=classroom.pk).delete()
        request_reports([classroom.pk])
        serve(classroom.pk)

    timing = sandbox.measure(report, runs=3)
    answers = ClassReport.objects.values_list("data__answers", flat=True).get(pk=classroom.pk)
    print(f"Report, {label}: {timing}; it counted {answers:,}", flush=True)
    return timing


def _time_page(client: Client, name: str, classroom: Classroom, *more: int) -> sandbox.Timing:
    def fetch() -> None:
        response = client.get(reverse(f"dashboard:{name}", args=[classroom.pk, *more]))
        assert response.status_code == 200

    timing = sandbox.measure(fetch, runs=9)
    print(f"  {name} page: {timing}", flush=True)
    return timing


def _with_peak_memory(work: Callable[[], sandbox.Timing]) -> tuple[sandbox.Timing, int]:
    """The whole process's resident megabytes at their highest, sampled 20 times a second."""
    process, done = psutil.Process(), threading.Event()
    samples = [process.memory_info().rss]

    def sample() -> None:
        while not done.wait(0.05):
            samples.append(process.memory_info().rss)

    threading.Thread(target=sample, daemon=True).start()
    timing = work()
    done.set()
    return timing, round(max(samples) / 1e6)


if __name__ == "__main__":
    main()
