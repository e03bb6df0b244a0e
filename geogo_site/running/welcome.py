"""What `geogo start` prints: where to go, and how to get in."""

import io
import socket
import sys
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.urls import reverse

from classrooms.logins.invitations import first_teacher_path
from classrooms.management.links import command_line
from geogo_site import data_folder
from geogo_site.demo import DemoLogins
from geogo_site.running.lan import networks


def local_address(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    local_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{local_host}]:{port}" if ":" in local_host else f"http://{local_host}:{port}"


def greeting(listener: socket.socket, *, demo: DemoLogins | None, lan: bool) -> str:
    local = local_address(listener)
    address = settings.GEOGO_URL or local
    parts = [f"Geogo is running at {local}/"]
    if settings.GEOGO_URL:
        parts.append(f"Pupils go to {address}/")
    if lan:
        parts.append(
            _way_in(address, listener.getsockname()[1])
            if settings.GEOGO_URL
            else "This machine is on no network."
        )
    if path := first_teacher_path():
        link = (local if lan else address) + path
        parts.append(f"Make the first teacher's account with this link, which works once:\n{link}")
    if not settings.GEOGO_SENDS_EMAIL:
        parts.append(f"If a teacher forgets the password:\n{command_line('reset_password')} E-MAIL")
    if demo:
        parts.append(_demo_logins(address, demo))
    parts.append(f"Data is kept in {data_folder.home()}. Stop with Ctrl-C.")
    return "\n\n".join(parts)


def _way_in(address: str, port: int) -> str:
    lines = [
        _qr_code(f"{address}/"),
        "",
        f"If a pupil's device cannot open it, let Python through this machine's firewall (TCP port {port}),",
        "turn off any VPN, and check that both are on the same wifi.",
    ]
    if others := [each for each in networks() if each.address != urlsplit(address).hostname]:
        lines.append("To send the pupils to another of this machine's addresses, start again with:")
        lines += [f"  --lan {each.address}   ({each.name})" for each in others]
    return "\n".join(lines)


def _demo_logins(address: str, demo: DemoLogins) -> str:
    lines = [
        "The demo class, whose pupils are invented:",
        f"  Teacher, at {address}{reverse('classrooms:teacher_login')}",
        f"    e-mail {demo.teacher_email}, password {demo.teacher_password}",
        f"  Pupils, at {address}{reverse('classrooms:login')} with class code {demo.class_code}",
        *(f"    name {name}, secret {secret}" for name, secret in demo.pupils),
    ]
    return "\n".join(lines)


def _qr_code(address: str) -> str:
    drawing = io.StringIO()
    # Block characters need a terminal that speaks Unicode.
    segno.make(address, micro=False).terminal(drawing, border=2, compact="utf" in sys.stdout.encoding.lower())
    return drawing.getvalue().rstrip("\n")
