"""The figures on a state's page, two states side by side, and the coloured maps."""

import pytest
from django.urls import reverse
from django.utils import translation

from geography.countries import COUNTRIES
from geography.figures import FIGURES
from home.atlas.comparing import cards_about, cards_between

pytestmark = pytest.mark.django_db


def page(client, route, *arguments, **query):
    return client.get(reverse(route, args=arguments), query, headers={"accept-language": "en"})


def test_a_state_is_measured_against_norway(client):
    text = page(client, "atlas:country", "ke").text
    assert "Kenya has about 10 times as many people as Norway." in text
    assert "36 in 100" in text
    assert "The World Factbook" in text and "Kenya <small>(2025)</small>" in text
    assert "Swahili, English" in text


@pytest.mark.parametrize(
    ("first", "second", "sentence"),
    [
        ("IS", "NO", "Norway has about 15 times as many people as Iceland."),
        ("FI", "NO", "Finland and Norway have about the same number of people."),
        ("NO", "CH", "Switzerland has more people than Norway."),
        ("VA", "IN", "India has about 1.4 million times as many people as Vatican City."),
    ],
)
def test_the_sentence_suits_the_gap(first, second, sentence):
    with translation.override("en"):
        assert cards_between(first, second)[0].sentence == sentence


def test_no_state_is_called_poorer_than_norway():
    for code in COUNTRIES:
        (income,) = [card for card in cards_about(code) if card.figure.key == "income"]
        assert ([line.code for line in income.lines], income.sentence) == ([code], "")


def test_a_missing_figure_is_shown_as_missing(client):
    assert page(client, "atlas:compare", a="va", b="NO").text.count("No figure") == 3


def test_comparing_needs_two_states(client):
    assert "same country twice" in page(client, "atlas:compare", a="NO", b="NO").text
    assert page(client, "atlas:compare", a="NO", b="Atlantis").status_code == 404


@pytest.mark.parametrize("key", FIGURES)
def test_a_coloured_map_lists_by_the_alphabet(client, key):
    response = page(client, "atlas:figure", key)
    assert [state.code for state, _ in response.context["rows"][:2]] == ["AF", "AL"]
    assert set(response.context["levels"].values()) == {1, 2, 3, 4}
