from datetime import timedelta

from django.db.models import F
from django.urls import reverse
from django.utils.html import strip_tags

from classrooms.models.evidence import Evidence
from geography.countries import COUNTRIES
from geography.sets import REGION_COUNTRIES
from learning.stamps import REGION_PLACES
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from quizzes.rounds import start_on_mistakes
from teaching.homework.starting import round_for
from tests.support.answers import answer, learn
from tests.support.homework import give_homework
from tests.support.rounds import answer_next, finish
from tests.support.tables import make_table


def test_the_first_day_invites_and_offers_a_first_stamp_near_home(client_for, pupil):
    page = client_for(pupil).get("/")
    assert "Hi, Bjørn!" in strip_tags(page.text)
    assert "Start the journey" in page.text
    assert "NO" in page.context["next_stamp"].countries


def test_a_guest_has_a_world_without_the_class_parts(client_for, guest):
    page = client_for(guest).get("/").text
    assert "My passport" in page
    assert "Homework" not in page


def test_the_map_shows_one_s_own_levels_and_no_backlog(client_for, pupil, classmate):
    learn(pupil, "NO")
    answer(pupil, "PE", correct=False)
    learn(classmate, "JP")
    page = client_for(pupil).get("/")
    assert page.context["map"].levels == {"NO": 3, "PE": 1}
    assert "You know 1 country" in page.text
    assert "Visited: 2" in page.text and "refresh" not in strip_tags(page.text)
    assert classmate.name not in page.text


def test_a_finished_practice_is_praised_that_day_only(client_for, pupil):
    finish(start_practice(pupil))
    assert "Today’s practice is done" in client_for(pupil).get("/").text
    Round.objects.update(finished_at=F("finished_at") - timedelta(days=2))
    assert "Today’s practice is done" not in client_for(pupil).get("/").text


def test_an_unfinished_daily_round_and_a_round_of_mistakes_can_be_carried_on(client_for, pupil):
    finish(earlier := start_practice(pupil), misses=2)
    answer_next(mistakes := start_on_mistakes(earlier))
    answer_next(daily := start_practice(pupil))

    page = client_for(pupil).get("/").text
    assert daily.get_absolute_url() in page and mistakes.get_absolute_url() in page
    assert "Finish today’s practice" in page

    Round.objects.update(started_at=F("started_at") - timedelta(days=1))
    page = client_for(pupil).get("/").text
    assert daily.get_absolute_url() in page and "Finish today’s practice" not in page


def test_a_gold_stamp_needs_every_fact_is_announced_once_and_outlasts_fading(client_for, pupil):
    client = client_for(pupil)
    learn(pupil, "US")
    learn(pupil, "CA", ["capital", "flag"])
    nearly = client.get("/").context
    assert nearly["earned"] == [nearly["next_stamp"]]
    assert [(stamp.region, stamp.metal, stamp.percent) for stamp in nearly["earned"]] == [
        ("021", "bronze", 83)
    ]

    learn(pupil, "CA", ["map"])
    assert "New stamp in your passport: Northern America" in client.get("/").text
    Evidence.objects.update(at=F("at") - timedelta(days=300))
    later = client.get("/")
    assert "New stamp" not in later.text
    assert (len(later.context["map"].known), [stamp.region for stamp in later.context["earned"]]) == (
        0,
        ["021"],
    )


def test_every_country_belongs_to_a_stamp_and_a_full_passport_says_so(client_for, pupil):
    assert sorted(code for codes in REGION_COUNTRIES.values() for code in codes) == sorted(COUNTRIES)
    for region in REGION_PLACES:
        pupil.stamps.create(region=region)
    assert "Your passport is full" in client_for(pupil).get("/").text


def test_a_stamp_starts_practice_on_its_region(client_for, pupil):
    client = client_for(pupil)
    assert client.post(reverse("home:practise_region", args=["053"])).status_code == 302
    assert sorted(Round.objects.get().countries) == ["AU", "NZ"]
    assert client.post(reverse("home:practise_region", args=["atlantis"])).status_code == 404


def test_the_to_do_list_is_sent_again_only_when_it_has_changed(client_for, classroom, pupil, classmate):
    client = client_for(pupil)
    homework = give_homework(classroom)
    seen = {"seen": client.get("/").context["to_do"].version}
    assert client.get(reverse("home:to_do"), seen).status_code == 204

    table = make_table("geogo", [classmate, None])
    finish(round_for(pupil, homework))
    fresh = client.get(reverse("home:to_do"), seen).text
    assert reverse("games:sit", args=[table.key]) in fresh
    assert "Done" in fresh
    assert reverse("homework:start", args=[homework.pk]) not in fresh


def test_a_page_whose_login_has_ended_is_loaded_anew(client, db):
    assert client.get(reverse("home:to_do"))["HX-Refresh"] == "true"


def test_a_homework_game_is_listed_once_and_other_games_can_be_resumed(client_for, classroom, pupil):
    client = client_for(pupil)
    client.post(reverse("homework:start", args=[give_homework(classroom, "geogo").pk]))
    own = make_table("memory", [pupil, "easy"])
    assert [table.key for table in client.get("/").context["to_do"].own_tables] == [own.key]
