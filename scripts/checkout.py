"""What the scripts setup, start and test do, on every system. It runs before anything is installed."""

import hashlib
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PROGRAMS, SUFFIX = (VENV / "Scripts", ".exe") if sys.platform == "win32" else (VENV / "bin", "")
PYTHON = PROGRAMS / f"python{SUFFIX}"


def setup(wanted: str = "run") -> None:
    """Make .venv with the pinned dependencies, unless it is up to date."""
    pins = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    fingerprint = hashlib.sha256(pins + bytes(ROOT)).hexdigest().encode()
    stamps = [VENV / f"installed-{extra}" for extra in (wanted, "dev")]
    if PYTHON.exists() and any(stamp.exists() and stamp.read_bytes() == fingerprint for stamp in stamps):
        return
    # The scripts run this with the Python in .venv if that one works.
    if Path(sys.prefix).resolve() != VENV.resolve() or not find_spec("pip"):
        _run(sys.executable, "-m", "venv", "--clear", VENV, quietly=True)
    print("Installing dependencies into .venv. This takes a minute, the first time only.", file=sys.stderr)
    pip = ("-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    target = "." if wanted == "run" else f".[{wanted}]"
    _run(PYTHON, *pip, "--constraint", "constraints.txt", "--editable", target, quietly=True)
    if sys.platform == "win32":
        # This holds the checkout's path in UTF-8, which Python 3.11 misreads in C:\Users\Bjørn.
        for pointer in VENV.glob("Lib/site-packages/*geogo.pth"):
            pointer.write_text(os.path.relpath(ROOT, pointer.parent))
    stamps[0].write_bytes(fingerprint)


def start(*arguments: str) -> None:
    setup()
    _become(PROGRAMS / f"geogo{SUFFIX}", "start", *arguments)


def test(*arguments: str) -> None:
    setup("dev")
    os.chdir(ROOT)
    if sys.platform == "win32":
        # The tests read and write text without naming an encoding.
        os.environ["PYTHONUTF8"] = "1"
    match arguments or ("--quick",):
        case ("--quick" | "--rest", *_) as chosen:
            _run_in_parallel("pytest", *chosen)
        case ("--postgresql" | "--all" as option, *_) if sys.platform == "win32":
            sys.exit(f"{option} needs Linux or macOS.")
        case ("--postgresql", *others):
            _run_in_parallel("tests.on_postgresql", *others)
        case ("--all", *others):
            _run(ROOT / "scripts" / "check-js")
            _run_in_parallel("pytest", *others)
            _run_in_parallel("tests.on_postgresql", *others)
        case _:
            _become(PYTHON, "-m", "pytest", *arguments)


def _run_in_parallel(module: str, *arguments: str) -> None:
    _run(PYTHON, "-m", module, "--numprocesses=auto", "--maxprocesses=4", *arguments)


def _run(*command: str | Path, quietly: bool = False) -> None:
    if status := subprocess.call(command, cwd=ROOT, stdout=sys.stderr if quietly else None):
        sys.exit(status)


def _become(*command: str | Path) -> NoReturn:
    if sys.platform == "win32":
        # Windows cannot replace a process, so this one waits.
        sys.exit(subprocess.call(command))
    os.execv(command[0], command)


if __name__ == "__main__":
    # Ctrl-C reaches the running command too, which ends in its own time.
    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, lambda *_: None)
    commands: dict[str, Callable[..., None]] = {"setup": setup, "start": start, "test": test}
    commands[sys.argv[1]](*sys.argv[2:])
