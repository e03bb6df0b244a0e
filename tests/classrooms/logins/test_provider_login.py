import pytest
import requests
from django.test import Client

from classrooms.logins import invitations, teachers
from classrooms.models.people import User
from tests.classrooms.logins.provider import CLIENT_ID, CLIENT_SECRET, Provider, new_key

pytestmark = pytest.mark.django_db

START = "/teachers/oidc/"


@pytest.fixture(scope="module")
def running_provider():
    with Provider() as provider:
        yield provider


@pytest.fixture
def provider(running_provider, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    running_provider.reset()
    settings.GEOGO_OIDC_ISSUER = running_provider.issuer
    settings.OIDC_RP_CLIENT_ID, settings.OIDC_RP_CLIENT_SECRET = CLIENT_ID, CLIENT_SECRET
    return running_provider


@pytest.fixture
def kari(provider):
    teacher = teachers.make_teacher("Kari Dahl", "kari@school.example", None)
    teacher.identities.create(issuer=provider.issuer, subject=provider.person["sub"])
    return teacher


def way_back(client, start=START):
    return requests.get(client.get(start).url, allow_redirects=False, timeout=30).headers["Location"]


def log_in(client=None, start=START):
    """The page where the login ends."""
    client = client or Client()
    return client.get(way_back(client, start), follow=True)


def who(page):
    return page.wsgi_request.user


def test_without_settings_there_is_no_such_login(client):
    assert client.get(START).status_code == 404
    assert START not in client.get("/teachers/login/").text


def test_a_wanted_page_that_is_no_address_of_ours_does_not_stop_the_login(provider, kari):
    page = log_in(start=f"{START}?next=nowhere")
    assert (who(page), page.status_code) == (kari, 200)


def test_a_teacher_is_found_by_identity_and_never_by_address(provider, kari):
    page = log_in(start=f"{START}?next=/teachers/account/")
    assert (who(page), page.wsgi_request.path) == (kari, "/teachers/account/")
    provider.person["email"] = "married@school.example"
    assert who(log_in()) == kari
    provider.person = {"sub": "another-kari", "email": kari.username}
    assert not who(log_in()).is_authenticated


def test_a_pupil_whom_the_provider_knows_gets_no_account_unless_a_setting_allows_it(provider, settings):
    assert "No teacher here has this" in log_in().text
    assert not User.objects.exists()
    settings.GEOGO_OIDC_OPEN_SIGNUP = True
    assert who(log_in()).is_teacher


def test_an_invitation_is_spent_on_an_account_without_a_password(provider, client, teacher, classroom):
    provider.person["email_verified"] = True
    path = invitations.path_of(invitations.invite(teacher, classroom))
    assert f"{START}?invited" in client.get(path).text
    colleague = who(log_in(client, f"{START}?invited"))
    assert (colleague.username, colleague.has_usable_password()) == ("kari@school.example", False)
    assert classroom.teachers.filter(pk=colleague.pk).exists()
    assert Client().get(path).status_code == 404


@pytest.mark.parametrize(
    "change",
    [{"aud": "another"}, {"iss": "another"}, {"sub": "another"}, {"nonce": "old"}, {"exp": 1}],
    ids=str,
)
def test_a_token_that_is_not_for_this_login_is_refused(provider, kari, change):
    provider.token_changes = change
    page = log_in()
    assert not who(page).is_authenticated
    assert "did not go through" in page.text


def test_a_token_signed_with_another_key_is_refused(provider, kari):
    provider.signing_key = new_key()
    assert not who(log_in()).is_authenticated


def test_the_way_back_works_only_in_the_browser_that_began(provider, kari):
    assert not who(Client().get(way_back(Client()), follow=True)).is_authenticated


def test_a_provider_that_refuses_us_gives_a_plain_message(provider, kari, settings, caplog):
    settings.OIDC_RP_CLIENT_SECRET = "mistyped"
    assert "did not go through" in log_in().text
    assert "HTTPError" in caplog.text and "mistyped" not in caplog.text
