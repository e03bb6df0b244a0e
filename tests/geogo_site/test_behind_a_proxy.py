import pytest
import requests

from tests.support.server import Server

PUBLIC = "https://geogo.school.example"
FORWARDED = {"Host": "geogo.school.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.7"}


def front_page(server):
    return requests.get(server.url, headers=FORWARDED, allow_redirects=False)


@pytest.mark.slow
def test_forwarded_headers_count_only_from_the_configured_proxy(warm_home):
    with Server(warm_home, "--no-worker", GEOGO_URL=PUBLIC, GEOGO_TRUSTED_PROXIES="127.0.0.2") as server:
        assert front_page(server).status_code == 301
    with Server(warm_home, "--no-worker", GEOGO_URL=PUBLIC, GEOGO_TRUSTED_PROXIES="127.0.0.1") as server:
        page = front_page(server)
        assert page.status_code == 200
        assert "Secure" in page.headers["Set-Cookie"]
        assert "max-age" in page.headers["Strict-Transport-Security"]
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
        health = requests.get(f"{server.url}/health")
        assert (health.status_code, health.json()) == (
            503,
            {"database": True, "layer": True, "worker": False},
        )


def test_djangos_deployment_check_is_clean_behind_tls(tmp_path):
    checked = Server(tmp_path / "home", GEOGO_URL=PUBLIC).run(
        "manage", "check", "--deploy", "--fail-level=WARNING"
    )
    assert checked.returncode == 0, checked.stderr
