from classrooms.models.people import User
from tests.support import cast
from tests.support.server import Server
from tests.support.services import new_database


def test_a_backup_restores_and_a_second_server_without_redis_is_refused(
    postgresql, tmp_path, django_db_blocker
):
    url, backup = new_database(postgresql.url), tmp_path / "backup.zip"
    with Server(tmp_path / "home", DATABASE_URL=url) as server, django_db_blocker.unblock():
        with server.database():
            cast.make_guest("Before")
            assert server.run("backup", backup).returncode == 0
            cast.make_guest("After")
        assert "Stop it" in server.run("restore", backup).stderr
        assert (
            "need Redis" in Server(tmp_path / "elsewhere", DATABASE_URL=url).run("start", "--port", 0).stderr
        )
        server.stop()
        restored = server.run("restore", backup)
        assert restored.returncode == 0, restored.stderr
        with server.database():
            assert [user.name for user in User.objects.all()] == ["Before"]
