"""Files that are whole on the disk before anything depends on them."""

import os
import sys
from pathlib import Path

if sys.platform == "darwin":
    import contextlib
    import fcntl


def replace(source: Path, target: Path) -> None:
    """After a power cut, `target` is either as it was or all of `source`."""
    flush(source)
    source.replace(target)
    flush(target.parent)


def flush(*paths: Path) -> None:
    for path in paths:
        # Windows cannot open a folder.
        if sys.platform == "win32" and path.is_dir():
            continue
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(descriptor)
            if sys.platform == "darwin":
                # A network share cannot do this.
                with contextlib.suppress(OSError):
                    fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        finally:
            os.close(descriptor)
