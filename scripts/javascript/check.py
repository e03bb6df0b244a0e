"""Types and lint for every JavaScript file that unchecked.txt does not list."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

UNCHECKED = Path("scripts/javascript/unchecked.txt")
_MODULES = Path(__file__).resolve().parents[2] / "node_modules"
# By its path, since two versions of TypeScript claim node_modules/.bin/tsc.
_TSC = _MODULES / "typescript" / "bin" / "tsc"
_JSDOC = re.compile(r"/\*\*.*?\*/", re.DOTALL)
# The braces after a tag, with two levels of braces inside them.
_TYPE = re.compile(r"@\w+\s*\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}")
_ANY = re.compile(r"(?<![\"'\w])any\b(?![\"']|\??:)|[{<,]\s*[*?]\s*[}>,]")
_SILENCED = re.compile(r"@ts-(nocheck|ignore)")


def files_ending(*endings: str) -> Iterator[str]:
    for folder, subfolders, names in os.walk("."):
        subfolders[:] = [name for name in subfolders if name != "node_modules" and not name.startswith(".")]
        yield from (Path(folder, name).as_posix() for name in names if name.endswith(endings))


def type_errors(unchecked: set[str]) -> list[str]:
    """tsc reads the unchecked files too, for the types that the others import from them."""
    ended = subprocess.run([_TSC, "--pretty", "false"], stdout=subprocess.PIPE, text=True)
    errors = re.findall(r"^\S.*(?:\n .*)*", ended.stdout, re.MULTILINE)
    if ended.returncode and not errors:
        return ["tsc did not run."]
    # A syntax error, numbered 1xxx, counts anywhere: tsc checks no types until it is gone.
    return [e for e in errors if e.partition("(")[0] not in unchecked or re.search(r"error TS1\d{3}:", e)]


def ways_around_types(path: str) -> Iterator[str]:
    """What `tsc --strict` allows, and no linter sees in comments."""
    source = Path(path).read_text(encoding="utf-8")
    types = (
        found for comment in _JSDOC.finditer(source) for found in _TYPE.finditer(source, *comment.span())
    )
    untyped = [found for found in types if _ANY.search(found[0])]
    for found in [*untyped, *_SILENCED.finditer(source)]:
        line = source.count("\n", 0, found.start()) + 1
        yield f"{path}({line}): {found[0]} turns the checks off. Give the real type, or `unknown`."


def lint_errors(paths: list[str]) -> list[str]:
    if not paths:
        return []
    command = [str(_MODULES / ".bin" / "biome"), "lint", "--error-on-warnings", "--colors=off", *paths]
    ended = subprocess.run(command, capture_output=True, encoding="utf-8")
    return [ended.stdout + ended.stderr] if ended.returncode else []


def main() -> None:
    unchecked = {line for line in UNCHECKED.read_text().splitlines() if not line.startswith("#")}
    present = set(files_ending(".js", ".mjs", ".cjs"))
    checked = sorted(present - unchecked)
    faults = [
        *(f"{path} is gone. Take it out of {UNCHECKED}." for path in sorted(unchecked - present)),
        *type_errors(unchecked),
        *(fault for path in checked for fault in ways_around_types(path)),
        *lint_errors(checked),
    ]
    if faults:
        sys.exit("\n".join(faults))
    print(f"No faults in {len(checked)} JavaScript files.")


if __name__ == "__main__":
    main()
