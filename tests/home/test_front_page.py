from pathlib import Path

from django.contrib.staticfiles import finders
from django.urls import reverse

from classrooms.models.people import User


def test_a_visitor_is_shown_the_ways_in_and_no_guest_is_made(client, db):
    page = client.get("/").text
    assert reverse("games:quick", args=["geogo"]) in page
    for name in ("classrooms:login", "classrooms:teacher_login", "quizzes:choose", "atlas:index"):
        assert f'href="{reverse(name)}"' in page
    assert not User.objects.exists()


def test_the_manifest_s_icons_exist_in_the_sizes_it_states(client, db):
    icons = client.get(reverse("home:manifest")).json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    for icon in icons:
        header = Path(finders.find(icon["src"].removeprefix("/static/"))).read_bytes()
        assert icon["sizes"] == f"{int.from_bytes(header[16:20])}x{int.from_bytes(header[20:24])}"
