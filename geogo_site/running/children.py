"""Child processes that are started again when they die, and never outlive their parent."""

import logging
import os
import subprocess
import sys
import threading

logger = logging.getLogger(__name__)

_RESTART_PAUSE_SECONDS = 1
_CHILD_MARK = "GEOGO_IS_CHILD"


class KeptRunning:
    """Keeps `geogo ARGUMENTS` running for the length of a `with` block."""

    def __init__(self, *arguments: str) -> None:
        self._arguments = arguments
        self._stopping = threading.Event()
        self._watcher = threading.Thread(target=self._keep_running, daemon=True)

    def __enter__(self) -> None:
        self._watcher.start()

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._watcher.join()

    def _keep_running(self) -> None:
        while not self._stopping.is_set():
            with self._spawn() as child:
                while child.poll() is None and not self._stopping.wait(0.5):
                    pass
            if not self._stopping.wait(_RESTART_PAUSE_SECONDS):
                logger.warning("`geogo %s` stopped, and is started again.", " ".join(self._arguments))

    def _spawn(self) -> subprocess.Popen[bytes]:
        # Its own session: Ctrl-C reaches the parent alone, which then closes the child's input.
        return subprocess.Popen(
            [sys.executable, "-m", "geogo_site", *self._arguments],
            stdin=subprocess.PIPE,
            env={**os.environ, _CHILD_MARK: "1"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )


def exit_with_parent() -> None:
    """In a child of KeptRunning, exit when the input closes, which even a killed parent causes."""

    def wait_for_end(pipe: int) -> None:
        while os.read(pipe, 1):
            pass
        os._exit(0)

    if os.environ.get(_CHILD_MARK):
        # On Windows, loading a library can hang while a thread reads the standard input itself.
        pipe = os.dup(0)
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        threading.Thread(target=wait_for_end, args=[pipe], daemon=True).start()
