from random import Random

import pytest
from django.urls import reverse

from classrooms.models.evidence import Evidence
from geography.collections import COLLECTIONS
from geography.sets import SETS
from geography.worldmap import shape_key
from learning.scores import score_of
from quizzes.filling.bests import best_for
from quizzes.filling.starting import WAYS, start_filling
from quizzes.models.rounds import Round
from quizzes.questions import right_answer
from tests.support import cast
from tests.support.rounds import waiting
from tests.support.sockets import poll
from web.refusal import Refusal

NORDIC = SETS["nordic"].codes
FIRST_TRY, SECOND_TRY, THIRD_TRY, SHOWN = 4, 3, 2, 1
ELSEWHERE = shape_key("ES")


@pytest.fixture
def send(client_for, pupil):
    client = client_for(pupil)

    def sent(round_, tries, seconds=0):
        action = {"do": "fill", "tries": tries, "seconds": seconds}
        return poll(client, reverse("quizzes:fill_feed", args=[round_.key]), action)

    return sent


def tries_for(round_, misses=()):
    """For a new map: `misses` wrong taps at each of the first places, and then the right one."""
    answers = [
        (place, answer)
        for place, (question, count) in enumerate(zip(waiting(round_), [*misses, *[0] * 200], strict=False))
        for answer in [*[ELSEWHERE] * count, right_answer(question, "nb")][:3]
    ]
    return [{"number": at, "place": place, "answer": answer} for at, (place, answer) in enumerate(answers)]


def test_places_keep_the_colour_of_their_tries_and_only_the_first_try_scores(pupil, send):
    round_ = start_filling(pupil, NORDIC)
    frame = send(round_, tries_for(round_, misses=[0, 1, 2, 3]))["frame"]
    assert frame["levels"] == [FIRST_TRY, SECOND_TRY, THIRD_TRY, SHOWN, FIRST_TRY]
    assert score_of(Evidence.objects.all()) == (2, 5)


def test_a_batch_counts_once_however_it_is_cut_up_and_sent_again(pupil, send):
    random = Random(1)
    for seed in range(5):
        round_ = start_filling(pupil, NORDIC, seed=seed)
        tries = tries_for(round_, [random.randrange(4) for _ in NORDIC])
        for end in range(len(tries) + 1):
            assert send(round_, tries[random.randint(0, max(0, end - 1)) : end])["ok"]
        assert Evidence.objects.filter(source=round_.source).count() == len(tries)


def test_a_try_that_another_device_has_overtaken_is_not_laid_on_the_next_place(pupil, send):
    round_ = start_filling(pupil, NORDIC)
    slow_device = tries_for(round_, misses=[1])[:2]
    send(round_, tries_for(round_)[:1])
    assert send(round_, slow_device)["frame"]["levels"] == [FIRST_TRY]
    assert Evidence.objects.get().correct


@pytest.mark.parametrize(("misses", "medal"), [([], "gold"), ([1], "silver"), ([1, 3], "bronze")])
def test_finishing_always_gives_a_medal(pupil, send, client_for, misses, medal):
    round_ = start_filling(pupil, NORDIC)
    send(round_, tries_for(round_, misses))
    assert client_for(pupil).get(round_.get_absolute_url()).context["medal"] == medal


def test_the_best_has_the_most_right_and_then_the_least_time_and_is_one_s_own(pupil, classmate, send):
    bests = []
    for misses, seconds in (([1], 40), ([1, 1], 10), ([1], 30), ([], 90)):
        round_ = start_filling(pupil, NORDIC, clock=True)
        Round.objects.update(started_at=pupil.created_at.replace(year=2020))
        send(round_, tries_for(round_, misses), seconds)
        bests.append((best_for(round_).right, best_for(round_).seconds))
    assert bests == [(4, 40), (4, 40), (4, 30), (5, 90)]
    assert not best_for(start_filling(classmate, NORDIC)) and not best_for(
        start_filling(pupil, NORDIC, "flags")
    )


def test_the_ones_i_missed_are_asked_on_the_whole_map_and_leave_the_best_alone(pupil, send, client_for):
    round_ = start_filling(pupil, NORDIC)
    first = [question.countries for question in waiting(round_)[:2]]
    send(round_, tries_for(round_, [1, 3]))
    client_for(pupil).post(reverse("quizzes:mistakes", args=[round_.key]))
    again = Round.objects.latest("pk")
    assert sorted(question.countries for question in waiting(again)) == sorted(first)
    assert sorted(again.countries) == sorted(NORDIC)
    send(again, tries_for(again))
    assert best_for(round_).right == 3
    assert all(Evidence.objects.filter(source=again.source).values_list("helped", flat=True))


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("key", COLLECTIONS)
def test_every_set_can_be_filled_in_every_way(pupil, send, client_for, key, way):
    codes = COLLECTIONS[key].codes[:4]
    round_ = start_filling(pupil, codes, way)
    assert len(client_for(pupil).get(round_.get_absolute_url()).context["board"]["places"]) == len(codes)
    assert send(round_, tries_for(round_))["frame"]["levels"] == [FIRST_TRY] * len(codes)


def test_support_takes_away_the_typing_and_the_clock(pupil, client_for):
    cast.give_support(pupil, no_typing=True, no_clocks=True)
    round_ = start_filling(pupil, NORDIC, "typing", clock=True)
    board = client_for(pupil).get(round_.get_absolute_url()).context["board"]
    assert ({place["form"] for place in board["places"]}, board["has_clock"]) == ({"map"}, False)


def test_a_begun_map_is_carried_on_and_an_unknown_way_is_refused(pupil, send):
    round_ = start_filling(pupil, NORDIC)
    send(round_, tries_for(round_)[:1])
    assert start_filling(pupil, NORDIC) == round_
    with pytest.raises(Refusal) as refused:
        start_filling(pupil, NORDIC, "smell")
    assert "by names, by flags or by typing" in refused.value.message


def test_a_map_that_was_begun_by_typing_goes_on_by_names_when_support_is_set(pupil, send, client_for):
    round_ = start_filling(pupil, NORDIC, "typing")
    send(round_, tries_for(round_, misses=[0, 1])[:2])
    cast.give_support(pupil, no_typing=True)
    places = client_for(pupil).get(round_.get_absolute_url()).context["board"]["places"]
    assert [place["form"] for place in places] == ["typed", "map", "map", "map", "map"]


def test_asking_to_be_shown_everything_gives_no_medal_best_step_or_kilometre(pupil, send, client_for):
    round_ = start_filling(pupil, NORDIC)
    send(round_, [{"number": at, "place": at, "answer": None} for at in range(len(NORDIC))])
    page = client_for(pupil).get(round_.get_absolute_url()).context
    assert (page["medal"], page["best"], page["gains"].outfit.steps, page["gains"].journey.km) == (
        "",
        None,
        0,
        0,
    )
