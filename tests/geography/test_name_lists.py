from random import Random

import pytest

from geography.collections import COLLECTIONS
from geography.languages import LANGUAGES
from geography.name_lists import MAX_NAMES, TooManyNames, read_names
from geography.places import PLACES

COUNTIES = ["no-oslo", "no-agder", "no-more-og-romsdal"]


@pytest.mark.parametrize(
    "text",
    [
        "Oslo\nAgder\nMøre og Romsdal",
        "oslo, AGDER, more og romsdal.",
        "Oslo, Agder og Møre og Romsdal",
        "1. Oslo\r\n\r\n2) Agder\r\n3. Møre og Romsdal fylke\r\n",
        "• Oslo\n- Agder\n* Møre og Romsdal\n• Oslo",
        '"Oslo";"Agder";"Møre og Romsdal";',
        "Oslo\tOslo\nAgder\tKristiansand\nMøre og Romsdal\tMolde",
        "Oslo – Oslo\nAgder: Kristiansand\nMøre og Romsdall",
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(text):
    found = read_names(text)
    assert (found.codes, found.unknown, found.doubtful) == (COUNTIES, [], {})


@pytest.mark.parametrize("key", COLLECTIONS)
def test_any_collections_own_names_give_back_its_places(key):
    random, codes = Random(key), list(COLLECTIONS[key].codes)
    random.shuffle(codes)
    language = random.choice(LANGUAGES)
    assert read_names("\n".join(PLACES[code].name(language) for code in codes)).codes == codes


def test_a_name_of_several_places_follows_its_company_or_is_asked_about():
    assert read_names("Georgia, Texas, Ohio").codes[0] == "us-georgia"
    assert read_names("Georgia, Armenia").codes[0] == "GE"
    assert read_names("Georgia", "regions-US").codes == ["us-georgia"]
    assert read_names("Nilen, Rhinen, Georgia").doubtful == {"Georgia": ["GE", "us-georgia"]}
    assert read_names("Norge, Kina, Texas, Georgia").doubtful == {"Georgia": ["GE", "us-georgia"]}


def test_a_lone_capital_is_offered_as_its_country_and_two_counties_stay_two():
    found = read_names("Mjøsa, Glomma, Paris, Troms og Finnmark")
    assert found.codes[2:] == ["no-troms", "no-finnmark"] and found.doubtful["Paris"][0] == "FR"


def test_what_is_not_ours_is_named_and_never_guessed():
    found = read_names("Land\nNorge\nAtlantis\nGranada")
    assert (found.codes, found.unknown) == (["NO"], ["Land", "Atlantis", "Granada"])


@pytest.mark.parametrize("text", ["x" * 10_001, "\n".join(f"place {n}" for n in range(MAX_NAMES + 1))])
def test_too_long_a_list_is_refused(text):
    with pytest.raises(TooManyNames):
        read_names(text)
