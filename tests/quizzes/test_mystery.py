from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags

from classrooms.models.evidence import Attempt, Evidence
from geography.countries import COUNTRIES
from quizzes.mystery.clues import clues_to, pointer
from quizzes.mystery.guessing import MOST_GUESSES, POOL, mystery_of, place_for

PAGE = reverse("quizzes:mystery")
NEVER_CHOSEN = ["TV", "NR", "PW", "KI", "TO", "WS", "FM"]


@pytest.fixture
def guess(client_for, pupil):
    client = client_for(pupil)
    return lambda code, day=None: client.post(PAGE, {"guess": code, "day": day or pupil.today()}, follow=True)


def test_a_class_shares_one_and_all_come_before_any_comes_again(pupil, classmate):
    assert mystery_of(pupil).place == mystery_of(classmate).place
    days = [date(2027, 1, 4) + timedelta(count) for count in range(len(POOL))]
    assert sorted(place_for(7, day) for day in days) == sorted(POOL)
    assert [place_for(7, day) for day in days] != [place_for(8, day) for day in days]


def test_each_guess_gives_a_new_clue_and_the_sixth_ends_it_kindly(guess, pupil):
    for count, code in enumerate(NEVER_CHOSEN[: MOST_GUESSES - 1], start=1):
        page = guess(code).context
        assert (len(page["clues"]), len(page["pointers"]), page["left"]) == (count + 1, count, 6 - count)
    assert "Now you know!" in guess(NEVER_CHOSEN[5]).text
    guess(NEVER_CHOSEN[6])
    assert len(mystery_of(pupil).guesses) == MOST_GUESSES
    assert Attempt.objects.get().finished_at and not Evidence.objects.exists()


def test_it_is_solved_once(guess, pupil):
    for _ in range(2):
        assert "You found it with your first guess!" in guess(mystery_of(pupil).place).text
    assert Attempt.objects.count() == 1


def test_a_double_tap_an_old_guess_no_choice_and_yesterdays_page_cost_nothing(guess, pupil):
    for code in ("TV", "TV", "NR"):
        guess(code)
    assert "You have tried Tuvalu already" in strip_tags(guess("TV").text)
    assert "Choose a country first" in guess("").text
    assert "It is a new day" in guess("PW", day=pupil.today() - timedelta(1)).text
    assert mystery_of(pupil).guesses == ["TV", "NR"]


def test_a_pupil_who_is_moved_keeps_the_one_that_is_begun(guess, pupil, other_pupil):
    guess("TV")
    begun = mystery_of(pupil).place
    pupil.classroom = other_pupil.classroom
    assert mystery_of(pupil).place == begun


def test_the_way_and_the_distance_are_those_on_a_map():
    with translation.override("en"):
        ways = [pointer(*pair).way for pair in (("NO", "IT"), ("BR", "EG"), ("JP", "CN"), ("ES", "PT"))]
        assert ways == ["south", "north-east", "west", "west"]
        assert pointer("ES", "PT").is_neighbour and not pointer("NO", "IT").is_neighbour
        assert 440 <= int(pointer("MC", "VA").km) <= 480


@pytest.mark.parametrize("language", ["nb", "nn", "en"])
def test_no_clue_but_the_last_names_the_place(language):
    with translation.override(language):
        for code in POOL:
            clues = clues_to(code)
            assert len(clues) == MOST_GUESSES
            assert not any(COUNTRIES[code].name(language) in c.words + c.described for c in clues[:-1]), code
