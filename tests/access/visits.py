"""Requests that are undone afterwards, so that one scene serves them all."""

import json
from contextlib import contextmanager
from dataclasses import dataclass
from urllib.parse import urlencode

from django.conf import settings
from django.core.cache import cache
from django.db import connection, transaction
from django.test import Client
from django.urls import reverse

from tests.access.scene import NAMES

_client = Client(raise_request_exception=False)


@dataclass(frozen=True)
class Visit:
    status: int
    location: str
    text: str
    # The statements that changed the database, and were not rolled back by the view.
    writes: list[str]
    error: BaseException | None

    @property
    def is_refused(self):
        is_sent_to_log_in = self.location.startswith(reverse("classrooms:login"))
        return (
            self.status in (403, 404, 405) or is_sent_to_log_in or self.location == reverse("parents:index")
        )

    @property
    def reply(self):
        return json.loads(self.text)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    cache.clear()


def visit(scene, who, method, path, body="", content_type="application/x-www-form-urlencoded"):
    statements = []

    def note(execute, sql, *arguments):
        if sql.startswith("ROLLBACK TO "):
            del statements[statements.index(sql.removeprefix("ROLLBACK TO ")) + 1 :]
        statements.append(sql)
        return execute(sql, *arguments)

    _client.cookies.clear()
    _client.cookies[settings.SESSION_COOKIE_NAME] = scene.sessions[who]
    _client.cookies.load(scene.cookies.get(who, {}))
    with undone(), connection.execute_wrapper(note):
        response = _client.generic(method, path, body, content_type, CONTENT_TYPE=content_type)
        text = response.getvalue().decode(errors="replace")
    writes = [sql for sql in statements if sql.startswith(("INSERT", "UPDATE", "DELETE"))]
    error = response.exc_info[1] if response.exc_info else None
    return Visit(response.status_code, response.get("Location", ""), text, writes, error)


def get(scene, who, path, query=None):
    return visit(scene, who, "GET", f"{path}?{encoded(query or {})}")


def post(scene, who, path, fields):
    return visit(scene, who, "POST", path, encoded(fields))


def poll(scene, who, path, message):
    return visit(scene, who, "POST", path, json.dumps(message), "application/json")


def acting(scene, who, path, action):
    """The message that a page which is up to date sends for this action."""
    version = poll(scene, who, path, {"type": "sync"}).reply["frame"]["version"]
    return {"type": "act", "id": 1, "version": version, "action": scene.fill(action)}


def encoded(fields):
    return urlencode(fields, doseq=True, errors="surrogatepass")


def names_not_for(who, *, is_let_in, is_about_a_pupil=False):
    """A pupil's name is for their teachers. Classmates who meet see the given name, and strangers nothing."""
    hidden = {pupil: name.split() for pupil, name in NAMES.items() if pupil != who}
    if is_let_in and who in ("owner", "co_teacher", "substitute"):
        del hidden["pupil"], hidden["classmate"]
    elif is_let_in and who in ("parent", "other_parent"):
        del hidden["pupil" if who == "parent" else "classmate"]
    elif is_let_in and who == "admin" and is_about_a_pupil:
        del hidden["pupil"]
    elif is_let_in and who == "other_teacher":
        del hidden["other_pupil"]
    elif is_let_in and who in ("pupil", "classmate"):
        del hidden["classmate" if who == "pupil" else "pupil"][0]
    return [word for words in hidden.values() for word in words]
