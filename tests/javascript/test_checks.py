"""The checks themselves, on a tiny project with the real tools and their real settings."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from scripts.javascript.check import UNCHECKED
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
def check(tmp_path, node):
    for name in ("package.json", "tsconfig.json", "biome.json"):
        shutil.copy(ROOT / name, tmp_path)

    def run(files, script="check.py"):
        for name, text in ({UNCHECKED: "static/old.js\n", "static/old.js": OLD} | files).items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        command = [sys.executable, ROOT / "scripts/javascript" / script]
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)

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


TOO_NEW = {
    "static/a.css": {
        "a { width: 3cqw; }": "container_query_length_units",
        "a { --width: calc(1px + 3cqh); }": "container_query_length_units",
        "a { color: color-mix(in srgb, red, blue); }": "color-mix",
        "a { color: rgb(from red r g b); }": "relative_syntax",
        "a { hyphens: auto; }": "hyphens",
        "a { overflow: clip; }": "overflow.clip",
        "a:user-invalid { top: 0; }": "user-invalid",
        "a { & b { top: 0; } }": "nesting",
        "a { .b { top: 0; } }": "nesting",
        "@media (width > 3px) { a { top: 0; } }": "range_syntax",
        "@container (min-width: 3px) { a { top: 0; } }": "at-rules.container",
    },
    # The types and the linter pass over this file.
    "static/old.js": {
        "AbortSignal.timeout(1);": "AbortSignal.timeout",
        "[1].with(0, 2);": "Array.with",
        "export const sorted = (untyped) => untyped.toSorted();": "toSorted",
        'document.querySelector("form")?.requestSubmit();': "requestSubmit",
        "requestIdleCallback(sorted);": "requestIdleCallback",
        "/(?<=a)b/.test(1);": "lookbehind",
        "class A { static {} }": "initialization_blocks",
        'addEventListener("scrollend", sorted);': "scrollend",
        "document.body.style.width = `${1}cqw`;": "container_query_length_units",
        'document.body.style.containerType = "size";': "container-type",
    },
    "home/templates/a.html": {"<div {% if a > 1 %}inert{% endif %}>": "inert", "<search>": "search"},
    "static/a.svg": {'<g style="fill: color-mix(in srgb, red, blue)"/>': "color-mix"},
}
OLD_ENOUGH = {
    "static/b.css": """
        a:has(b) { height: 1dvh; -webkit-hyphens: auto; hyphens: auto; }
        a { text-wrap: balance; background: url(1cqw.svg); }
        @supports (width: 1cqw) { a { width: 1cqw; } }""",
    "static/b.js": "navigator.wakeLock?.request(); [1].at(-1); ({ toSorted() {} }).toSorted();",
}


def test_what_the_oldest_browsers_lack_is_named_with_its_line(check):
    ended = check(
        {name: "\n".join(lines) for name, lines in TOO_NEW.items()} | OLD_ENOUGH, "oldest_browsers.py"
    )
    assert ended.returncode == 1
    for name, lines in TOO_NEW.items():
        for number, feature in enumerate(lines.values(), 1):
            assert re.search(rf"{name}\({number}\): \S*{feature}\S* is missing in Safari 15.4", ended.stderr)
    assert not re.search(r"static/b\..* is missing", ended.stderr)
