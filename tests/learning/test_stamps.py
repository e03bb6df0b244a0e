import pytest

from geography.sets import REGION_COUNTRIES
from learning import evidence
from quizzes.practice import start_practice
from quizzes.rounds import start_round
from tests.support.answers import answer, learn
from tests.support.rounds import finish

NEWS = "New stamp in your passport: Northern America"


@pytest.fixture
def nearly(pupil):
    """One typed capital short of Northern America."""
    learn(pupil, "US")
    learn(pupil, "CA", ["flag", "map"])
    answer(pupil, "CA", form="typed")
    return pupil


def type_the_capital(pupil):
    finish(round_ := start_round(pupil, ["CA"], shown="country", asked="capital", form="typed"))
    return round_


def regions(pupil):
    return list(pupil.stamps.values_list("region", flat=True))


def test_a_stamp_is_awarded_as_the_round_ends_and_shown_on_its_last_page_alone(nearly, client_for):
    earning = type_the_capital(nearly)
    assert regions(nearly) == ["021"]

    client = client_for(nearly)
    addresses = [earning.get_absolute_url()] * 2 + [type_the_capital(nearly).get_absolute_url(), "/"]
    assert [NEWS in client.get(address).text for address in addresses] == [True, True, False, False]


def test_my_world_announces_it_once_if_the_last_page_was_never_opened(nearly, client_for):
    type_the_capital(nearly)
    answer(nearly, "US", correct=False)
    assert [NEWS in client_for(nearly).get("/").text for _ in range(2)] == [True, False]


def test_a_slip_before_the_live_quiz_ends_takes_nothing_away(nearly, classmate):
    for pupil in (nearly, classmate):
        answer(pupil, "CA", form="typed", source="live:1")
    answer(nearly, "US", correct=False, source="live:1")
    evidence.finish_attempts("live:1")
    assert (regions(nearly), regions(classmate)) == (["021"], [])


def test_an_answer_that_is_accepted_afterwards_earns_it_though_a_slip_follows(nearly, client_for):
    wrong = answer(nearly, "CA", form="typed", correct=False, source="live:1")
    evidence.finish_attempts("live:1")
    assert regions(nearly) == []
    answer(nearly, "CA", form="typed", source="live:1", overrules=wrong)
    answer(nearly, "US", correct=False)
    assert NEWS in client_for(nearly).get("/").text


@pytest.mark.parametrize("region", ["053", "061", "057"])
def test_a_small_region_is_earned_in_three_right_rounds(pupil, region):
    for seed in range(3):
        assert regions(pupil) == []
        finish(start_practice(pupil, REGION_COUNTRIES[region], seed=seed))
    assert regions(pupil) == [region]
