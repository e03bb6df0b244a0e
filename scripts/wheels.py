"""Resolves the dependencies for each system and Python with uv, allowing only ready-built wheels."""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
OLDEST_MACOS = "11.0"


def fault(system: str, python: str) -> str:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=dev"]
    command += ["--constraint=constraints.txt", "--only-binary=:all:", "--no-header", "--no-annotate"]
    command += [f"--python-platform={system}", f"--python-version={python}", f"--python={sys.executable}"]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    ended = subprocess.run(command, env=environment, capture_output=True, text=True)
    if ended.returncode:
        return ended.stderr.strip()
    pins = {line.partition(";")[0] for line in Path("constraints.txt").read_text().splitlines()}
    unpinned = set(ended.stdout.split()) - pins
    return f"constraints.txt lacks {', '.join(sorted(unpinned))}" if unpinned else ""


def main() -> None:
    faults = 0
    for system, python in product(SYSTEMS, PYTHONS):
        found = fault(system, python)
        faults += bool(found)
        print(f"{system}, Python {python}: {found or 'ok'}", flush=True)
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
