"""The socket that the server listens on."""

import errno
import socket

from geogo_site.running.problem import Problem


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Problem(
                f"Port {port} is already in use. Stop what is using it, or choose another with --port."
            ) from error
        raise Problem(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
