import pytest
from playwright.sync_api import Locator, expect, sync_playwright

from scripts.chromium import find_chromium
from tests.browser.looking import LAPTOP
from tests.browser.navigating import then_wait_for_scripts, with_right_of_way
from tests.support.needs import missing
from tests.support.server import session_for

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Pages live too briefly for the optimising compilers to pay off.
_THRIFTY = ["--in-process-gpu", "--js-flags=--max-opt=1"]
# The shell would round each letter to whole pixels, which makes text wider than in a real browser.
_TRUE_WIDTHS = ["--font-render-hinting=none"]
WAIT_MS = 30_000

expect.set_options(timeout=WAIT_MS)
Locator.click, Locator.tap, Locator.press = map(
    then_wait_for_scripts, (Locator.click, Locator.tap, Locator.press)
)


@pytest.fixture(scope="session")
def browser():
    path = find_chromium()
    if not path:
        missing("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_QUIET + _THRIFTY + _TRUE_WIDTHS)


@pytest.fixture
def visit(browser):
    """Opens a page in a browser of its own. Script errors and policy violations fail the test."""
    contexts, faults = [], []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(
        server, path="/", user=None, *, size=LAPTOP, locale="nb", reduced_motion="reduce", **options
    ):
        context = browser.new_context(
            base_url=server.url, viewport=size, locale=locale, reduced_motion=reduced_motion, **options
        )
        contexts.append(context)
        context.set_default_timeout(WAIT_MS)
        context.on("weberror", lambda failure: faults.append(failure.error.stack or failure.error.message))
        context.on("console", note_violation)
        if user:
            context.add_cookies([{"name": "sessionid", "value": session_for(user), "url": server.url}])
        page = context.new_page()
        page.goto, page.reload = with_right_of_way(page, page.goto), with_right_of_way(page, page.reload)
        if path:
            page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
