from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.people import Classroom
from classrooms.models.reports import ReportRequest
from classrooms.models.worker import WorkerPulse
from classrooms.rosters.enrolment import add_pupils
from geography.sets import NAMED_SETS
from learning import evidence
from quizzes.questions.run import Run
from teaching.homework.starting import round_for
from tests.support import cast
from tests.support.answers import answer, learn, mix_up
from tests.support.tables import make_table, play_on
from tests.teaching.dashboard.reading import part, submit, text_of


def test_a_new_class_is_told_what_to_do_next(fetch, classroom):
    assert "Begin by adding your pupils" in text_of(fetch("class"))
    pupil = cast.make_pupil(classroom)
    assert "hand out the login cards" in part(fetch("class"), "next-step")
    pupil.note_visit()
    assert "play Geogo or take a quiz" in part(fetch("class"), "next-step")
    answer(pupil, "NO")
    assert "Ready for more countries" in part(fetch("class"), "next-step")
    mix_up(pupil, "BD", "ID")
    assert text_of(part(fetch("class"), "next-step")).startswith(
        "Practise these next Bangladesh Most mistakes that are not yet put right · 0 of 1 right"
    )


def test_no_data_is_not_shown_as_zero(fetch, pupil, classmate):
    answer(pupil, "NO")
    assert text_of(part(fetch("class"), f"pupil-{classmate.pk}")) == "Åse Lie – – No answers yet –"
    assert "Based on 1 answer from 1 of 2 pupils" in text_of(fetch("class"))
    assert "No answers yet" in part(fetch("pupil", classmate.pk), "no-answers")


def test_geit_is_reported_as_play_alone(fetch, pupil):
    evidence.begin_attempt([pupil], "table:1", "geit")
    evidence.finish_attempts("table:1")
    page = fetch("class")
    assert "just for fun, not in the levels 1" in text_of(part(page, "played"))
    assert "Memory just for fun, not in the levels" in text_of(part(page, "played"))
    assert not part(page, "class-map")


def test_a_confusion_is_one_click_from_homework_and_from_a_deck(fetch, client_for, teacher, pupil, classmate):
    mix_up(pupil, "BD", "ID")
    mix_up(classmate, "ID", "BD")
    row = part(fetch("class"), "row-mix-BDID")
    assert "2 pupils mix up Dhaka and Jakarta 2 wrong answers" in text_of(row)
    assert f'href="{reverse("games:new", args=["geogo"])}?countries=BD,ID&amp;class=' in row
    submit(client_for(teacher), row)
    assert sorted(Assignment.objects.get().countries) == ["BD", "ID"]


def asked_by(button, teachers_client, pupil):
    submit(teachers_client, button)
    run = Run.from_json(round_for(pupil, Assignment.objects.latest("pk")).run)
    return sorted((*step.question.countries, step.question.asked) for step in run.waiting)


def test_one_click_homework_asks_for_what_is_missed(fetch, client_for, teacher, classroom, pupil, classmate):
    for each in (pupil, classmate, cast.make_pupil(classroom, "Ida Berg")):
        answer(each, "PE", "capital", correct=False)
        answer(each, "TD", "flag", correct=False)
        answer(each, "TD", "map")
    answer(pupil, "PE", "map", correct=False)
    client, by_many = client_for(teacher), [("PE", "capital"), ("TD", "flag")]
    assert asked_by(part(fetch("class"), "next-step"), client, pupil) == by_many
    own = asked_by(part(fetch("pupil", pupil.pk), "next-step"), client, pupil)
    assert own == sorted([*by_many, ("PE", "map")])


def test_a_pair_mixed_up_in_two_ways_is_asked_in_both(fetch, client_for, teacher, pupil, classmate):
    answer(pupil, "LV", "flag", correct=False, confused_with="LT")
    answer(classmate, "LT", "capital", correct=False, confused_with="LV")
    asked = asked_by(part(fetch("class"), "row-mix-LTLV"), client_for(teacher), pupil)
    assert asked == [("LT", "capital"), ("LT", "flag"), ("LV", "capital"), ("LV", "flag")]


def test_the_hardest_fact_is_the_one_most_pupils_still_miss(fetch, pupil, classmate):
    for each in (pupil, classmate):
        answer(each, "TD", "flag", correct=False)
    for correct in (False, False, False, True):
        answer(pupil, "PE", correct=correct)
    answer(classmate, "ML", "map", correct=False)
    assert (
        text_of(part(fetch("class"), "hardest"))
        .replace(" Give homework Geogo", ";")
        .endswith(
            "later round. The flag of Chad 2 pupils missed it last time · 0 of 2 right;"
            " Mali on the map 1 pupil missed it last time · 0 of 1 right;"
        )
    )


def test_who_needs_help_or_has_been_away_and_why(fetch, classroom):
    names = ["Struggling", "Unlucky", "Fine", "Away", "Looking", "Absent"]
    struggling, unlucky, fine, away, looking, _ = (cast.make_pupil(classroom, name) for name in names)
    for number in range(10):
        answer(struggling, "NO" if number < 5 else "PE", correct=number < 5)
        answer(fine, "NO", correct=number < 6)
    answer(unlucky, "NO", correct=False)
    answer(away, "NO", days_ago=8)
    looking.note_visit()
    page = fetch("class")
    assert text_of(part(page, "struggling")).endswith("two weeks Struggling 5 of 10 right · Peru")
    assert "Away (last " in text_of(part(page, "away"))
    assert text_of(part(page, "not-started")).endswith("not started Looking")
    assert text_of(part(page, "not-logged-in")).endswith("yet Absent")
    assert not {"Unlucky", "Fine"} & set(text_of(part(page, "attention")).split())


@pytest.mark.parametrize(
    ("shown", "asked", "views"),
    [("flag", "capital", ["country", "capital", "flag"]), ("country", "answer", ["country"])],
)
def test_the_grid_shows_a_single_misplaced_card(fetch, pupil, classmate, shown, asked, views):
    mix_up(pupil, "BD", "ID", asked, shown=shown, form="placement")
    marked = (
        'Bangladesh</th><td class="level-1 missed" title="Started. 0 of 1 right. Mistake not yet put right"'
    )
    rows = {
        view: part(fetch("grid", show=view), "country-BD") for view in ("country", "capital", "flag", "map")
    }
    assert [view for view, row in rows.items() if marked in row] == views
    assert rows["map"].count("<td></td>") == 2


def test_a_real_game_of_geogo_is_reported_when_it_is_over(fetch, pupil):
    table = make_table("geogo", [pupil, "medium"])
    play_on(table, moves=40)
    assert pupil.evidence.exists()
    assert "No answers yet" in part(fetch("class"), f"pupil-{pupil.pk}")
    play_on(table)
    page, placements = fetch("class"), pupil.evidence.all()
    right = sum(placement.correct for placement in placements)
    assert text_of(part(page, f"pupil-{pupil.pk}")).startswith(f"{pupil.name} 0 ")  # nothing is known yet
    assert f"{right} of {len(placements)} right" in part(page, f"pupil-{pupil.pk}")
    assert "Geogo 1 " in text_of(part(page, "played"))


def test_the_grid_can_show_any_set_but_no_disputed_capital(fetch, pupil):
    assert fetch("grid", set="world").text.count('<tr id="country-') == 197
    assert fetch("grid", set="world", show="capital").text.count('<tr id="country-') == 195
    assert fetch("grid", set="nonsense", show="nonsense").status_code == 200


def test_a_pupils_page_gives_each_fact_with_its_answers(fetch, pupil, other_pupil):
    learn(pupil, "NO", ["capital"])
    mix_up(pupil, "NO", "IS", "flag")
    page = fetch("pupil", pupil.pk)
    row = "Norway Known 2 of 2 right Started 0 of 1 right Mistake not yet put right –"
    assert text_of(part(page, "country-NO")) == row
    assert "The flags of Iceland and Norway" in part(page, "confusions")
    assert fetch("pupil", other_pupil.pk).status_code == 404


def test_homework_from_a_pupils_page_is_for_that_pupil_alone(fetch, client_for, teacher, pupil, classmate):
    mix_up(pupil, "BD", "ID")
    submit(client_for(teacher), part(fetch("pupil", pupil.pk), "next-step"))
    assert list(Assignment.objects.get().pupils.all()) == [pupil]


def test_an_open_page_is_sent_again_only_when_something_has_changed(fetch, pupil):
    answer(pupil, "NO")
    seen = {"Report-Version": fetch("class").context["freshness"].version}
    assert fetch("class", headers=seen).status_code == 204
    answer(pupil, "SE")
    assert "Updating" in part(fetch("class", headers=seen, computed=False), "refresh")
    assert "Based on 2 answers" in text_of(fetch("class", headers=seen))


def test_the_page_says_when_the_worker_is_down_and_keeps_the_last_report(fetch, pupil):
    answer(pupil, "NO")
    assert "The report is on its way" in text_of(fetch("class", computed=False))
    assert " hidden>" in part(fetch("class"), "worker-down")
    WorkerPulse.objects.update(at=timezone.now() - timedelta(minutes=1))
    page = fetch("class", computed=False)
    assert " hidden>" not in part(page, "worker-down")
    assert "Based on 1 answer" in text_of(page)


def test_the_time_of_the_report_is_the_classs_own(fetch, classroom, pupil):
    answer(pupil, "NO")
    Classroom.objects.update(time_zone="Asia/Tokyo")
    page = fetch("class")
    assert f"{classroom.report.computed_at + timedelta(hours=9):%H:%M:%S}" in part(page, "computed")


def test_a_teacher_can_ask_for_a_new_report(client_for, teacher, other_teacher, classroom):
    address = reverse("dashboard:refresh", args=[classroom.pk])
    assert client_for(other_teacher).post(address).status_code == 404
    assert not ReportRequest.objects.exists()
    client_for(teacher).post(address)
    assert ReportRequest.objects.get().classroom == classroom


def test_an_archived_class_is_offered_no_homework(fetch, pupil):
    mix_up(pupil, "BD", "ID")
    Classroom.objects.update(archived_at=timezone.now())
    assert "<form" not in part(fetch("class"), "confusions")


@pytest.mark.parametrize("name", ["class", "grid", "sheets", "xlsx"])
def test_the_query_count_does_not_grow_with_the_class(fetch, classroom, name):
    counts = []
    for size in (1, 8):
        for number in range(size):
            mix_up(cast.make_pupil(classroom, f"Pupil {size} {number}"), "BD", "ID")
        fetch(name)
        with CaptureQueriesContext(connection) as queries:
            fetch(name, computed=False)
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_names_stay_text(fetch, classroom):
    pupil = cast.make_pupil(classroom, '"><script>x</script>')
    mix_up(pupil, "BD", "ID")
    for page in (fetch("class"), fetch("grid"), fetch("pupil", pupil.pk), fetch("sheets")):
        assert "&lt;script&gt;" in page.text
        assert "<script>x" not in page.text


def test_pupils_with_the_same_short_name_are_told_apart(fetch, classroom):
    add_pupils(classroom, ["Ola Berg", "Ola Bakke", "Ida Berg"])
    assert "Country Ida B. Ola Ba. Ola Be. The whole class" in text_of(fetch("grid", set="nordic"))


def test_the_map_frames_the_continent_that_the_class_works_on(fetch, pupil):
    answer(pupil, "PE")
    assert fetch("class").context["map"]["frame"] == NAMED_SETS["south-america"].codes
    answer(pupil, "NO")
    assert fetch("class").context["map"]["frame"] == ()
