import gc
import shutil
from pathlib import Path

import hypothesis
import pytest
from django.conf import settings
from django.core.cache import cache
from django.test import Client
from django.utils import translation
from filelock import FileLock

from geogo_site.translations import compile_catalogues
from tests.support import cast
from tests.support.needs import need_node
from tests.support.server import Server
from tests.support.services import new_database

pytest_plugins = ["tests.selection"]

_PREPARE = """from django.core.management import call_command
from geogo_site import assets
call_command("migrate")
assets.prepare()"""

hypothesis.settings.register_profile(
    "geogo",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(hypothesis.HealthCheck),
)
hypothesis.settings.load_profile("geogo")


def pytest_configure():
    compile_catalogues(Path(settings.LOCALE_PATHS[0]))


def pytest_collection_finish():
    # Or the collector spends a fifteenth of the run on walking the loaded tests and places.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def _fresh_limits_and_language():
    yield
    cache.clear()
    translation.deactivate()


@pytest.fixture(scope="session")
def node():
    need_node()


@pytest.fixture
def teacher(db):
    return cast.make_teacher()


@pytest.fixture
def co_teacher(classroom):
    colleague = cast.make_teacher("Per Holm")
    classroom.teachers.add(colleague)
    return colleague


@pytest.fixture
def other_teacher(db):
    return cast.make_teacher("Liv Moe")


@pytest.fixture
def classroom(teacher):
    return cast.make_classroom(teacher)


@pytest.fixture
def pupil(classroom):
    return cast.make_pupil(classroom)


@pytest.fixture
def classmate(classroom):
    return cast.make_pupil(classroom, "Åse Lie")


@pytest.fixture
def other_pupil(other_teacher):
    return cast.make_pupil(cast.make_classroom(other_teacher, name="7A"), "Máret Gaup")


@pytest.fixture
def guest(db):
    return cast.make_guest()


@pytest.fixture
def client_for(db):
    def logged_in(user):
        client = Client()
        client.force_login(user)
        return client

    return logged_in


@pytest.fixture(scope="session")
def prepared_home(tmp_path_factory, worker_id):
    """A data folder with its tables and static files, which are most of a first start. Made once a run."""
    own = tmp_path_factory.getbasetemp()
    home = (own if worker_id == "master" else own.parent) / "prepared"
    with FileLock(home.with_suffix(".lock")):
        if not (home / "cache" / "fingerprint").exists():
            done = Server(home).run("manage", "shell", "-c", _PREPARE)
            assert done.returncode == 0, done.stderr
            (home / "secret-key").unlink()
    return home


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory, prepared_home):
    home = shutil.copytree(prepared_home, tmp_path_factory.mktemp("shared") / "home")
    database = {"DATABASE_URL": new_database(settings.DATABASE_URL)} if settings.DATABASE_URL else {}
    with Server(home, **database) as server:
        yield server


@pytest.fixture
def site(shared_server, django_db_blocker):
    """A running Geogo that tests share, with the ORM pointed at its database. It is never emptied."""
    logged_before = len(shared_server.output)
    with django_db_blocker.unblock(), shared_server.database():
        yield shared_server
    assert "Traceback" not in (logged := shared_server.output[logged_before:]), logged


@pytest.fixture
def warm_home(tmp_path, prepared_home):
    """A data folder with nobody in it, for a test that is not about the first start."""
    return shutil.copytree(prepared_home, tmp_path / "home")


@pytest.fixture
def own_site(warm_home, django_db_blocker):
    """Like `site`, but new, for a test that kills or restarts it."""
    with Server(warm_home) as server, django_db_blocker.unblock(), server.database():
        yield server
