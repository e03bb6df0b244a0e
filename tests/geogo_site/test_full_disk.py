import sys

import psutil
import pytest

from tests.support import cast
from tests.support.sockets import FeedSocket
from tests.support.tables import feed_path, make_table, next_action, stored_moves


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
        server.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        assert player.act(next_action(table))["ok"]
    assert len(stored_moves(table)) == 1
