"""Which tests a run takes, in what order, and what it says of those it skipped."""

from collections import Counter
from pathlib import Path

import pytest

# By the fixture or marker that a test has.
_NOT_QUICK = {
    "browser": "need Chromium: scripts/test tests/browser",
    "other_browser": "need WebKit and Firefox: scripts/test tests/browser/test_other_browsers.py",
    "postgresql": "need PostgreSQL and Redis: scripts/test tests/services",
    "node": "need Node: scripts/check-js && scripts/test tests/javascript tests/services/test_sign_on.py",
    "installed": "install Geogo afresh, with pip and git: scripts/test tests/install",
    "slow": "are slow: scripts/test -m slow",
}
_BROWSER_TESTS = Path(__file__).parent / "browser"


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="skip tests that are slow or need more than Python")
    parser.addoption("--rest", action="store_true", help="only the tests that --quick skips")
    parser.addoption(
        "--database-tests", action="store_true", help="only non-browser tests that use the database"
    )


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        for item in filter(_why_not_quick, items):
            item.add_marker(pytest.mark.skip(reason=_why_not_quick(item)))
    if config.getoption("--rest"):
        items[:] = filter(_why_not_quick, items)
    if config.getoption("--database-tests"):
        items[:] = [
            item for item in items if _uses_database(item) and _BROWSER_TESTS not in item.path.parents
        ]
    # The longest tests go first. Playwright's event loop stays in this thread, so browser tests go last.
    items.sort(key=lambda item: (_BROWSER_TESTS in item.path.parents, "postgresql" not in item.fixturenames))


def _why_not_quick(item):
    has = {*item.fixturenames, *(marker.name for marker in item.iter_markers())}
    return next((reason for name, reason in _NOT_QUICK.items() if name in has), None)


def _uses_database(item):
    return item.get_closest_marker("django_db") or {"db", "transactional_db", "site"} & set(item.fixturenames)


def pytest_terminal_summary(terminalreporter, config):
    """One line for each reason, where pytest's own summary has one for each file."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    if reasons:
        terminalreporter.section("skipped")
    for reason, count in reasons.most_common():
        terminalreporter.line(f"{count:4} {reason.removeprefix('Skipped: ')}")
    if config.getoption("--quick"):
        terminalreporter.line("The database was SQLite. For PostgreSQL: scripts/test --postgresql")
        terminalreporter.line("For everything: scripts/test --all")
