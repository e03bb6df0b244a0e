import pytest
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.urls import reverse

from classrooms.logins.cards import secret_of
from classrooms.models.logins import SessionOwner
from classrooms.tasks import clear_expired_logins
from classrooms.year.erasure import erase_pupil


@pytest.fixture
def decoded(monkeypatch):
    calls, decode = [], db.SessionStore.decode
    monkeypatch.setattr(db.SessionStore, "decode", lambda *given: calls.append(given) or decode(*given))
    return calls


def logged_in():
    return sorted(int(session.get_decoded()[SESSION_KEY]) for session in Session.objects.all())


def test_erasing_ends_a_pupils_sessions_and_decodes_none(client, client_for, pupil, classmate, decoded):
    typed = {"code": pupil.classroom.code, "name": pupil.name, "secret": secret_of(pupil)}
    client.post(reverse("classrooms:login"), typed)
    for user in (pupil, classmate):
        client_for(user)
    assert logged_in() == [pupil.pk, pupil.pk, classmate.pk]
    decoded.clear()
    erase_pupil(pupil)
    assert decoded == []
    assert logged_in() == [classmate.pk]


def test_a_session_from_1_0_0_goes_on_is_decoded_once_and_ends_with_its_pupil(
    client_for, pupil, classmate, other_pupil, settings, decoded
):
    engine, settings.SESSION_ENGINE = settings.SESSION_ENGINE, db.__name__
    clients = [client_for(user) for user in (pupil, classmate, other_pupil)]
    settings.SESSION_ENGINE = engine
    assert not SessionOwner.objects.exists()
    decoded.clear()
    erase_pupil(pupil)
    clear_expired_logins()
    erase_pupil(other_pupil)
    assert len(decoded) == len(clients)
    assert logged_in() == [classmate.pk]
    assert clients[1].get("/").wsgi_request.user == classmate
