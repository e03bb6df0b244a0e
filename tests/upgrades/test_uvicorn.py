import contextlib
import socket
import subprocess
import sys

import psutil
import requests

from tests.support.server import ROOT
from tests.upgrades.leaning import leaned_on_by


@contextlib.contextmanager
def serving(processes):
    """The process that was started, and the one that answers on our socket. SIGTERM must end them well."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address, number = f"http://127.0.0.1:{listener.getsockname()[1]}", listener.fileno()
        command = [sys.executable, "-m", "tests.upgrades.uvicorn_probe", str(number), str(processes)]
        started = psutil.Popen(command, cwd=ROOT, pass_fds=[number], stdin=subprocess.DEVNULL)
    try:
        answering = psutil.Process(int(requests.get(address, timeout=60).text))
        yield started, answering
    finally:
        started.terminate()
    assert started.wait(60) == 0
    assert not answering.is_running()


@leaned_on_by("geogo_site/running/serve.py")
def test_a_server_that_is_loaded_beforehand_serves_our_socket():
    with serving(processes=1) as (started, answering):
        assert answering.pid == started.pid


@leaned_on_by("geogo_site/running/serve.py")
def test_the_supervisor_serves_our_socket_from_processes_of_its_own():
    with serving(processes=2) as (started, answering):
        assert answering.ppid() == started.pid
