"""A report that builds on the last one says the same as one that is worked out anew."""

import json
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from learning.reports.compute import compute
from tests.support.answers import answer
from tests.support.life import Life


def stored(classroom, now, earlier=None):
    return json.loads(json.dumps(compute(classroom, now, earlier)))


def without_bases(report):
    return {**report, "pupils": [{**pupil, "basis": None} for pupil in report["pupils"]]}


@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_it_equals_a_fresh_one(classroom, pupil, classmate, monkeypatch, seed):
    life, report = Life(pupil, Random(seed), monkeypatch), None
    for _ in range(40):
        life.go_on()
        if life.random.random() < 0.3:
            life.answer(classmate, correct=False, confused_with="SE")
        classroom.refresh_from_db()
        report = stored(classroom, life.now, report)
        assert without_bases(report) == without_bases(stored(classroom, life.now))


@pytest.mark.parametrize(("minutes", "is_kept"), [(9, True), (11, False), (-1, False)])
def test_a_pupil_with_no_new_answer_is_kept_for_ten_minutes(classroom, pupil, classmate, minutes, is_kept):
    began = timezone.now().replace(hour=12)
    answer(classmate, "NO")
    earlier = stored(classroom, began)
    answer(pupil, "NO")
    later = stored(classroom, began + timedelta(minutes=minutes), earlier)
    kept = {part["id"] for part in later["pupils"] if part in earlier["pupils"]}
    assert kept == ({classmate.pk} if is_kept else set())
