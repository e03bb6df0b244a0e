from django.conf import settings
from django.urls import reverse

from classrooms.models.evidence import Attempt
from classrooms.year.erasure import erase_pupil
from geography.sets import SETS
from learning import evidence
from learning.rewards.gains import gains_from
from learning.rewards.goat import WARDROBE, outfit_of
from learning.rewards.journey import LAP_KM, MOST_PUSHES_A_DAY, km_for_a_round, position_at, position_of
from quizzes.practice import start_practice
from tests.support.answers import answer, learn, take_steps
from tests.support.lessons import make_pupils
from tests.support.rounds import finish
from tests.support.tables import make_table, play_on

NORDIC = SETS["nordic"].codes


def worn(pupil):
    return [thing.key for thing in outfit_of(pupil).worn]


def test_a_first_round_with_nothing_right_gives_a_scarf_and_a_stamp(pupil):
    finish(round_ := start_practice(pupil), misses=99)
    gains = gains_from(pupil, round_.source, NORDIC)
    assert gains.new_thing.key == "scarf"
    assert [(stamp.region, stamp.metal) for stamp in gains.stamps] == [("nordic", "bronze")]


def test_each_right_round_moves_a_stamp_until_it_is_gold(pupil):
    percents = []
    while not pupil.stamps.exists():
        finish(round_ := start_practice(pupil, NORDIC, seed=len(percents)))
        percents.append(gains_from(pupil, round_.source, NORDIC).nearer.percent)
    assert percents == sorted(set(percents)) and percents[-1] == 100 and len(percents) <= 3


def test_a_stamp_goes_from_bronze_to_silver_to_gold_and_never_back(pupil, client_for):
    def metals():
        return [stamp.metal for stamp in client_for(pupil).get("/").context["earned"]]

    answer(pupil, "US", correct=False)
    assert metals() == []
    answer(pupil, "CA", correct=False)
    assert metals() == ["bronze"]
    for code in ("US", "CA"):
        for facet in ("capital", "flag", "map"):
            answer(pupil, code, facet)
    assert metals() == ["silver"]
    answer(pupil, "CA", correct=False)
    assert metals() == ["silver"]
    for code in ("US", "CA"):
        learn(pupil, code)
    assert metals() == ["gold"]


def test_the_goat_is_dressed_in_what_it_has_and_puts_a_new_thing_on(pupil, client_for):
    client, page = client_for(pupil), reverse("home:goat")
    take_steps(pupil, 3)
    assert "New for your goat: Cap!" in client.get("/").text
    assert "New for your goat" not in client.get("/").text
    for _ in range(2):
        client.post(page, {"off": "scarf"})
    assert "does not have that yet" in client.post(page, {"on": "crown"}, follow=True).text
    assert worn(pupil) == ["cap"]
    take_steps(pupil, 19)
    client.get("/")
    assert "bell" in worn(pupil)


def test_every_thing_is_drawn():
    drawings = (settings.STATIC_SOURCE / "art" / "wardrobe.svg").read_text()
    assert [thing.key for thing in WARDROBE if f'id="{thing.key}"' not in drawings] == []


def test_a_game_counts_once_for_each_player_and_the_journey_outlasts_them(pupil, classmate, other_pupil):
    play_on(make_table("memory", [pupil, classmate]))
    evidence.finish_attempts(Attempt.objects.first().source)
    km = 2 * km_for_a_round(pupil.classroom_id)
    assert (outfit_of(pupil).steps, position_of(pupil.classroom_id).km) == (1, km)
    erase_pupil(classmate)
    assert (position_of(pupil.classroom_id).km, position_of(other_pupil.classroom_id).km) == (km, 0)


def test_a_small_class_gets_as_far_as_a_big_one(classroom):
    make_pupils(classroom, 7)
    few = 7 * km_for_a_round(classroom.pk)
    make_pupils(classroom, 21)
    assert 28 * km_for_a_round(classroom.pk) == few


def test_the_journey_goes_on_round_the_world():
    start, second_lap = position_at(0), position_at(LAP_KM + 1)
    assert (start.last, start.coming, start.laps, second_lap.last, second_lap.laps) == (
        "NO",
        "DK",
        0,
        "NO",
        1,
    )
    assert 470 < start.km_left < 500 and position_at(start.km_left).last == "DK"


def test_the_wall_names_nobody_and_is_sent_again_only_when_the_class_has_moved(teacher, pupil, client_for):
    client, wall = client_for(teacher), reverse("lesson:journey", args=[pupil.classroom_id])
    assert client.get(wall, {"seen": 0}).status_code == 204
    take_steps(pupil, 1)
    page = client.get(wall, {"seen": 0}).text
    assert "has travelled 100 km" in page and "Bjørn" not in page


def test_one_pupil_can_push_the_class_only_so_far_in_a_day(pupil):
    take_steps(pupil, MOST_PUSHES_A_DAY + 3)
    assert position_of(pupil.classroom_id).km == MOST_PUSHES_A_DAY * km_for_a_round(pupil.classroom_id)
    assert outfit_of(pupil).steps == MOST_PUSHES_A_DAY + 3
