import subprocess
import sys

import pytest

from tests.support.server import ROOT, clean_environment


@pytest.mark.slow
def test_a_task_that_never_ends_holds_up_no_other_kind(tmp_path):
    command = [sys.executable, "-m", "tests.geogo_site.stuck_worker", "worker"]
    environment = clean_environment(GEOGO_HOME=tmp_path)
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=180)
    assert done.stdout == "Stuck threads: 1\n", done.stderr
