import sys

import psutil
import pytest
import requests

from tests.support import cast
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action, stored_moves
from tests.support.waiting import eventually


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can limit a running process's files")
@pytest.mark.slow
def test_a_disk_that_takes_no_more_gives_an_error_and_never_a_false_acknowledgement(own_site):
    table = make_table("geogo", [guest := cast.make_guest(), cast.make_guest()])
    server = psutil.Process(own_site.process.pid)
    with FeedSocket(own_site, feed_path(table), guest) as player:
        unlimited = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (0, unlimited[1]))
        assert player.act(next_action(table))["code"] == "unavailable"
        assert stored_moves(table) == []
        full = requests.get(f"{own_site.url}/health", timeout=60)
        assert (full.status_code, full.json()["disk"]) == (503, False)
        server.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        assert player.act(next_action(table))["ok"]
    assert len(stored_moves(table)) == 1
    eventually(lambda: requests.get(f"{own_site.url}/health", timeout=60).ok)
