import re
import signal
import socket
import struct
import sys

import psutil
import pytest
import requests

from classrooms.models.worker import worker_is_alive
from geogo_site.running import lan
from tests.support.needs import posix_only
from tests.support.server import Server
from tests.support.waiting import eventually


def start_and_fail(home, *arguments):
    ended = Server(home).run("start", *arguments)
    assert ended.returncode == 1
    assert "Traceback" not in ended.stderr
    return ended.stderr


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture
def new_site(tmp_path, django_db_blocker):
    with Server(tmp_path / "home") as server, django_db_blocker.unblock(), server.database():
        yield server


@posix_only
def test_a_first_start_prepares_everything_and_ctrl_c_stops_it_all(new_site):
    link = re.search(r"works once:\n(\S+)", new_site.output)[1]
    assert requests.get(link).status_code == 200
    assert (new_site.home / "secret-key").stat().st_mode & 0o077 == 0
    process = psutil.Process(new_site.process.pid)
    assert {each.laddr.ip for each in process.net_connections() if each.status == "LISTEN"} == {"127.0.0.1"}
    eventually(worker_is_alive)

    (worker,) = process.children()
    worker.kill()
    (worker,) = eventually(lambda: [child for child in process.children() if child != worker])

    new_site.process.send_signal(signal.SIGINT)
    assert new_site.process.wait(60) == 0
    assert is_gone(worker)
    assert "Traceback" not in new_site.output


@posix_only
@pytest.mark.slow
def test_lan_prints_the_address_and_a_qr_code_and_sigterm_stops_it(warm_home):
    with Server(warm_home, "--lan") as server:
        for _, address in lan.networks()[:1]:
            assert f"Pupils go to http://{address}:{server.port}/" in server.output
            assert "█" in server.output
            assert f"firewall (TCP port {server.port})" in server.output
            assert requests.get(server.url, headers={"Host": f"{address}:{server.port}"}).status_code == 200
        assert requests.get(server.url, headers={"Host": "elsewhere.example"}).status_code == 400
        children = eventually(psutil.Process(server.process.pid).children)
        assert server.stop() == 0
        assert all(is_gone(child) for child in children)


def test_a_taken_port_gets_a_plain_message(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in start_and_fail(tmp_path, "--port", str(port))


def test_a_data_folder_that_cannot_be_made_gets_a_plain_message(tmp_path):
    (tmp_path / "file").touch()
    assert "Set GEOGO_HOME" in start_and_fail(tmp_path / "file" / "home", "--port", "0")
    managing = Server(tmp_path / "file" / "home").run("manage", "migrate")
    assert managing.returncode == 1
    assert managing.stderr.startswith("Cannot keep data")


def test_several_processes_without_redis_are_refused(site, tmp_path):
    assert "need Redis" in start_and_fail(tmp_path, "--port", "0", "--processes", "2")
    assert "need Redis" in site.run("start", "--port", 0).stderr


def test_static_files_are_compressed_and_cached_for_good(site):
    stylesheet = re.search(r'href="(/static/css/base\.\w+\.css)"', requests.get(site.url).text)[1]
    headers = requests.get(site.url + stylesheet).headers
    assert "immutable" in headers["Cache-Control"]
    assert headers["Content-Encoding"] == "gzip"


def test_an_oversized_request_is_refused_before_it_is_sent(site):
    with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
        connection.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900000000\r\n\r\n")
        assert connection.recv(100).startswith(b"HTTP/1.1 413")
    assert "at most 2 MB" in requests.post(site.url, data=b"x" * 6_000_000).text


def test_connections_that_are_reset_at_once_leave_the_port_open(site):
    for _ in range(60):
        with socket.create_connection(("127.0.0.1", site.port), timeout=30) as connection:
            at_once = struct.pack("hh" if sys.platform == "win32" else "ii", 1, 0)
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    assert requests.get(site.url, timeout=60).ok
