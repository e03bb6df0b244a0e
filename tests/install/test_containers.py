"""What can be known of the Docker files without a Docker engine."""

import re
import socket
import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import pytest
from filelock import FileLock

from tests.support.server import ROOT, Server
from tests.support.waiting import eventually

COMPOSE, DOCKERFILE = ((ROOT / name).read_text() for name in ("compose.yaml", "Dockerfile"))


def test_compose_passes_on_every_setting():
    read = set(re.findall(r'\benv(?:\.\w+)?\(\s*"(\w+)"', (ROOT / "geogo_site/settings.py").read_text()))
    passed = set(re.findall(r"^    ([A-Z_]+):", COMPOSE.partition("\nservices:")[0], re.MULTILINE))
    assert passed - {"PATH"} == read, "list each setting under `environment` in compose.yaml"


def test_backups_are_made_with_the_servers_version_and_those_of_the_first_release_still_open():
    (server,) = re.findall(r"image: postgres:(\d+)", COMPOSE)
    assert server == "15", "another version cannot open the volumes that people have"
    (folder,) = re.findall(rf"COPY --from=postgres:{server}-\S+ \S+/{server}/bin/pg_dump (\S+)/", DOCKERFILE)
    assert f"PATH: {folder}:" in COMPOSE
    assert int(re.search(r"postgresql-client-(\d+)", DOCKERFILE)[1]) >= 17


@pytest.mark.slow
def test_the_web_container_is_healthy_after_its_migrations_and_before_its_worker(warm_home):
    server = Server(warm_home, "--no-worker", GEOGO_URL="https://geogo.school.example")
    check = textwrap.dedent(re.search(r"- \|\n((?: {10}.*\n)+)", COMPOSE)[1]).replace(
        "8000", str(server.port)
    )

    def is_healthy():
        return subprocess.run([sys.executable, "-c", check], capture_output=True).returncode == 0

    def listens():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) == 0

    (warm_home / "geogo.sqlite3").unlink()
    (warm_home / "secret-key").write_text("k" * 50)
    with ThreadPoolExecutor() as pool:
        # The migrations wait for this lock.
        with FileLock(warm_home / "setup.lock"):
            starting = pool.submit(server.start)
            eventually(listens, seconds=120)
            healthy_early = is_healthy()
        starting.result()
    try:
        assert not healthy_early
        eventually(is_healthy, seconds=60)
    finally:
        server.stop()
