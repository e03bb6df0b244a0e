"""A backup is one zip file: the database, and the secret key that logins depend on."""

import errno
import json
import os
import shutil
import sqlite3
import tempfile
import time
import zipfile
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone

from geogo_site import __version__, data_folder
from geogo_site.backups import database, durable, staging
from geogo_site.running.problem import Problem

FORMAT = 1
AUTOMATIC_BACKUPS_LAST = timedelta(days=30)
_MANIFEST = "manifest.json"
_BEFORE_MIGRATION = "before-migration-"
_BEFORE_RESTORE = "before-restore-"


def back_up(target: Path | None = None) -> Path:
    """Write a backup to this file or folder, by default in the data folder, and return its path."""
    if not database.backend().holds_data():
        raise Problem(f"There is nothing to back up in {data_folder.home()}. Is GEOGO_HOME right?")
    if target is None or target.is_dir():
        target = (target or _backups()) / f"geogo-{_now()}.zip"
    if target.exists():
        raise Problem(f"{target} exists already. Choose another name.")
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            durable.replace(_write_archive(Path(scratch)), target)
    except OSError as error:
        raise Problem(f"Cannot write {target}: {error.strerror}.") from error
    except sqlite3.Error as error:
        raise Problem(f"Cannot write {target}: {error}.") from error
    return target


def back_up_before_migrating() -> Path:
    return back_up(_backups() / f"{_BEFORE_MIGRATION}{_now()}.zip")


def restore(source: Path) -> Path | None:
    """Replace the database and the key, or neither. Returns where the old ones are kept, if any."""
    with data_folder.setup_lock():
        staging.settle()
        aside, failure = None, None
        try:
            staging.folder().mkdir(mode=0o700)
            dumped = staging.folder() / database.backend().MEMBER
            key = _unpack(source, staging.folder())
            database.backend().check(dumped)
            if database.backend().is_in_use():
                raise Problem("Geogo is running on this database. Stop it and its workers, then restore.")
            if database.backend().holds_data():
                aside = _new_folder_aside()
                _copy_aside(aside)
            database.backend().load(dumped, staging.hold_key(key))
        except (Problem, OSError, sqlite3.Error, DatabaseError, KeyboardInterrupt) as error:
            failure = error
        # The database has the last word: an error may have come after its commit.
        if staging.settle():
            return aside
        if aside:
            shutil.rmtree(aside)
        raise Problem(f"{_explain(failure)}\nNothing was changed.") from failure


def delete_old_automatic_backups() -> None:
    """They hold pupils who may have been erased since."""
    oldest_kept = (timezone.now() - AUTOMATIC_BACKUPS_LAST).timestamp()
    for path in _backups().iterdir():
        is_automatic = path.name.startswith((_BEFORE_MIGRATION, _BEFORE_RESTORE))
        if not is_automatic or path.stat().st_mtime >= oldest_kept:
            continue
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()


def _write_archive(scratch: Path) -> Path:
    backend, path = database.backend(), scratch / "backup.zip"
    backend.dump(scratch / backend.MEMBER)
    path.touch(mode=0o600)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_MANIFEST, json.dumps({"format": FORMAT, "geogo": __version__}))
        archive.writestr(data_folder.SECRET_KEY_FILE, settings.SECRET_KEY)
        archive.write(scratch / backend.MEMBER, backend.MEMBER)
    return path


def _new_folder_aside() -> Path:
    while (folder := _backups() / f"{_BEFORE_RESTORE}{_now()}").exists():
        time.sleep(0.1)
    folder.mkdir()
    return folder


def _copy_aside(folder: Path) -> None:
    shutil.copy(data_folder.home() / data_folder.SECRET_KEY_FILE, folder)
    database.backend().copy_aside(folder)
    durable.flush(*folder.iterdir(), folder, folder.parent)


def _explain(failure: BaseException | None) -> str:
    if isinstance(failure, Problem):
        return str(failure)
    if isinstance(failure, KeyboardInterrupt):
        return "The restore was stopped."
    return f"The restore failed: {failure}"


def _unpack(source: Path, scratch: Path) -> str:
    """Put the database in `scratch`, and return the secret key."""
    try:
        file = source.open("rb")
    except OSError as error:
        raise Problem(f"Cannot read {source}: {error.strerror}.") from error
    try:
        with file, zipfile.ZipFile(file) as archive:
            if json.loads(archive.read(_MANIFEST))["format"] != FORMAT:
                raise Problem("This backup is from a later Geogo. Upgrade, then restore.")
            if database.backend().MEMBER not in archive.namelist():
                raise Problem(
                    f"This backup is not of a {connection.display_name} database. Check DATABASE_URL."
                )
            key = archive.read(data_folder.SECRET_KEY_FILE).decode()
            if not key.strip():
                raise ValueError("the key is empty")
            archive.extract(database.backend().MEMBER, scratch)
    except Exception as error:
        # Damage makes zipfile raise almost anything, such as EINVAL for a place before the file's start.
        if isinstance(error, Problem) or getattr(error, "errno", None) not in (None, errno.EINVAL):
            raise
        raise Problem(f"{source} is damaged, or is not a Geogo backup.") from error
    if os.environ.get("GEOGO_SECRET_KEY", "") not in ("", key):
        raise Problem(
            "GEOGO_SECRET_KEY is not the backup's, so no pupil could log in. Use the key in the backup."
        )
    return key


def _backups() -> Path:
    folder = data_folder.home() / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder


def _now() -> str:
    return f"{timezone.localtime():%Y-%m-%d-%H%M%S}"
