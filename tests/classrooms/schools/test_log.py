"""The log of who exported, erased, invited or changed access."""

import re
from datetime import timedelta
from io import BytesIO, StringIO
from pathlib import Path

import pytest
from django.core.management import call_command
from django.urls import reverse
from django.utils import timezone
from python_calamine import CalamineWorkbook

from classrooms import log, tasks
from classrooms.log import Deed
from classrooms.models.schools import LogEntry
from classrooms.year import erasure
from geogo_site.translations import PACKAGES
from learning.reports.store import serve
from tests.classrooms.searching import whole_database
from tests.support import answers, cast
from tests.support.server import ROOT


@pytest.mark.parametrize(
    ("method", "route", "about", "deed"),
    [
        ("get", "classrooms:export_pupil", "pupil", Deed.EXPORTED_PUPIL),
        ("get", "dashboard:csv", "class", Deed.EXPORTED_RESULTS),
        ("get", "dashboard:xlsx", "class", Deed.EXPORTED_RESULTS),
        ("get", "dashboard:sheets", "class", Deed.OPENED_SHEETS),
        ("post", "classrooms:erase_pupil", "pupil", Deed.ERASED_PUPIL),
        ("post", "classrooms:reset_card", "pupil", Deed.RESET_CARD),
        ("post", "classrooms:take_out", "pupil", Deed.TOOK_OUT),
        ("post", "classrooms:invite_co_teacher", "class", Deed.INVITED),
        ("post", "classrooms:renew_code", "class", Deed.RENEWED_CODE),
        ("post", "classrooms:archive", "class", Deed.ARCHIVED),
    ],
)
def test_a_teacher_s_deed_is_in_her_school_s_log(
    office, teacher, pupil, client_for, method, route, about, deed
):
    answers.mix_up(pupil, "SI", "SK")
    serve(pupil.classroom_id)
    getattr(client_for(teacher), method)(
        reverse(route, args=[pupil.pk if about == "pupil" else pupil.classroom_id])
    )
    page = office("log")
    (line,) = page.context["lines"]
    assert (line.actor, line.deed, line.class_name) == (teacher.name, deed.label, "6B")
    assert "Slov" not in page.text


def test_every_kind_of_deed_is_noted_somewhere():
    sources = (path.read_text("utf-8") for package in PACKAGES for path in Path(ROOT, package).rglob("*.py"))
    assert {name for source in sources for name in re.findall(r"Deed\.([A-Z_]+)", source)} == set(Deed.names)


def test_an_erased_pupil_is_one_number_that_the_administrator_is_told(office, pupil):
    office("export_pupil", pupil.pk)
    told = re.search(r"now no\. (\d+)", office("erase_pupil", pupil.pk, sure="1").text)[1]
    assert [line.subject for line in office("log").context["lines"]] == [f"Erased person no. {told}"] * 2
    assert "Sæther" not in whole_database()


def test_a_school_keeps_an_erased_teacher_s_name_and_a_lone_teacher_leaves_none(office, teacher, classroom):
    lone = cast.make_teacher("Liv Moe")
    log.note(Deed.RENEWED_CODE, lone, cast.make_classroom(lone))
    log.note(Deed.RENEWED_CODE, teacher, classroom)
    for each in (teacher, lone):
        erasure.erase_teacher(each)
    assert [line.actor for line in office("log").context["lines"]] == ["Kari Dahl"]
    assert "Liv Moe" not in whole_database()


def test_the_download_keeps_text_as_text_and_the_command_prints_every_school(office, admin, school):
    log.note(Deed.INVITED, admin, school, detail="=1+1")
    log.note(Deed.INVITED, None, cast.make_school(name="Lia skole"))
    workbook = CalamineWorkbook.from_filelike(BytesIO(office("log", query={"download": ""}).getvalue()))
    assert [row[-1] for row in workbook.get_sheet_by_index(0).to_python()[1:]] == ["=1+1"]
    call_command("show_log", stdout=(printed := StringIO()))
    assert [line.split("\t")[1] for line in printed.getvalue().splitlines()] == [school.name, "Lia skole"]


def test_old_lines_go(admin, school, settings):
    settings.GEOGO_LOG_DAYS = 90
    for days in (89, 91):
        school.log.create(deed=Deed.INVITED, at=timezone.now() - timedelta(days=days), detail=days)
    tasks.erase_old_archives()
    assert LogEntry.objects.get().detail == "89"
