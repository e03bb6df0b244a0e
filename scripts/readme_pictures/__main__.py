from scripts.benchmarks import sandbox

# isort: split

import io
import os
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.urls import reverse
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from classrooms.models.people import Classroom, User
from geogo_site.demo import add_demo
from learning.reports.store import serve
from scripts.benchmarks.live.processes import running_geogo
from scripts.chromium import find_chromium
from scripts.readme_pictures.scenes import half_played, quiz_under_way

_FOLDER = Path(__file__).resolve().parents[2] / "docs" / "screenshots"
_SETTLING_MS = 2500


@dataclass(frozen=True)
class Camera:
    browser: Browser
    site: str

    def take(self, name: str, path: str, user: User, ready: str, scroll: int = 0) -> None:
        """Save the page as `user` sees it, once the selector `ready` is there."""
        page = self.browser.new_page(
            viewport={"width": 1366, "height": 768}, locale="en", reduced_motion="reduce"
        )
        session = sandbox.client_for(user).cookies[settings.SESSION_COOKIE_NAME]
        page.context.add_cookies([{"name": session.key, "value": session.value, "url": self.site}])
        page.goto(self.site + path)
        page.wait_for_selector(ready, state="attached")
        page.mouse.wheel(0, scroll)
        page.wait_for_timeout(_SETTLING_MS)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        page.close()
        file = _FOLDER / f"{name}.png"
        picture.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3).save(file, optimize=True)
        print(f"{file.name}: {file.stat().st_size // 1000} kB")


def main() -> None:
    chromium = find_chromium()
    if not chromium:
        raise SystemExit("The pictures need Chromium. Install it, or name it in CHROMIUM.")
    classroom = Classroom.objects.get(code=add_demo().class_code)
    serve(classroom.pk)
    teacher = classroom.teachers.get()
    pupils = list(classroom.pupils.order_by("pk"))
    with running_geogo() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking", "--font-render-hinting=none"]
        )
        camera = Camera(browser, server.url)
        camera.take("my-world", reverse("home:index"), pupils[0], "main")
        geogo = half_played("geogo", pupils[:3], moves=48)
        camera.take("geogo", geogo.get_absolute_url(), pupils[0], "#table[data-can-move]")
        geit = half_played("geit", pupils[:3], moves=40)
        camera.take("geit", geit.get_absolute_url(), pupils[0], "#table[data-can-move]")
        dashboard = reverse("dashboard:class", args=[classroom.pk])
        camera.take("dashboard", dashboard, teacher, "#worker-down[hidden]", scroll=250)
        projector = reverse("lesson:projector", args=[quiz_under_way(classroom).key])
        camera.take("projector", projector, teacher, "[data-key=leaders]")


# Playwright runs an event loop in this thread, which Django mistakes for asynchronous code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"
main()
