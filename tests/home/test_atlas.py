import re

import pytest
from babel import Locale
from django.template import Context, Template
from django.urls import reverse
from django.utils.html import escape

from geography.areas import areas
from geography.countries import COUNTRIES
from geography.languages import LANGUAGES
from geography.regions import CONTINENTS, REGIONS
from geography.search import look_up, search
from geography.sets import NAMED_SETS, REGION_COUNTRIES

pytestmark = pytest.mark.django_db


def found(client, query):
    response = client.get(reverse("atlas:index"), {"q": query}, headers={"accept-language": "nb"})
    return [country.code for country in response.context["countries"] if country.code in COUNTRIES]


def test_every_country_has_a_page_that_needs_no_login(client):
    for code, country in COUNTRIES.items():
        page = client.get(reverse("atlas:country", args=[code]), headers={"accept-language": "nn"}).text
        assert all(
            escape(text) in page for text in (country.name("nn"), country.capital("nn"), *country.notes("nn"))
        )


def test_every_answer_card_shows_its_capital():
    for code, country in COUNTRIES.items():
        card = Template('{% include "parts/answer_card.html" %}').render(Context({"code": code}))
        line = re.findall(r'answer-card-capital">(.*?)</p>', card, re.DOTALL)[0]
        assert any(escape(name) in line for name in country.capital.spellings), code


def test_a_page_links_to_neighbours_and_look_alike_flags(client):
    page = client.get("/atlas/no/").text
    assert all(f'href="/atlas/{code}/"' in page for code in ("se", "fi", "ru", "is"))


def test_an_unknown_country_is_not_found_and_an_unknown_set_is_the_world(client):
    assert client.get("/atlas/xx/").status_code == 404
    assert len(client.get("/atlas/?set=atlantis").context["countries"]) == 197


def test_search_takes_parts_other_languages_old_names_and_slips(client):
    assert found(client, "niger") == ["NE", "NG"]
    assert found(client, "guinea")[:2] == ["GN", "GW"]
    assert found(client, "Copenhagen") == ["DK"]
    assert found(client, "burma") == ["MM"]
    assert found(client, "Fillipinene") == ["PH"]


def test_a_name_is_not_found_inside_another_unless_nothing_else_fits(client):
    assert [found(client, query) for query in ("USA", "Oman", "Mali")] == [["US"], ["OM"], ["ML"]]
    assert "KZ" in found(client, "stan")


def test_continents_and_regions_find_their_countries_in_every_language():
    parts = [(name, NAMED_SETS[key].codes) for key, name in CONTINENTS.items()]
    for name, codes in parts + [(name, REGION_COUNTRIES[key]) for key, name in REGIONS.items()]:
        for spelling in name.spellings:
            assert {country.code for country in search(spelling, "nb")} == set(codes), spelling


@pytest.mark.parametrize(
    ("query", "codes", "told"),
    [
        ("Hong Kong", ["CN"], "En del av Kina"),
        ("Krim", ["UA"], "FN regner dem som ukrainske"),
        ("Antarktis", [], "har ingen land"),
        ("Antartica", [], "har ingen land"),
        ("Falkland", ["AR", "GB"], "Argentina gjør også krav"),
        ("Western Sahara", ["MA"], "FN regner ikke området som en del av Marokko"),
    ],
)
def test_an_area_that_is_no_state_is_explained(client, query, codes, told):
    page = client.get(reverse("atlas:index"), {"q": query}, headers={"accept-language": "nb"}).text
    assert found(client, query) == codes
    assert told in page and "Vi fant" not in page


def test_every_territory_in_cldr_is_explained():
    no_places = {"EZ", "QO", "UM", "UN", "XA", "XB", "ZZ"}
    missing = []
    for language in LANGUAGES:
        for code, name in Locale(language).territories.items():
            if code.isalpha() and code not in no_places and code not in COUNTRIES:
                first = re.split(r" SAR|,| (?:og|&) Jan| and Antarctic", name)[0]
                if not any(area.note for area in look_up(first, language).areas):
                    missing.append(name)
    assert missing == []


def test_every_area_names_real_states():
    assert {code for area in areas() for code in area.codes} == set(COUNTRIES)


def test_a_search_without_hits_stays_text(client):
    page = client.get("/atlas/", {"q": "<b>xyzzy\x00"}).text
    assert "&lt;b&gt;xyzzy" in page and "<b>xyzzy" not in page


def test_a_map_question_names_no_country():
    html = Template('{% load world_map %}{% world_map highlight="PE" %}').render(Context())
    assert "PE" not in html and "Peru" not in html


def test_the_credits_carry_the_licences(client):
    page = client.get(reverse("atlas:credits")).text
    assert all(
        name in page for name in ("UNICODE LICENSE", "Panayiotis Lipiridis", "Visionscarto", "GeoNames")
    )


def test_a_territory_leads_to_the_country_whose_notes_tell_of_it(client):
    assert (
        reverse("atlas:country", args=["dk"]) in client.get(reverse("atlas:index"), {"q": "Greenland"}).text
    )
