"""`--lan`: which of this machine's addresses the pupils are sent to."""

import os
import re
import select
import signal
import socket
import sys
import time
from ipaddress import IPv4Address
from typing import NamedTuple

import psutil

from geogo_site.running.problem import Problem

if sys.platform == "win32":
    import msvcrt

# A start that nobody watches may have a terminal too.
_ANSWER_SECONDS = 20
_VIRTUAL_NAME = re.compile(
    r"^(br-|bridge|docker|ipsec|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|bluetooth|lynx|tailscale|vbox|virtual|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)


class Network(NamedTuple):
    name: str
    address: str


def networks() -> list[Network]:
    """This machine's IPv4 addresses, with the one likeliest to be the classroom's first."""
    running = {name for name, status in psutil.net_if_stats().items() if status.isup}
    found = [
        Network(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET and not IPv4Address(each.address).is_loopback
    ]
    return sorted(found, key=_doubts)


def answer_on(wanted: str, port: int) -> None:
    """Set the environment so that the site answers at every address, and sends pupils to one."""
    found, name = networks(), socket.gethostname()
    addresses = [network.address for network in found]
    if wanted and wanted not in addresses:
        raise Problem(f"This machine does not have the address {wanted}. It has:\n{_menu(found) or 'none'}")
    hosts = [os.environ.get("GEOGO_ALLOWED_HOSTS"), *addresses, name, f"{name}.local"]
    os.environ["GEOGO_ALLOWED_HOSTS"] = ",".join(filter(None, hosts))
    if wanted or (found and not os.environ.get("GEOGO_URL")):
        os.environ["GEOGO_URL"] = f"http://{wanted or _choose(found).address}:{port}"


def _doubts(network: Network) -> tuple[bool, ...]:
    address = IPv4Address(network.address)
    # Windows may call any adapter "Ethernet 2", but a laptop is .1 only on a network that it has made itself.
    is_own_network = network.address.endswith(".1")
    return bool(_VIRTUAL_NAME.search(network.name)), address.is_link_local, is_own_network


def _choose(found: list[Network]) -> Network:
    if len(found) == 1 or not (os.isatty(0) and os.isatty(1)):
        return found[0]
    choices = {"": found[0]} | {str(number): network for number, network in enumerate(found, 1)}
    choices |= {network.address: network for network in found}
    print(f"This machine is on several networks. Which one are the pupils on?\n{_menu(found)}")
    while True:
        print(f"Type its number and Enter, or wait {_ANSWER_SECONDS} seconds for 1: ", end="", flush=True)
        if chosen := choices.get(_answer().strip()):
            print()
            return chosen


def _menu(found: list[Network]) -> str:
    return "\n".join(f"  {number}. {address} ({name})" for number, (name, address) in enumerate(found, 1))


def _answer() -> str:
    try:
        return sys.stdin.readline() if _someone_types() else ""
    except OSError:
        return ""


def _someone_types() -> bool:
    if sys.platform == "win32":
        deadline = time.monotonic() + _ANSWER_SECONDS
        while not msvcrt.kbhit() and time.monotonic() < deadline:
            time.sleep(0.05)
        return msvcrt.kbhit()
    # A job in the background that reads the terminal then gets an error, and is not stopped.
    signal.signal(signal.SIGTTIN, signal.SIG_IGN)
    return bool(select.select([sys.stdin], [], [], _ANSWER_SECONDS)[0])
