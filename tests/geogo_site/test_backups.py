import os
import shutil
import sqlite3
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from games.engine import Playthrough
from games.models import Table
from geogo_site.backups.archive import delete_old_automatic_backups
from tests.support import cast
from tests.support.server import Server
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action, stored_moves


@pytest.mark.slow
def test_a_backup_made_during_play_restores_on_another_machine_with_its_logins(own_site, tmp_path):
    guest, backup = cast.make_guest(), tmp_path / "backup.zip"
    table = make_table("geogo", [guest, "easy"])
    with FeedSocket(own_site, feed_path(table), guest) as player, ThreadPoolExecutor() as pool:
        player.act(next_action(table))
        backing_up = pool.submit(own_site.run, "backup", backup)
        while not backing_up.done() and len(stored_moves(table)) < 80:
            player.wait_for(lambda frame: frame["to_move"] == 0)
            assert player.act(next_action(table))["ok"]
            wait([backing_up], timeout=0.1)
    assert backing_up.result().stdout.strip() == str(backup)
    assert backup.stat().st_mode & 0o077 == 0 or os.name == "nt"
    played = stored_moves(table)

    assert "Stop it" in own_site.run("restore", backup).stderr
    elsewhere = Server(tmp_path / "elsewhere")
    shutil.copytree(own_site.home / "cache", elsewhere.home / "cache")
    assert elsewhere.run("restore", backup).returncode == 0
    with elsewhere, elsewhere.database():
        restored = Playthrough.from_record(Table.objects.get().record).moves
        assert restored
        assert list(restored) == played[: len(restored)]
        with FeedSocket(elsewhere, feed_path(table), session=player.session) as again:
            assert again.wait_for(lambda frame: frame["to_move"] == 0)["view"]["hand"]


@pytest.fixture(scope="module")
def stopped(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("stopped") / "home")
    assert "nothing to back up" in server.run("backup").stderr
    assert server.run("manage", "migrate").returncode == 0
    return server


@pytest.mark.slow
def test_a_bad_backup_is_refused_and_a_good_one_keeps_what_it_replaces(stopped, tmp_path):
    good, cut, hollow = (tmp_path / f"{name}.zip" for name in ("good", "cut", "hollow"))
    stopped.run("backup", good)
    assert "exists already" in stopped.run("backup", good).stderr
    cut.write_bytes(good.read_bytes()[:2000])
    with zipfile.ZipFile(good) as whole, zipfile.ZipFile(hollow, "w") as damaged:
        for name in whole.namelist():
            damaged.writestr(name, b"no database" * 100 if name.endswith("sqlite3") else whole.read(name))
    for bad in (cut, hollow):
        assert "Nothing was changed" in stopped.run("restore", bad).stderr
    assert not list(stopped.home.glob("backups/before-restore-*"))

    (stopped.home / "geogo.sqlite3").write_bytes(b"ruined" * 1000)
    assert stopped.run("restore", good).returncode == 0
    (aside,) = stopped.home.glob("backups/before-restore-*/geogo.sqlite3")
    assert aside.read_bytes().startswith(b"ruined")


@pytest.mark.slow
def test_sqlite_is_backed_up_before_a_migration_and_a_later_releases_database_is_left_alone(stopped):
    def execute(sql):
        with closing(sqlite3.connect(stopped.home / "geogo.sqlite3")) as database:
            database.executescript(sql)

    stopped.run("manage", "migrate")
    assert not list(stopped.home.glob("backups/before-migration-*"))
    execute("DROP TABLE learning_clinic")
    execute("DELETE FROM django_migrations WHERE app = 'learning' AND name = '0003_term'")
    assert stopped.run("manage", "migrate").returncode == 0
    assert len(list(stopped.home.glob("backups/before-migration-*.zip"))) == 1

    execute("INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_later', '2030-01-01')")
    assert "A later Geogo" in stopped.run("start", "--port", 0).stderr
    execute("DELETE FROM django_migrations WHERE name = '9999_later'")


def test_only_automatic_backups_are_deleted_when_they_are_old(tmp_path, monkeypatch):
    monkeypatch.setenv("GEOGO_HOME", str(tmp_path))
    backups = tmp_path / "backups"
    (backups / "before-restore-2026-01-05-080000").mkdir(parents=True)
    (backups / "before-migration-2026-01-05-080000.zip").touch()
    kept = {backups / "before-summer.zip", backups / "geogo-2026-01-05-080000.zip"}
    for path in kept:
        path.touch()
    long_ago = time.time() - 31 * 86_400
    for path in backups.iterdir():
        os.utime(path, (long_ago, long_ago))
    fresh = backups / "before-migration-2026-02-05-080000.zip"
    fresh.touch()

    delete_old_automatic_backups()
    assert set(backups.iterdir()) == {*kept, fresh}
