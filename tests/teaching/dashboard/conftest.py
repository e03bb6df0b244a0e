import pytest
from django.urls import reverse

from classrooms.models.worker import note_pulse
from learning.reports.store import serve


@pytest.fixture
def fetch(client_for, teacher, classroom):
    """The teacher gets one of the class's pages, after the worker has done what it owes."""
    client = client_for(teacher)

    def get(name, *more, language="en", computed=True, headers=None, **query):
        if computed:
            note_pulse()
            serve(classroom.pk)
        address = reverse(f"dashboard:{name}", args=[classroom.pk, *more])
        return client.get(address, query, headers={"accept-language": language, **(headers or {})})

    return get
