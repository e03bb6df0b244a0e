"""A small class whose report is worked out here, from the rules in docs/developers/mastery.md."""

import json
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.models.evidence import Attempt, Evidence, Form
from learning import evidence
from learning.mastery import FACETS
from learning.progress import progress_of
from learning.reports.compute import compute
from tests.support import cast
from tests.support.answers import answer, learn, mix_up

NOW = datetime(2026, 10, 28, 12, tzinfo=UTC)  # the Wednesday after Norway's clocks went back
STARTED, ON_THE_WAY, KNOWN = 1, 2, 3


@pytest.fixture(autouse=True)
def _clock(monkeypatch):
    monkeypatch.setattr("django.utils.timezone.now", lambda: NOW)


def stored(classroom):
    return json.loads(json.dumps(compute(classroom, NOW)))


@pytest.fixture
def report(classroom, other_pupil):
    ada, bo, cato, dina = (cast.make_pupil(classroom, name) for name in ("Ada", "Bo", "Cato", "Dina"))
    # Ada mixed up Norway and Sweden last week and has learnt Norway since. Dhaka is still wrong.
    mix_up(ada, "NO", "SE", days_ago=8)
    learn(ada, "NO", days_ago=7)
    mix_up(ada, "BD", "ID")
    # Bo knew Oslo 30 days ago. Today he missed Jakarta, and got it when it came back in the round.
    learn(bo, "NO", ["capital"], days_ago=30)
    mix_up(bo, "ID", "BD", source="round:1")
    answer(bo, "ID", source="round:1")
    # Cato has only played Geogo: a flag on the right capital, and a name card on the wrong answer card.
    answer(cato, "NO", "capital", shown="flag", form="placement", source="table:1")
    mix_up(cato, "IN", "PK", "answer", form="placement", source="table:1")
    # Dina has only played Geit. Her Geogo game is still running.
    for source, activity, players in [("table:1", "geogo", [cato, bo]), ("table:2", "geit", [dina, ada])]:
        evidence.begin_attempt(players, source, activity)
        evidence.finish_attempts(source)
    evidence.begin_attempt([dina], "table:3", "geogo")
    Attempt.objects.update(started_at=NOW)
    evidence.seal("table:3")
    mix_up(dina, "BD", "ID", form="placement", source="table:3")
    mix_up(other_pupil, "BD", "ID")
    return stored(classroom)


def test_each_pupils_levels_with_right_answers_all_answers_and_standing_mistakes(report):
    ada, bo, cato, dina = (pupil["cells"] for pupil in report["pupils"])
    assert ada == {
        "country": {"NO": [KNOWN, 6, 7, 0], "BD": [STARTED, 0, 1, 1]},
        "capital": {"NO": [KNOWN, 2, 3, 0], "BD": [STARTED, 0, 1, 1]},
        "flag": {"NO": [KNOWN, 2, 2, 0]},
        "map": {"NO": [KNOWN, 2, 2, 0]},
    }
    assert bo["capital"] == {"NO": [ON_THE_WAY, 2, 2, 0], "ID": [STARTED, 1, 2, 1]}
    assert cato == {
        "country": {"NO": [STARTED, 1, 1, 0], "IN": [STARTED, 0, 1, 1]},
        "capital": {"NO": [STARTED, 1, 1, 0]},
        "flag": {"NO": [STARTED, 1, 1, 0]},
        "map": {},
    }
    assert dina == {"country": {}, "capital": {}, "flag": {}, "map": {}}
    assert [score for _, score in report["scores"]] == [3, 0.5, 0, 0]


def test_answers_are_counted_once_each(report):
    counts = ("right", "answers", "recent_right", "recent_answers")
    assert [[pupil[count] for count in counts] for pupil in report["pupils"]] == [
        [6, 8, 6, 8],
        [3, 4, 1, 2],
        [1, 2, 1, 2],
        [0, 0, 0, 0],
    ]
    assert (report["right"], report["answers"]) == (10, 14)


def test_the_class_has_the_level_that_half_of_those_who_answered_have_reached(report):
    assert report["totals"]["capital"] == {
        "NO": [ON_THE_WAY, 5, 6, 0, 3, 1],
        "BD": [STARTED, 0, 1, 1, 1, 0],
        "ID": [STARTED, 1, 2, 1, 1, 0],
    }
    assert report["totals"]["map"] == {"NO": [STARTED, 2, 2, 0, 1, 1]}
    assert report["weakest"] == ["BD", "IN", "ID", "NO"]


def test_confusions_stand_until_the_fact_is_known(report):
    assert report["confusions"] == [["BD", "ID", "capital", 2, 2], ["IN", "PK", "country", 1, 1]]
    assert report["pupils"][0]["confusions"] == [["BD", "ID", "capital", 1, 1]]


def test_weeks_show_answers_and_what_was_known_at_their_end(report):
    assert report["weeks"][-6:] == [
        ["2026-09-21", 0, 0, 0, 0],
        ["2026-09-28", 2, 2, 1, 0],
        ["2026-10-05", 0, 0, 1, 0],
        ["2026-10-12", 0, 0, 1, 0],
        ["2026-10-19", 6, 7, 3, 1],
        ["2026-10-26", 2, 5, 3, 1],
    ]


def test_a_game_counts_once_for_the_class_and_geit_is_only_play(report):
    dina = report["pupils"][3]
    assert report["played"] == {"geogo": 1, "geit": 1}
    assert (dina["played"], dina["last_active"]) == ({"geit": 1, "geogo": 0}, NOW.isoformat())


@pytest.mark.parametrize(("zone", "monday"), [("Europe/Oslo", "2026-10-26"), ("UTC", "2026-10-19")])
def test_a_week_begins_at_the_classs_own_midnight(classroom, pupil, zone, monday):
    classroom.time_zone = zone
    answer(pupil, "NO", days_ago=(NOW - datetime(2026, 10, 25, 23, 30, tzinfo=UTC)) / timedelta(days=1))
    assert [week[0] for week in stored(classroom)["weeks"] if week[2]] == [monday]


def test_a_class_without_pupils_has_an_empty_report(classroom):
    report = stored(classroom)
    assert (report["pupils"], report["answers"], report["weeks"]) == ([], 0, [])


def test_the_query_count_does_not_grow_with_the_class(classroom, django_assert_num_queries):
    for size in (1, 10):
        for number in range(size):
            answer(cast.make_pupil(classroom, f"Pupil {number}"), "NO")
        with django_assert_num_queries(7):
            compute(classroom, NOW)


kinds = st.sampled_from(["country", *FACETS])
rows = st.fixed_dictionaries(
    {
        "country": st.sampled_from(["NO", "IL"]),
        "shown": kinds,
        "asked": kinds,
        "form": st.sampled_from(Form.values),
        "correct": st.sampled_from([True, True, False]),
        "helped": st.sampled_from([False, False, True]),
        "source": st.sampled_from("abcdef"),
        "days_ago": st.integers(0, 120),
    }
)


@settings(max_examples=25)
@given(st.lists(rows, max_size=30))
def test_the_teacher_sees_the_levels_that_the_pupil_sees(classroom, pupil, history):
    Evidence.objects.all().delete()
    for row in history:
        answer(pupil, **row)
    cells = stored(classroom)["pupils"][0]["cells"]
    levels = {(code, facet): cell[0] for facet in FACETS for code, cell in cells[facet].items()}
    assert levels == progress_of(pupil).facts


def test_a_misplaced_name_card_stands_until_the_country_is_answered_rightly_later(classroom, pupil):
    def is_missed():
        return stored(classroom)["pupils"][0]["cells"]["country"]["IN"][3]

    mix_up(pupil, "IN", "PK", "answer", form="placement", source="table:1")
    answer(pupil, "IN", form="placement", source="table:1")
    assert is_missed()
    answer(pupil, "IN")
    assert not is_missed()
    learn(pupil, "IN", ["flag"])
    assert stored(classroom)["confusions"] == []
