import os
import shutil
import sys
from pathlib import Path

import pytest

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="need Linux or macOS")


def missing(what):
    """Skip the test for want of a program, except in CI, where everything must run."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{what} is not installed, and CI must run this test")
    pytest.skip(f"{what} is not installed")


def need_node():
    if not (Path(__file__).parents[2] / "node_modules").exists() or not shutil.which("node"):
        missing("Node, with what scripts/check-js fetches,")
