"""The checks themselves, on a tiny project with the real tools and their real settings."""

import shutil
import subprocess
import sys

import pytest

from scripts.javascript.check import UNCHECKED
from tests.support.needs import missing
from tests.support.server import ROOT

OLD = """
/** @param {Record<string, any>} frame @returns {number} */
export function score(frame, untyped) { var unused; return frame.score == 1 ? "wrong type" : 0; }
"""
GOOD = """
import { score } from "./old.js";

/** Takes any frame. @param {{score: number, any: "any"}} frame Of any game. */
export const doubled = (frame) => 2 * score(frame, null);
"""


@pytest.fixture
def node():
    if not (ROOT / "node_modules").exists() or not shutil.which("node"):
        missing("Node, with what scripts/check-js fetches,")


@pytest.fixture
def check(tmp_path, node):
    for name in ("package.json", "tsconfig.json", "biome.json"):
        shutil.copy(ROOT / name, tmp_path)

    def run(files):
        for name, text in ({UNCHECKED: "static/old.js\n", "static/old.js": OLD} | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        command = [sys.executable, ROOT / "scripts/javascript/check.py"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


def test_faults_in_an_unchecked_file_do_not_count_against_one_that_imports_it(check):
    ended = check({"static/new.js": GOOD, "tests/new.test.js": "export const untyped = (x) => x;"})
    assert (ended.returncode, ended.stdout) == (0, "No faults in 2 JavaScript files.\n"), ended.stderr


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("static/new.js", "export const untyped = (x) => x;", "TS7006"),
        ("static/new.js", GOOD.replace("score(frame, null)", "score(frame, null).length"), "TS2339"),
        ("static/new.js", "/** @typedef {{a: {b: Record<string,\n * any>}}} F */", "(1): @typedef"),
        ("static/new.js", "\nexport const x = /** @type {*} */ (1);", "(2): @type {*}"),
        ("static/new.js", "// @ts-nocheck\nexport const untyped = (x) => x;", "@ts-nocheck"),
        ("tests/new.test.js", "const unused = 1;\nexport {};", "noUnusedVariables"),
        ("scripts/new.mjs", "mispelt();", "noUndeclaredVariables"),
        ("static/old.js", "export const broken = (;", "TS1109"),
        (UNCHECKED, "static/old.js\nstatic/gone.js\n", "is gone"),
    ],
)
def test_a_fault_fails_the_checks_and_is_named(check, name, text, complaint):
    ended = check({name: text})
    assert ended.returncode == 1
    assert str(name) in ended.stderr and complaint in ended.stderr
