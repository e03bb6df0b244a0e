"""The folder where a restore gets ready, and how the key follows the database.

The two cannot be replaced in one step. So the new database is stamped with a number, and its key waits
here under that number. Whichever command comes next sees from the stamp which key is the right one.
"""

import os
import secrets
import shutil
from pathlib import Path

from django.conf import settings

from geogo_site import data_folder
from geogo_site.backups import database, durable


def folder() -> Path:
    return data_folder.home() / "restoring"


def hold_key(key: str) -> int:
    """Returns the stamp of the database that the key belongs to."""
    stamp = 1 + secrets.randbelow(2**31 - 1)
    waiting = folder() / f"key-{stamp}"
    waiting.touch(mode=0o600)
    waiting.write_text(key, encoding="utf-8")
    durable.flush(waiting, folder(), data_folder.home())
    return stamp


def settle() -> bool:
    """Clear up after a restore, and say whether it replaced the database. Needs the setup lock."""
    waiting = next(folder().glob("key-*"), None)
    replaced = False
    if waiting and waiting.name == f"key-{database.backend().stamp()}":
        durable.replace(waiting, data_folder.home() / data_folder.SECRET_KEY_FILE)
        replaced = True
    shutil.rmtree(folder(), ignore_errors=True)
    return replaced


def settle_unfinished_restore() -> None:
    """Wait for a restore that is running, or clear up after one that was killed."""
    if folder().exists():
        with data_folder.setup_lock():
            settle()
        settings.SECRET_KEY = os.environ.get("GEOGO_SECRET_KEY") or data_folder.stored_secret_key()
