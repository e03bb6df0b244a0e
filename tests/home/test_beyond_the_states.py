"""A pupil's own way through counties and rivers: choosing, practising, levels, stamps and My world."""

from django.utils import timezone

from classrooms.models.evidence import Evidence
from geography.collections import COLLECTIONS
from geography.places import PLACES
from geography.sets import SETS
from learning.mastery import Level, facets_of
from learning.progress import current_progress
from learning.reports.compute import compute
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from tests.support.answers import answer, learn
from tests.support.homework import give_homework
from tests.support.rounds import finish, waiting

COUNTIES = COLLECTIONS["regions-NO"].codes


def test_a_round_on_rivers_is_scored_and_shown_on_a_map_of_its_own(client_for, pupil):
    client = client_for(pupil)
    answer(pupil, "NO")
    chosen = {"set": "rivers", "set-part-rivers": "rivers-first", "ready_made": "names", "length": "10"}
    address = client.post("/quiz/", chosen).url
    asked = finish(Round.objects.get(user=pupil), misses=1)

    assert {question.countries[0] for question in asked} <= set(SETS["rivers"].first_step)
    assert "9 of 10 right at the first try" in client.get(address).text
    shown = client.get("/").context["map"]
    assert [each.key for each in shown.visited] == ["rivers", "states"] and len(shown.levels) == 10
    assert client.get("/?map=states").context["map"].levels == {"NO": Level.ON_THE_WAY}


def test_a_link_to_a_whole_set_gives_all_of_it_and_europe_opens_on_its_best_known(client_for, pupil):
    client = client_for(pupil)
    assert client.get("/quiz/").context["form"]["set"].value() == "europe-first"
    assert "KZ" not in SETS["europe"].first_step
    client.post("/quiz/", {"set": "europe", "ready_made": "flags", "length": "0"})
    assert Round.objects.get(user=pupil).countries == list(SETS["europe"].codes)


def test_a_class_meets_what_its_teacher_uses_first(client_for, classroom, pupil):
    states = COLLECTIONS["regions-US"].codes
    give_homework(classroom, countries=sorted(states))
    form = client_for(pupil).get("/quiz/").context["form"]
    assert set(form.sets[form["set"].value()].codes) == set(states)
    assert {question.countries[0] for question in waiting(start_practice(pupil))} <= set(states)


def test_daily_practice_leaves_other_countries_regions_alone_but_brings_a_miss_back(pupil):
    missed = COLLECTIONS["regions-SE"].codes[0]
    answer(pupil, missed, "map", correct=False, days_ago=1)
    codes = [question.countries[0] for question in waiting(start_practice(pupil))]
    foreign = [code for code in codes if COLLECTIONS[PLACES[code].collection].group == "regions"]
    assert codes[0] == missed and foreign == [missed]


def test_knowing_every_county_earns_a_stamp(client_for, pupil):
    for code in COUNTIES:
        learn(pupil, code, facets_of(code))
    page = client_for(pupil).get("/")
    assert [stamp.region for stamp in page.context["earned"]] == ["regions-NO"]
    assert "You know 15 counties" in page.text


def test_a_goal_can_be_reached_in_the_smallest_collection(pupil):
    nations = COLLECTIONS["regions-GB"].codes
    for seed in range(12):
        finish(start_practice(pupil, nations, seed=seed))
    assert {current_progress(pupil).countries[code] for code in nations} == {Level.KNOWN}


def test_an_answer_about_an_unknown_place_breaks_neither_report_nor_home_page(client_for, classroom, pupil):
    answer(pupil, "NO")
    answer(pupil, "gone-place", correct=False, confused_with="NO")
    assert Evidence.objects.count() == 2
    report = compute(classroom, timezone.now())
    assert list(report["totals"]["country"]) == ["NO"] and report["confusions"] == []
    assert client_for(pupil).get("/").context["map"].levels == {"NO": Level.ON_THE_WAY}
    assert waiting(start_practice(pupil))
