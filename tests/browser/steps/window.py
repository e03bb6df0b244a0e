"""A window of WebKit or Firefox, with the waiting that Playwright does by itself."""

import os
from pathlib import Path

from django.conf import settings
from django.urls import reverse
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.looking import LAPTOP, PHONE, TABLET
from tests.support.server import session_for

SCREENS = {
    "laptop": LAPTOP,
    "tablet": TABLET,
    "tablet-on-its-side": {"width": 1180, "height": 820},
    "phone": PHONE,
}
_PATIENCE_SECONDS = 30
_STILL_MOVING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
_FIRST_SHOWN = "selector => [...document.querySelectorAll(selector)].find(it => it.getClientRects().length)"
_SETTLED = """async () => {
    await document.fonts.ready;
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    const ending = document.getAnimations().filter(it => it.effect.getTiming().iterations < Infinity);
    await Promise.allSettled(ending.map(it => it.finished));
}"""
# Neither driver reports these. One that comes while the page loads is missed, but then nothing can be played.
_NOTE_FAULTS = """() => ["error", "unhandledrejection", "securitypolicyviolation"].forEach(kind =>
    addEventListener(kind, ({message, reason, violatedDirective}) => {
        sessionStorage.faults = `${sessionStorage.faults ?? ""}${message ?? reason ?? violatedDirective}\\n`;
    }))"""
_TAKE_FAULTS = "() => { const {faults} = sessionStorage; delete sessionStorage.faults; return faults ?? ''; }"


class Window:
    def __init__(self, browser, site):
        self._browser, self._site = browser, site
        self.name, self.driver = browser.name, browser.driver

    def open(self, path, user=None):
        # A cookie can only be set from a page of its site.
        self.driver.get(self._site.url + reverse("script_strings"))
        self.driver.delete_all_cookies()
        self.driver.add_cookie({"name": settings.LANGUAGE_COOKIE_NAME, "value": "nb"})
        if user:
            self.driver.add_cookie({"name": settings.SESSION_COOKIE_NAME, "value": session_for(user)})
        self.driver.get(self._site.url + path)
        self.run(_NOTE_FAULTS)

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def run_on_all(self, function, selector):
        return self.run(f"selector => ({function})([...document.querySelectorAll(selector)])", selector)

    def until(self, probe, what):
        wait = WebDriverWait(self.driver, _PATIENCE_SECONDS, 0.05, _STILL_MOVING)
        return wait.until(lambda _: probe(), f"{self.name} gave up waiting for {what}")

    def find(self, selector):
        return self.until(lambda: self.run(_FIRST_SHOWN, selector), selector)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def click(self, selector):
        self.until(lambda: self.find(selector).click() or True, f"a click on {selector}")

    def click_at(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(round(x), round(y)).click()
        actions.perform()

    def settle(self):
        self.run(_SETTLED)

    def resize(self, size):
        wanted = [size["width"], size["height"]]
        self._browser.resize(*wanted)
        self.until(lambda: self.run("() => [innerWidth, innerHeight]") == wanted, f"the size {wanted}")
        self.settle()

    def on_each_screen(self, name):
        """Yields at each size. With SCREENSHOTS=folder, it saves what shows."""
        for screen, size in SCREENS.items():
            self.resize(size)
            if folder := os.environ.get("SCREENSHOTS"):
                self._browser.picture().save(Path(folder, f"{self.name}-{name}-{screen}.png"))
            yield screen
        self.resize(LAPTOP)

    def new_faults(self):
        """Script errors and breaches of the Content-Security-Policy since last time."""
        return self.run(_TAKE_FAULTS).splitlines()
