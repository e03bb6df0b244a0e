"""What a command and the running server need to know of each other."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from django.conf import settings

_DEFAULT_ADDRESS = "http://127.0.0.1:8000"
# These decide which data a command reaches, and which links are valid.
_DECIDING_SETTINGS = ("GEOGO_HOME", "DATABASE_URL", "GEOGO_SECRET_KEY")


def note_address(address: str) -> None:
    """For `geogo start`, since a command cannot see where the server listens."""
    _address_file().parent.mkdir(parents=True, exist_ok=True)
    _address_file().write_text(address, encoding="utf-8")


def printable_link(path: str) -> str:
    if settings.GEOGO_URL:
        return f"{settings.GEOGO_URL}{path}"
    address = _address_file().read_text(encoding="utf-8") if _address_file().exists() else _DEFAULT_ADDRESS
    return f"{address}{path}\nIf Geogo runs at another address or port, change the link's beginning."


def command_line(name: str) -> str:
    """Runs a command of this installation from any folder, whether or not `geogo` is on the PATH."""
    script = Path(sys.executable).with_name("geogo")
    words = [*([str(script)] if script.exists() else [sys.executable, "-m", "geogo_site"]), "manage", name]
    if os.name == "nt":
        return subprocess.list2cmdline(words)
    home = f"GEOGO_HOME={shlex.quote(str(settings.GEOGO_HOME))} " if os.environ.get("GEOGO_HOME") else ""
    return home + shlex.join(words)


def settings_to_repeat() -> list[str]:
    """Those that the command line needs but leaves out, as they may hold a password."""
    return [
        name for name in _DECIDING_SETTINGS if os.environ.get(name) and f"{name}=" not in command_line("")
    ]


def _address_file() -> Path:
    return Path(settings.GEOGO_HOME) / "cache" / "address"
