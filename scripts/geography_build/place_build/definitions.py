"""Reads collections/*.toml. docs/developers/data.md tells what they may hold."""

import tomllib
from functools import cache

from scripts.geography_build.place_build.files import BUILD, Row

# The order in which they are offered. Any other comes after these.
FIRST = (
    "regions-NO towns-NO nature-NO continents seas rivers lakes mountains landscapes cities "
    "regions-SE regions-DK regions-FI regions-US regions-GB regions-DE regions-FR regions-ES regions-IT"
)


@cache
def definitions() -> dict[str, Row]:
    paths = {path.stem: path for path in sorted(BUILD.glob("collections/*.toml"))}
    return {key: tomllib.loads(paths[key].read_text("utf-8")) for key in [*FIRST.split(), *paths]}


def spellings(written: str) -> list[str]:
    return written.split(" | ")


def text(written: str) -> str | dict[str, str]:
    """What `Text.of` reads, from "all", "Norwegian | English" or "Bokmål | Nynorsk | English"."""
    parts = spellings(written)
    if len(parts) == 1:
        return written
    return dict(zip(("nb", "en") if len(parts) == 2 else ("nb", "nn", "en"), parts, strict=True))
