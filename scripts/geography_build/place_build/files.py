"""Where the build reads and writes."""

import hashlib
import json
from pathlib import Path
from typing import Any

BUILD = Path(__file__).parents[1]
DATA = BUILD.parents[1] / "geography/data"
STATIC = BUILD.parents[1] / "static"
ASSETS = "maps/places"

Row = dict[str, Any]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_asset(content: bytes, extension: str) -> str:
    """Names a file by its content, so that an address never gives an answer away."""
    path = f"{ASSETS}/{digest(content)}.{extension}"
    (STATIC / ASSETS).mkdir(exist_ok=True)
    (STATIC / path).write_bytes(content)
    return path


def read_table(name: str) -> Row:
    return dict(json.loads((DATA / name).read_text("utf-8")))


def write_table(name: str, rows: Row) -> None:
    """One row a line keeps diffs readable."""
    lines = ",\n".join(f'"{key}":{compact(row)}' for key, row in rows.items())
    (DATA / name).write_text(f"{{\n{lines}\n}}\n", "utf-8")
