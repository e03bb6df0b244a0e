import asyncio
import threading
from unittest import mock

import django.contrib.auth
import django.http.request
import django.utils.translation.template
import pytest
from asgiref.sync import sync_to_async
from django.core.management.commands import migrate
from django.db import connection, transaction
from django.db.migrations import executor
from django.db.utils import ConnectionHandler
from django.utils import timezone
from django.utils.translation import trans_real

from classrooms.models.people import Classroom, User
from geogo_site.assets import HashedStorage
from geogo_site.body_limit import LimitedHandler
from geogo_site.request_threads import OnFewThreads
from tests.upgrades.leaning import leaned_on_by


def ask_for_a_page(application, *events):
    """What the application sends back, to a request that then stays open."""

    async def ask():
        incoming, outgoing = asyncio.Queue(), asyncio.Queue()
        for event in events:
            incoming.put_nowait(event)
        scope = {"type": "http", "method": "GET", "path": "/", "headers": [(b"host", b"localhost")]}
        await application(scope, incoming.get, outgoing.put)
        return [outgoing.get_nowait() for _ in range(outgoing.qsize())]

    return asyncio.run(ask())


@leaned_on_by("geogo_site/request_threads.py")
def test_django_s_own_thread_context_gives_way_to_ours():
    threads = []

    class Handler(LimitedHandler):
        async def handle(self, scope, receive, send):
            threads.append(await sync_to_async(threading.current_thread)())

    application = OnFewThreads(Handler())
    ask_for_a_page(application)
    ask_for_a_page(application)
    first, second = threads
    assert first is second and first.name.startswith("pages")


@leaned_on_by("geogo_site/body_limit.py")
def test_a_request_that_is_cut_off_in_its_body_is_dropped(settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    part = {"type": "http.request", "body": b"123456", "more_body": True}
    assert ask_for_a_page(LimitedHandler(), part, part, {"type": "http.request"}) == []


@leaned_on_by("geogo_site/translations.py")
def test_loaded_languages_are_remembered_where_we_clear_them():
    loaded = trans_real.translation("nn")
    assert trans_real.translation("nn") is loaded
    trans_real._translations.clear()
    assert trans_real.translation("nn") is not loaded


@leaned_on_by("geogo_site/translations.py")
def test_a_template_becomes_gettext_calls_among_filler():
    python = django.utils.translation.template.templatize('<p>{% translate "Hello" %}</p>')
    assert python.split() == ["XXX", "gettext(u'Hello')", "XXXX"]


@leaned_on_by("geogo_site/assets.py")
def test_the_first_pattern_is_for_css_and_a_pattern_of_ours_renames_imports(tmp_path):
    assert HashedStorage.patterns[0][0] == "*.css"
    (tmp_path / "used.js").write_text("export const one = 1;")
    (tmp_path / "main.js").write_text('import { one } from "./used.js";')
    storage = HashedStorage(location=tmp_path)
    list(storage.post_process({name: (storage, name) for name in ("used.js", "main.js")}))
    renamed = (tmp_path / storage.stored_name("main.js")).read_text()
    assert renamed == f'import {{ one }} from "./{storage.stored_name("used.js")}";'


@leaned_on_by("web/live/handshake.py")
def test_hosts_and_cookies_can_be_read_without_a_request():
    assert django.http.request.split_domain_port("School.example:8000") == ("school.example", "8000")
    assert django.http.request.validate_host("geo.school.example", [".school.example"])
    assert not django.http.request.validate_host("other.example", [".school.example"])
    assert django.http.parse_cookie("a=1; sessionid=key") == {"a": "1", "sessionid": "key"}


@leaned_on_by("classrooms/year/erasure.py")
def test_a_session_holds_its_user_s_id_as_text(pupil, client_for):
    assert client_for(pupil).session[django.contrib.auth.SESSION_KEY] == str(pupil.pk)


@leaned_on_by("classrooms/year/export.py")
def test_a_model_tells_its_columns_and_whether_django_made_it():
    assert Classroom.teachers.through._meta.auto_created and not Classroom._meta.auto_created
    columns = {field.attname for field in User._meta.concrete_fields}
    assert "classroom_id" in columns and "evidence" not in columns


@leaned_on_by("web/live/handshake.py", "games/tables/play.py", "games/tables/cover.py")
def test_a_time_in_raw_sql_is_written_as_the_orm_writes_it(guest):
    User.objects.update(last_login=(now := timezone.now()))
    written = connection.ops.adapt_datetimefield_value(now)
    assert list(User.objects.raw("SELECT * FROM classrooms_user WHERE last_login = %s", [written])) == [guest]


@leaned_on_by("geogo_site/backups/postgresql.py", "geogo_site/backups/archive.py")
def test_a_connection_names_itself_and_its_tables(db):
    assert connection.display_name in ("SQLite", "PostgreSQL")
    assert '"classrooms_user"' in map(connection.ops.quote_name, connection.introspection.table_names())


@leaned_on_by("geogo_site/running/one_process.py")
def test_postgresql_s_parameters_are_psycopg_s_without_the_pool():
    database = {"ENGINE": "django.db.backends.postgresql", "NAME": "geogo", "OPTIONS": {"pool": True}}
    parameters = ConnectionHandler({"default": database})["default"].get_connection_params()
    assert parameters["dbname"] == "geogo"
    assert not parameters.keys() & {"pool", "autocommit"}


@leaned_on_by("geogo_site/management/commands/migrate.py")
def test_migrate_s_options_and_the_executor_s_plan(db):
    options = vars(
        migrate.Command().create_parser("geogo", "migrate").parse_args(["games", "zero", "--check"])
    )
    assert (options["plan"], options["check_unapplied"], options["migration_name"]) == (False, True, "zero")
    migrating = executor.MigrationExecutor(connection)
    loader = migrating.loader
    assert ("classrooms", "0001_initial") in set(loader.applied_migrations) & set(loader.disk_migrations)
    assert migrating.migration_plan(loader.graph.leaf_nodes()) == []
    loader.applied_migrations.clear()
    assert migrating.migration_plan(loader.graph.leaf_nodes())


@pytest.fixture
def sqlite(tmp_path, django_db_blocker, monkeypatch):
    """Django's own backend, as `atomic` finds it."""
    options = {"transaction_mode": "IMMEDIATE"}
    database = {"ENGINE": "django.db.backends.sqlite3", "NAME": tmp_path / "db.sqlite3", "OPTIONS": options}
    handler = ConnectionHandler({"default": database})
    monkeypatch.setattr(transaction, "connections", handler)
    with django_db_blocker.unblock():
        yield handler["default"]
        handler.close_all()


@leaned_on_by("geogo_site/sqlite3/base.py")
def test_a_transaction_begins_through_the_wrappers_and_ends_in_a_method_that_we_override(sqlite):
    sqlite.execute_wrappers.append(wrapper := mock.Mock(wraps=lambda execute, *rest: execute(*rest)))
    sqlite.commit, sqlite.rollback = mock.Mock(wraps=sqlite.commit), mock.Mock(wraps=sqlite.rollback)
    for fails in (False, True):
        with transaction.atomic():
            assert sqlite.connection.in_transaction
            transaction.set_rollback(fails)
    assert [call.args[1] for call in wrapper.call_args_list] == ["BEGIN IMMEDIATE"] * 2
    assert (sqlite.commit.call_count, sqlite.rollback.call_count) == (1, 1)
    with transaction.atomic():
        assert not sqlite.closed_in_transaction
        sqlite.close()
        assert sqlite.closed_in_transaction


@leaned_on_by("web/live/database_thread.py")
def test_a_connection_that_is_past_its_age_is_given_up(sqlite):
    sqlite.ensure_connection()
    sqlite.close_if_unusable_or_obsolete()
    assert sqlite.connection is None
