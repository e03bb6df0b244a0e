"""`geogo worker` with two more tasks: one that never ends, and one that then counts its own turns."""

import os
import threading

from geogo_site import cli
from web.schedule import SCHEDULE, every

stuck, turns = [], []


@every(seconds=0.01)
def never_end():
    stuck.append(True)
    threading.Event().wait()


@every(seconds=0.01)
def count_turns():
    turns.extend(stuck[:1])
    if len(turns) > 3 * len(SCHEDULE):
        print(f"Stuck threads: {len(stuck)}", flush=True)
        os._exit(0)


if __name__ == "__main__":
    cli.main()
