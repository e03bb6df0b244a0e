import re
from datetime import timedelta

from django.utils import timezone

from classrooms.models.people import ARCHIVE_DAYS
from tests.support import cast


def next_action(client):
    return re.search(r'class="button primary[^"]*" href="/classes.*?</svg>([^<]*)', client.get("/").text)[1]


def test_the_next_action_follows_how_far_the_class_has_come(client_for, teacher):
    client = client_for(teacher)
    assert next_action(client) == "Make a class"
    classroom = cast.make_classroom(teacher)
    assert next_action(client) == "Add pupils"
    pupil = cast.make_pupil(classroom)
    assert next_action(client) == "Print the login cards"
    client_for(pupil).get("/")
    assert "1 of 1 pupils have been here" in client.get("/").text


def test_a_class_that_is_soon_erased_is_warned_about(client_for, teacher, other_pupil):
    for name, days_left in (("Gammel", 10), ("Nylig", 100)):
        classroom = cast.make_classroom(teacher, name=name)
        classroom.archived_at = timezone.now() - timedelta(days=ARCHIVE_DAYS - days_left)
        classroom.save()
    page = client_for(teacher).get("/")
    assert re.findall(r"The archived class (\w+) will be erased", page.text) == ["Gammel"]
    assert "Archived classes (2)" in page.text
    assert page.context["cards"] == []
