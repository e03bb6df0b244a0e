from datetime import timedelta

from django.utils import timezone, translation

from learning import evidence
from learning.mastery import Level, facts_of
from learning.progress import commonest_confusions, mastery_by_pupil, progress_of, weakest_countries
from tests.support.answers import answer, learn, mix_up


def test_levels_come_from_the_pupils_own_evidence_in_one_query(pupil, classmate, django_assert_num_queries):
    learn(pupil, "NO")
    learn(pupil, "SE", ["flag"])
    mix_up(pupil, "DK", "FI")
    learn(classmate, "FI")
    with django_assert_num_queries(1):
        progress = progress_of(pupil)
    assert progress.countries == {"NO": Level.KNOWN, "SE": Level.ON_THE_WAY, "DK": Level.STARTED}
    assert "FI" not in progress.countries
    assert progress.of_fact("SE", "map") == Level.UNTRIED
    assert progress.count(facts_of(["NO", "SE"])) == {Level.KNOWN: 4, Level.UNTRIED: 2}
    assert progress_of(pupil, ["DK"]).facts == {("DK", "capital"): Level.STARTED}


def test_facts_fade_and_the_past_can_be_asked_for(pupil):
    learn(pupil, "NO", days_ago=22)
    answer(pupil, "SE")
    assert progress_of(pupil).countries["NO"] == Level.ON_THE_WAY
    assert progress_of(pupil, at=timezone.now() - timedelta(days=2)).countries == {"NO": Level.KNOWN}


def test_sealed_and_overruled_answers_do_not_count(pupil):
    evidence.seal("table:1")
    mix_up(pupil, "SE", "DK", source="table:1")
    answer(pupil, "NO", form="typed")
    wrong = answer(pupil, "NO", form="typed", correct=False)
    answer(pupil, "NO", form="typed", source=wrong.source, overrules=wrong)
    assert progress_of(pupil).facts == {("NO", "capital"): Level.KNOWN}


def test_confusions_count_pupils_in_either_direction(classroom, pupil, classmate, other_pupil):
    mix_up(pupil, "BD", "ID")
    mix_up(pupil, "BD", "ID")
    mix_up(classmate, "ID", "BD")
    mix_up(other_pupil, "ID", "BD")
    mix_up(pupil, "TD", "RO", "flag", source="round:1")
    mix_up(pupil, "NE", "NG", "map", days_ago=2)
    answer(pupil, "NO", correct=False)
    with translation.override("en"):
        assert [(each.sentence, each.answers) for each in commonest_confusions(classroom)] == [
            ("2 pupils mix up Dhaka and Jakarta", 3),
            ("1 pupil mixes up Niger and Nigeria on the map", 1),
            ("1 pupil mixes up the flags of Romania and Chad", 1),
        ]
    assert [each.countries for each in commonest_confusions(classroom, sources=["round:1"])] == [("RO", "TD")]
    assert len(commonest_confusions(classroom, since=timezone.now() - timedelta(hours=1))) == 2


def test_a_class_without_a_report_has_no_weakest_countries_and_equal_pupils(classroom, pupil):
    assert weakest_countries(classroom) == []
    assert mastery_by_pupil(classroom) == {pupil.pk: 0}
