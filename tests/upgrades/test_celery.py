import json
import logging
import subprocess
import sys

from tests.support.server import ROOT, clean_environment
from tests.upgrades.leaning import leaned_on_by


@leaned_on_by("geogo_site/running/worker.py", "web/schedule.py")
def test_the_worker_takes_our_options_and_its_schedule_queues_every_task_at_once(tmp_path):
    """Celery ignores an option that it does not know, so each is read back."""
    command = [sys.executable, "-m", "tests.upgrades.worker_probe", "worker"]
    environment = clean_environment(GEOGO_HOME=tmp_path)
    found = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment, timeout=180))
    assert (queued := found.pop("queued"))
    assert found == {
        "pool": ["celery.concurrency.thread", len(queued)],
        "output": [True, False, logging.WARNING],
        "not queued": [],
        "unknown tasks": [],
        "checks and warnings": [],
    }
