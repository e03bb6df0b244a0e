"""Real WebKit and Firefox, each driven through its own WebDriver server. Playwright cannot drive them."""

import contextlib
import io
import os
import shutil
import signal
import socket
import subprocess
from pathlib import Path

from PIL import Image, ImageGrab
from selenium import webdriver
from selenium.webdriver.remote.client_config import ClientConfig

from tests.support.needs import missing
from tests.support.server import ROOT, free_port
from tests.support.waiting import eventually

# .ci/run puts geckodriver here, since Debian has none.
_PROGRAMS = f"{os.environ['PATH']}{os.pathsep}{ROOT / '.geckodriver' / 'bin'}"
_HANGING_SECONDS = 120


class WebKit:
    name = "webkit"

    def __init__(self, home, stack):
        options = webdriver.WebKitGTKOptions()
        browser = next(Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser"), None) or missing("WebKit")
        options.binary_location = str(browser)
        options.add_argument("--automation")
        # Or its toolbar would keep the window wider than a phone.
        (home / "gtk-3.0").mkdir()
        (home / "gtk-3.0/gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        xvfb = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1600x1400x24"]
        screen = stack.enter_context(_running(xvfb, stdout=subprocess.PIPE, text=True))
        self._display = f":{int(screen.stdout.readline())}"
        command = [_program("dbus-run-session"), "--", _program("WebKitWebDriver")]
        # There is no graphics card, and imitating one is slow.
        variables = {"DISPLAY": self._display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        self.driver = stack.enter_context(_driver(command, options, home, variables))

    def resize(self, width, height):
        self.driver.set_window_size(width, height + self._toolbar_height())

    def picture(self):
        """Of the screen, since the driver's own screenshots sometimes hang."""
        width, height = self.driver.execute_script("return [outerWidth, outerHeight]")
        return ImageGrab.grab((0, self._toolbar_height(), width, height), xdisplay=self._display)

    def _toolbar_height(self):
        return self.driver.execute_script("return outerHeight - innerHeight")


class Firefox:
    name = "firefox"

    def __init__(self, home, stack):
        options = webdriver.FirefoxOptions()
        options.binary_location = _program("firefox-esr", "firefox")
        options.add_argument("-headless")
        options.enable_bidi = True
        # These two keep it from calling home.
        options.set_preference("services.settings.server", "data:,#remote-settings-dummy/v1")
        variables = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
        command = [_program("geckodriver"), f"--websocket-port={free_port()}"]
        self.driver = stack.enter_context(_driver(command, options, home, variables))

    def resize(self, width, height):
        """Only the page, since the window cannot be as narrow as a phone."""
        size = {"width": width, "height": height}
        self.driver.browsing_context.set_viewport(context=self.driver.current_window_handle, viewport=size)

    def picture(self):
        return Image.open(io.BytesIO(self.driver.get_screenshot_as_png()))


def _program(*names):
    found = (shutil.which(name, path=_PROGRAMS) for name in names)
    return next(filter(None, found), None) or missing(names[0])


@contextlib.contextmanager
def _running(command, **options):
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


@contextlib.contextmanager
def _driver(command, options, home, variables):
    port = free_port()
    environment = os.environ | variables | {"HOME": str(home), "XDG_CONFIG_HOME": str(home)}
    with _running([*command, f"--port={port}"], env=environment) as server:
        eventually(lambda: server.poll() is not None or _is_listening(port), _HANGING_SECONDS)
        config = ClientConfig(f"http://127.0.0.1:{port}", timeout=_HANGING_SECONDS)
        config.websocket_timeout = _HANGING_SECONDS
        with webdriver.Remote(config.remote_server_addr, options=options, client_config=config) as driver:
            yield driver


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
