from datetime import timedelta

import pytest
from django.db.models import Max, Min
from django.utils import timezone

from classrooms.logins.cards import is_secret_of
from classrooms.logins.teachers import teacher_with_password
from classrooms.models.evidence import Attempt, Evidence, Seal
from classrooms.models.people import Classroom
from games.engine import Playthrough
from games.models import Table
from geogo_site.demo import add_demo
from learning.progress import commonest_confusions
from teaching.homework.standings import Status, standings_in


def share_right(pupil):
    unaided = pupil.evidence.filter(helped=False)
    return unaided.filter(correct=True).count() / unaided.count()


@pytest.mark.slow
def test_the_demo_is_a_marked_class_with_weeks_of_real_work_and_is_added_once(db):
    began = timezone.now()
    logins = add_demo()
    assert timezone.now() >= began

    classroom = Classroom.objects.get(code=logins.class_code, is_demo=True)
    teacher = teacher_with_password(logins.teacher_email, logins.teacher_password)
    assert teacher.is_demo
    assert list(classroom.teachers.all()) == [teacher]
    strong, average, struggling = pupils = [classroom.pupils.get(name=name) for name, _ in logins.pupils]
    assert all(map(is_secret_of, pupils, dict(logins.pupils).values()))

    span = Evidence.objects.aggregate(first=Min("at"), last=Max("at"))
    assert span["first"] + timedelta(weeks=3) < span["last"] < began
    assert set(Attempt.objects.values_list("activity", flat=True)) == {
        "quiz",
        "practice",
        "other-practice",
        "goal",
        "geogo",
        "geit",
        "memory",
    }
    assert all(Playthrough.from_record(table.record).over for table in Table.objects.all())
    assert not Seal.objects.exists()

    assert share_right(strong) > share_right(average) > share_right(struggling)
    assert strong.stamps.exists()
    assert classroom.pupils.filter(last_seen_at__lt=began - timedelta(weeks=2)).exists()
    assert {"IS", "NO"} in [set(each.countries) for each in commonest_confusions(classroom, count=10)]
    standings = standings_in(classroom, list(classroom.assignments.all()))
    assert {standing.status for each in standings.values() for standing in each} == set(Status)

    answers = Evidence.objects.count()
    assert add_demo() == logins
    assert (Classroom.objects.count(), Evidence.objects.count()) == (1, answers)
