import threading
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.urls import reverse
from django.utils import timezone

from classrooms.models.people import Classroom
from classrooms.models.reports import ClassReport, ReportRequest, forget_reports, hurry_report
from learning import tasks
from learning.progress import mastery_by_pupil, weakest_countries
from learning.reports import store
from learning.reports.compute import compute
from learning.tasks import compute_requested_reports, request_nightly_reports
from tests.support import cast
from tests.support.answers import answer, learn, mix_up
from tests.support.waiting import eventually


@pytest.fixture
def clock(monkeypatch):
    """Stands still until it is moved."""

    class Clock:
        now = timezone.now().replace(hour=12)

        def move(self, **span):
            self.now += timedelta(**span)

    held = Clock()
    monkeypatch.setattr("django.utils.timezone.now", lambda: held.now)
    monkeypatch.setattr(tasks, "SWEEP_SECONDS", 600)
    return held


@pytest.fixture
def during_next_run(monkeypatch):
    """Does something after the evidence is read and before the report is stored."""

    def arrange(interruption):
        def interrupted(*arguments):
            monkeypatch.setattr(store, "compute", compute)
            report = compute(*arguments)
            interruption()
            return report

        monkeypatch.setattr(store, "compute", interrupted)

    return arrange


def answers_in_report(classroom):
    report = ClassReport.objects.filter(pk=classroom.pk).first()
    return report and report.data["answers"]


def test_a_request_becomes_a_report_that_lessons_can_use(classroom, pupil, classmate):
    learn(pupil, "NO")
    answer(pupil, "SE")
    mix_up(pupil, "BD", "ID")
    compute_requested_reports()
    assert not ReportRequest.objects.exists()
    assert weakest_countries(classroom) == ["BD", "SE"]
    assert mastery_by_pupil(classroom) == {pupil.pk: 3.5, classmate.pk: 0}
    assert pupil.name.split()[1] not in str(ClassReport.objects.get().data)


def test_an_answer_during_a_run_gets_a_report_after_a_rest(classroom, pupil, clock, during_next_run):
    answer(pupil, "NO")
    clock.move(seconds=1)
    during_next_run(lambda: answer(pupil, "SE"))
    compute_requested_reports()
    compute_requested_reports()
    assert answers_in_report(classroom) == 1
    clock.move(seconds=2)
    compute_requested_reports()
    assert answers_in_report(classroom) == 2


def test_a_slow_report_rests_longer(pupil, clock, during_next_run):
    answer(pupil, "NO")
    during_next_run(lambda: clock.move(seconds=3))
    compute_requested_reports()
    assert ClassReport.objects.get().rests_until == clock.now + timedelta(seconds=12)


def test_a_watched_report_rests_less(classroom, pupil, clock, during_next_run):
    answer(pupil, "NO")
    hurry_report(classroom.pk)
    during_next_run(lambda: clock.move(seconds=3))
    compute_requested_reports()
    assert ClassReport.objects.get().rests_until == clock.now + timedelta(seconds=2)


def test_the_first_answer_after_a_quiet_spell_goes_first_if_the_page_is_open(
    client_for, teacher, classroom, pupil, other_pupil
):
    ReportRequest.objects.all().delete()
    client_for(teacher).get(reverse("dashboard:class", args=[classroom.pk]), headers={"Report-Version": ""})
    answer(other_pupil, "NO")
    answer(pupil, "NO")
    assert store.next_in_line(watched_first=True) == classroom.pk


def test_a_failing_class_blocks_no_other_and_is_tried_again(
    classroom, pupil, other_pupil, clock, during_next_run, caplog
):
    answer(pupil, "NO")
    clock.move(seconds=1)
    answer(other_pupil, "NO")
    during_next_run(lambda: 1 / 0)
    compute_requested_reports()
    compute_requested_reports()
    assert (answers_in_report(classroom), answers_in_report(other_pupil.classroom)) == (None, 1)
    assert caplog.messages == [f"The report for class {classroom.pk} failed."]
    clock.now += store.TAKEN_FOR
    compute_requested_reports()
    assert answers_in_report(classroom) == 1


def test_a_second_worker_leaves_a_taken_request_alone(classroom, pupil, during_next_run):
    answer(pupil, "NO")
    seen = []
    during_next_run(lambda: seen.extend([store.serve(classroom.pk), answers_in_report(classroom)]))
    compute_requested_reports()
    assert (seen[1], answers_in_report(classroom)) == (None, 1)


def test_a_worker_that_is_overtaken_does_not_store_its_older_report(classroom, pupil, clock, during_next_run):
    def overtake():
        clock.now += store.TAKEN_FOR
        answer(pupil, "SE")
        store.serve(store.next_in_line(watched_first=False))
        clock.move(seconds=1)
        answer(pupil, "DK")

    answer(pupil, "NO")
    during_next_run(overtake)
    store.serve(classroom.pk)
    assert answers_in_report(classroom) == 2
    assert ReportRequest.objects.exists()


def test_a_run_does_not_bring_back_a_pupil_who_was_erased_meanwhile(
    classroom, pupil, classmate, during_next_run
):
    answer(pupil, "NO")
    during_next_run(lambda: (pupil.delete(), forget_reports([classroom.pk])))
    store.serve(classroom.pk)
    assert not ClassReport.objects.exists()
    compute_requested_reports()
    assert [each["id"] for each in ClassReport.objects.get().data["pupils"]] == [classmate.pk]


def test_an_erasure_that_has_not_committed_yet_also_wins(transactional_db, classroom, pupil, during_next_run):
    erased, swept = threading.Event(), threading.Event()

    def erase():
        with transaction.atomic():
            pupil.delete()
            forget_reports([classroom.pk])
            erased.set()
            swept.wait(0.3)  # a sweep that rightly waits for this transaction never gets there
        connection.close()

    eraser = threading.Thread(target=erase)
    answer(pupil, "NO")
    during_next_run(lambda: (eraser.start(), erased.wait()))
    store.serve(classroom.pk)
    swept.set()
    eraser.join()
    assert (ClassReport.objects.count(), ReportRequest.objects.count()) == (0, 1)


def test_a_class_that_was_erased_meanwhile_gets_no_report(pupil, during_next_run, caplog):
    answer(pupil, "NO")
    during_next_run(Classroom.objects.all().delete)
    compute_requested_reports()
    assert (ClassReport.objects.count(), caplog.messages) == (0, [])


def test_no_transaction_is_opened_while_computing(pupil, during_next_run):
    answer(pupil, "NO")
    depths = [len(connection.atomic_blocks)]
    during_next_run(lambda: depths.append(len(connection.atomic_blocks)))
    compute_requested_reports()
    assert depths == [1, 1]  # the test's own


def test_reports_are_renewed_once_a_day_however_late_the_machine_wakes(classroom, pupil, other_pupil, clock):
    learn(pupil, "NO")
    answer(other_pupil, "NO")
    compute_requested_reports()
    Classroom.objects.filter(pk=other_pupil.classroom_id).update(archived_at=clock.now)
    request_nightly_reports()
    assert not ReportRequest.objects.exists()
    clock.move(days=22)
    request_nightly_reports()
    assert [request.pk for request in ReportRequest.objects.all()] == [classroom.pk]
    compute_requested_reports()
    assert mastery_by_pupil(classroom) == {pupil.pk: 1.5}
    request_nightly_reports()
    assert not ReportRequest.objects.exists()


@pytest.mark.slow
def test_the_real_worker_reports_and_takes_up_what_a_killed_one_left(own_site):
    classroom = cast.make_classroom(cast.make_teacher())
    pupil = cast.make_pupil(classroom)
    answer(pupil, "NO")
    eventually(lambda: answers_in_report(classroom) == 1, seconds=120)

    own_site.kill()
    taken = ReportRequest(classroom.pk, timezone.now(), taken_until=timezone.now() + timedelta(seconds=55))
    taken.save()  # as a worker that was killed in the middle of a run leaves it
    mix_up(pupil, "BD", "ID")
    own_site.start()
    assert answers_in_report(classroom) == 1
    ReportRequest.objects.update(taken_until=timezone.now())
    eventually(lambda: answers_in_report(classroom) == 2, seconds=120)
    assert "Traceback" not in own_site.output


def test_reports_go_on_and_keep_their_order_when_the_clock_is_set_back(classroom, pupil, other_pupil, clock):
    answer(pupil, "NO")
    compute_requested_reports()
    answer(pupil, "SE")
    ReportRequest.objects.update(taken_until=clock.now + store.TAKEN_FOR)
    clock.move(hours=-1)
    answer(other_pupil, "NO")
    assert store.next_in_line(watched_first=False) == classroom.pk
    compute_requested_reports()
    assert not ReportRequest.objects.exists()
    assert answers_in_report(classroom) == 2
