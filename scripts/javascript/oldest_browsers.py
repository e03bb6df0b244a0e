"""Checks everything that a browser is sent against the oldest ones that we support."""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

from scripts.javascript.check import files_ending

_CHECK = Path(__file__).resolve().parent / "browsers" / "check.js"
_HTMX = files("django_htmx") / "static" / "django_htmx" / "htmx-2.js"


def main() -> None:
    static = [path for path in files_ending(".css", ".js", ".svg") if path.startswith("static/")]
    templates = [path for path in files_ending(".html") if "/templates/" in path]
    if subprocess.run(["node", _CHECK, str(_HTMX), *static, *templates], stdout=sys.stderr).returncode:
        sys.exit("See “The oldest browsers” in docs/developers/checks.md.")
    print(f"The oldest browsers have what {len(static) + len(templates)} files use.")


if __name__ == "__main__":
    main()
