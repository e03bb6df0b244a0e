import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection
from filelock import FileLock, Timeout

from geogo_site import data_folder
from geogo_site.backups import durable
from geogo_site.backups.database import refuse_later_release
from geogo_site.running.problem import Problem

MEMBER = "geogo.sqlite3"
_LOGS = ("-wal", "-shm", "-journal")
_USER_VERSION = slice(60, 64)


def holds_data() -> bool:
    return _file().is_file() and _file().stat().st_size > 0


def dump(target: Path) -> None:
    """One snapshot, which games that are being played neither wait for nor disturb."""
    with closing(sqlite3.connect(_file(), timeout=30)) as source:
        source.execute("VACUUM INTO ?", [str(target)])


def check(dumped: Path) -> None:
    try:
        with closing(sqlite3.connect(dumped)) as database:
            verdict = database.execute("PRAGMA quick_check").fetchone()[0]
            database.execute("SELECT 1 FROM classrooms_user")
            applied = database.execute("SELECT app, name FROM django_migrations").fetchall()
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    if verdict != "ok":
        raise Problem(f"The backup's database is damaged ({verdict}).")
    refuse_later_release(applied)


def is_in_use() -> bool:
    """Nobody gets an exclusive lock while another process has the file open."""
    if not holds_data():
        return False
    try:
        # A server that has had no visitor does not have it open yet.
        with (
            FileLock(data_folder.home() / data_folder.SERVER_LOCK_FILE, timeout=0),
            closing(sqlite3.connect(_file(), timeout=0)) as database,
        ):
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
    except Timeout:
        return True
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def copy_aside(folder: Path) -> None:
    """The files themselves, since a damaged database cannot be dumped."""
    for path in map(_file, ("", *_LOGS)):
        if path.exists():
            shutil.copy(path, folder)


def load(dumped: Path, stamp: int) -> None:
    """One rename replaces the database."""
    with closing(sqlite3.connect(dumped)) as database:
        database.execute(f"PRAGMA user_version={stamp}")
    # The old log would be played into the new database, so it goes first.
    _empty_the_log()
    for path in map(_file, _LOGS):
        path.unlink(missing_ok=True)
    # DATABASE_URL may name a file on another disk, and a rename cannot cross disks.
    beside = _file("-restored")
    try:
        shutil.move(dumped, beside)
        durable.replace(beside, _file())
    finally:
        beside.unlink(missing_ok=True)


def stamp() -> int | None:
    """Read from the file's header, which works on a full disk and on a damaged database."""
    if not holds_data():
        return None
    with _file().open("rb") as file:
        return int.from_bytes(file.read(64)[_USER_VERSION])


def _empty_the_log() -> None:
    """After a crash, the latest commits are only there."""
    if not holds_data():
        return
    try:
        with closing(sqlite3.connect(_file())) as database:
            database.execute("PRAGMA fullfsync=ON")
            if database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise Problem("Another program is using the database. Stop it, then restore.")
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise


def _file(suffix: str = "") -> Path:
    return Path(f"{connection.settings_dict['NAME']}{suffix}")
