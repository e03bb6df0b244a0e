import pytest
from hypothesis import given
from hypothesis import strategies as st

from classrooms.models.assignments import CountrySet
from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from teaching.dashboard.worksheets import split_into_sheets
from tests.support.answers import answer, learn, mix_up
from tests.teaching.dashboard.reading import text_of


def papers(response):
    return response.text.split("</main>")[0].split('class="paper ')[1:]


def test_a_parents_sheet_is_the_same_whatever_the_classmates_do(fetch, pupil, classmate):
    learn(pupil, "NO")
    mix_up(pupil, "BD", "ID")
    own, other = papers(fetch("sheets"))
    assert "Going well Norway Good to practise together Dhaka, the capital of Bangladesh" in text_of(own)
    assert "No answers yet" in other
    assert classmate.name not in own
    learn(classmate, "SE")
    assert papers(fetch("sheets"))[0] == own


def test_one_pupils_sheet_can_be_printed_alone(fetch, pupil, classmate, other_pupil):
    assert len(papers(fetch("sheet", pupil.pk))) == 1
    assert classmate.name not in fetch("sheet", pupil.pk).text
    assert fetch("sheet", other_pupil.pk).status_code == 404


def test_the_standard_deck_is_ninety_cards_on_ten_pages(fetch):
    assert [page.count('class="card"') for page in papers(fetch("cards"))] == [9] * 10


def test_the_weakest_countries_can_be_printed_once_there_are_any(fetch, pupil):
    assert 'value="weakest"' not in fetch("printouts").text
    answer(pupil, "PE", correct=False)
    assert 'value="weakest"' in fetch("printouts").text
    assert text_of(papers(fetch("cards", set="weakest"))[0]).count("Lima") == 2


def test_only_the_key_names_the_countries(fetch, teacher):
    own = CountrySet.objects.create(teacher=teacher, name="Ours", countries=["IL", "NO", "PE"])
    sheet, key = papers(fetch("worksheet", set=f"own-{own.pk}", capitals="on"))
    assert "1 Peru Lima 2 Norway Oslo 3 Israel Capital: disputed" in text_of(key)
    assert not [name for name in ("Peru", "Norway", "Oslo") if name in sheet]


@pytest.mark.parametrize("name", ["cards", "worksheet"])
def test_an_unknown_set_or_another_teachers_is_refused(fetch, other_teacher, name):
    theirs = CountrySet.objects.create(teacher=other_teacher, name="Theirs", countries=["NO"])
    for key in ("weakest", "nonsense", f"own-{theirs.pk}"):
        assert "choose another" in fetch(name, set=key).text


@given(st.lists(st.sampled_from(sorted(COUNTRIES)), min_size=1, unique=True) | st.just(list(COUNTRIES)))
def test_every_country_is_on_exactly_one_worksheet_that_fits_its_page(codes):
    sheets = split_into_sheets(codes, 12)
    assert sorted(code for sheet in sheets for code in sheet) == sorted(codes)
    assert all(0 < len(sheet) <= 12 for sheet in sheets)


def test_europe_is_split_by_region_and_russia_crowds_none_of_it():
    sheets = split_into_sheets(NAMED_SETS["europe"].codes, 20)
    assert [set(sheet) >= {"NO", "SE", "DK", "FI", "IS"} for sheet in sheets].count(True) == 1
    assert [set(sheet) for sheet in sheets if "RU" in sheet] == [{"RU", "KZ", "TR", "CY", "GE", "AM", "AZ"}]
