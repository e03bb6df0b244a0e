import os
import socket
import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from geogo_site.running import lan
from geogo_site.running.problem import Problem
from tests.support.needs import posix_only
from tests.support.server import ROOT, clean_environment

WINDOWS_LAPTOP = {
    "Loopback Pseudo-Interface 1": "127.0.0.1",
    "vEthernet (WSL)": "172.27.16.1",
    "OpenVPN Data Channel Offload": "10.8.0.6",
    "Ethernet 2": "192.168.56.1",
    "Ethernet": "169.254.7.9",
    "Wi-Fi": "10.20.3.44",
}
MAC = {"lo0": "127.0.0.1", "utun3": "10.8.0.6", "bridge100": "192.168.64.1", "en0": "10.20.3.44"}
LINUX = {"docker0": "172.17.0.1", "wg0": "10.8.0.6", "wlp2s0": "10.20.3.44"}
CHOOSING = """
import os
from geogo_site.running import lan
lan.networks = lambda: [lan.Network("Wi-Fi", "10.20.3.44"), lan.Network("Ethernet", "192.168.1.7")]
lan._ANSWER_SECONDS = {seconds}
lan.answer_on("", 8000)
print(os.environ["GEOGO_URL"], file=os.sys.stderr)
"""


@pytest.fixture
def machine(monkeypatch):
    def having(adapters):
        addresses = {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in adapters.items()
        }
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
        monkeypatch.setattr(
            psutil, "net_if_stats", lambda: dict.fromkeys(adapters, SimpleNamespace(isup=True))
        )
        monkeypatch.setattr(os, "isatty", lambda _: False)
        monkeypatch.setattr(os, "environ", {})

    return having


@pytest.mark.parametrize("adapters", [WINDOWS_LAPTOP, MAC, LINUX])
def test_without_a_terminal_the_wifi_is_taken_before_vpns_and_virtual_machines(machine, adapters):
    machine(adapters)
    lan.answer_on("", 8000)
    assert os.environ["GEOGO_URL"] == "http://10.20.3.44:8000"
    assert "10.8.0.6" in os.environ["GEOGO_ALLOWED_HOSTS"].split(",")


def test_a_named_address_is_used_if_the_machine_has_it(machine):
    machine(MAC)
    os.environ["GEOGO_URL"] = "http://geogo.school.example"
    lan.answer_on("", 8000)
    assert os.environ["GEOGO_URL"] == "http://geogo.school.example"
    lan.answer_on("192.168.64.1", 8000)
    assert os.environ["GEOGO_URL"] == "http://192.168.64.1:8000"
    with pytest.raises(Problem, match=r"(?s)does not have the address 10\.20\.3\.45.*10\.20\.3\.44 \(en0\)"):
        lan.answer_on("10.20.3.45", 8000)


@posix_only
@pytest.mark.parametrize(
    ("typed", "chosen"), [("\n", "10.20.3.44"), ("7\nwifi\n2\n", "192.168.1.7"), ("", "10.20.3.44")]
)
def test_at_a_terminal_the_teacher_chooses_and_silence_takes_the_first(typed, chosen):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed.encode())
    ended = subprocess.run(
        [sys.executable, "-c", CHOOSING.format(seconds=60 if typed else 0.1)],
        cwd=ROOT,
        env=clean_environment(),
        stdin=terminal,
        stdout=terminal,
        stderr=subprocess.PIPE,
        text=True,
        timeout=50,
    )
    shown = os.read(keyboard, 4096).decode()
    os.close(terminal)
    os.close(keyboard)
    assert ended.stderr == f"http://{chosen}:8000\n"
    assert "2. 192.168.1.7 (Ethernet)" in shown
