"""The atlas beyond the states."""

import re
from html import unescape

import pytest
from django.urls import reverse

from geography.collections import COLLECTIONS
from geography.languages import LANGUAGES
from geography.places import PLACES
from geography.search import look_up
from quizzes.models.rounds import Round

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("Bergen", "town-bergen"),
        ("the Nile", "river-nile"),
        ("Atlantic", "sea-atlantic"),
        ("texas", "us-texas"),
        ("Austin", "us-texas"),
        ("galdhopigen", "no-galdhopiggen"),
        ("Georgia", "GE"),
    ],
)
def test_the_search_finds_places_of_every_kind(typed, first):
    assert look_up(typed, "en").codes[0] == first


@pytest.mark.slow
def test_every_place_is_found_by_its_name():
    for number, place in enumerate(PLACES.values()):
        language = LANGUAGES[number % 3]
        assert place.code in look_up(place.name(language), language).codes


@pytest.mark.parametrize("key", COLLECTIONS)
def test_each_collection_has_a_map_layers_and_pages(client, key):
    codes = COLLECTIONS[key].codes
    listing = client.get(reverse("atlas:index"), {"set": key}).text
    assert all(f'href="/atlas/{code.lower()}/"' in listing for code in codes)
    for code in (codes[0], codes[-1]):
        page = unescape(client.get(reverse("atlas:country", args=[code.lower()])).text)
        assert f">{PLACES[code].name.en}</h1>" in page and "Quiz me on this" in page
    layers = client.get(reverse("atlas:layers", args=[key, "nb"])).json()
    assert len(layers["order"]) == len(codes)
    assert {spot["code"] for spot in layers["nature"]}.isdisjoint(codes)


def test_norways_map_takes_towns_and_nature_but_not_those_of_an_inset_that_it_lacks(client):
    layers = client.get(reverse("atlas:layers", args=["regions-NO", "nb"])).json()
    names = [spot["name"] for spot in layers["towns"] + layers["nature"]]
    assert [names.count(name) for name in ("Bergen", "Sarpsborg", "Mjøsa", "Longyearbyen")] == [1, 1, 1, 0]


def test_quiz_me_starts_a_round_on_the_place_and_its_nearest(client):
    page = client.get(reverse("atlas:country", args=["no-troms"])).text
    address = re.search(r'action="(/quiz/\?countries=[^"]+)"', page)[1]
    client.post(address, {"set": "linked", "length": 10, "ready_made": "mixed"})
    assert Round.objects.get().countries[:3] == ["no-troms", "no-finnmark", "no-nordland"]


def test_a_pasted_list_is_read_or_refused_with_its_limit(client):
    def read(names):
        return client.post(reverse("atlas:names"), {"names": names}).json()

    assert read("Nilen, Rhinen, Mordor") == {
        "codes": ["river-nile", "river-rhine"],
        "unknown": ["Mordor"],
        "doubtful": [],
    }
    assert "300 names" in read("a" * 10_001)["problem"]
