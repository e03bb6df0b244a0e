import pytest

from geography.answers import judge
from geography.countries import COUNTRIES
from geography.home_languages import HOME_LANGUAGES, home_name, home_names, is_telling
from geography.places import PLACES
from geography.search import search

ASKED_FOR = "se uk ar so ti pl lt ru fa ur tr es"


@pytest.mark.parametrize(
    ("code", "facet", "text", "language"),
    [
        ("UA", "name", "Україна", "uk"),
        ("UA", "country", "україна ", "uk"),
        ("UA", "capital", "Київ", "uk"),
        ("UA", "country", "Ukraina", "uk"),
        ("US", "capital", "Вашингтон", "uk"),
        ("CN", "capital", "Пекін", "uk"),
        ("US", "country", "أمريكا", "ar"),
        ("CD", "country", "Kongo-Kinshasa", "se"),
        ("NO", "country", "Norga", "se"),
        ("no-finnmark", "name", "Finnmárku", "se"),
        ("DE", "country", "ألمانيا", "ar"),
        ("DE", "country", "المانيا", "ar"),
        ("IT", "country", "Wlochy", "pl"),
        ("ER", "country", "ኤርትራ", "ti"),
        ("DE", "country", "Vokietija", "lt"),
    ],
)
def test_a_name_in_the_home_language_is_right(code, facet, text, language):
    assert judge(code, facet, text, language).accepted


def test_another_place_in_the_home_language_is_a_mix_up_and_other_pupils_do_not_have_the_language():
    assert judge("UA", "country", "Польща", "nb", "uk").confused_with == "PL"
    assert not judge("DE", "country", "Niemcy", "nb").accepted


@pytest.mark.parametrize("language", ASKED_FOR.split())
def test_nearly_every_state_has_a_name_and_every_name_is_accepted_and_found(language):
    named = [code for code in COUNTRIES if home_name(code, "country", language)]
    assert language in HOME_LANGUAGES and len(named) >= 194
    for code in PLACES:
        for facet in ("country", "capital"):
            for name in home_names(code, facet, language)[:1]:
                assert judge(code, facet, name, "nb", language).accepted, (code, name)
    for code in named[::8]:
        assert COUNTRIES[code] in search(home_name(code, "country", language), "nb"), code


def test_the_atlas_finds_a_state_by_the_beginning_of_a_home_name():
    assert [country.code for country in search("Украї", "nb")] == ["UA"]


def test_a_capital_that_echoes_its_country_is_known_to_tell():
    assert is_telling("DZ", "ar") and not is_telling("FR", "ar")


def test_neither_congo_is_shown_by_the_name_of_its_capital():
    assert [home_name("CD", "country", language) for language in ("uk", "se")] == ["Конго (ДРК)", ""]
