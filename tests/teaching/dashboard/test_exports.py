import csv
import io
import zipfile

import openpyxl
import pytest

from classrooms.models.people import Classroom
from classrooms.rosters.enrolment import add_pupils
from classrooms.rosters.reader import read_file
from tests.support import cast
from tests.support.answers import answer, mix_up

NAMES = ["+47 Ola", "=1+1", "@Siri", 'Per "P"; Ås', "{=SUM(A1)}", "Øyvind Ås"]


@pytest.fixture(autouse=True)
def _awkward_class(classroom):
    *_, oyvind = (cast.make_pupil(classroom, name) for name in NAMES)
    for _ in range(3):
        mix_up(oyvind, "BD", "ID")
    for _ in range(7):
        answer(oyvind, "NO")


def test_the_csv_opens_right_in_norwegian_excel(fetch):
    content = fetch("csv", language="nb").content
    assert content.startswith("\ufeffNavn;Riktige svar;Svar i alt;Hovedstad: kan det;".encode())
    assert "\r\nØyvind Ås;7;10;1;0;0;".encode() in content
    names = {row[0] for row in csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";")}
    assert names == {"Navn", "'+47 Ola", "'=1+1", "'@Siri", 'Per "P"; Ås', "{=SUM(A1)}", "Øyvind Ås"}


def test_the_workbook_holds_text_and_numbers_but_no_formulas(fetch):
    content = io.BytesIO(fetch("xlsx", language="nb").content)
    pupils, facts, confusions, weeks = (list(sheet.values) for sheet in openpyxl.load_workbook(content))
    assert {row[0]: row[1:3] for row in pupils[1:]} == dict.fromkeys(NAMES, (0, 0)) | {"Øyvind Ås": (7, 10)}
    assert facts[1:] == [
        ("Øyvind Ås", "Bangladesh", "Hovedstad", "Begynt", 0, 3),
        ("Øyvind Ås", "Norge", "Hovedstad", "Kan det", 7, 7),
    ]
    assert confusions[1:] == [("Dhaka og Jakarta", 1, 3)]
    assert weeks[-1][1:] == (7, 10, 1, 0)
    with zipfile.ZipFile(content) as parts:
        assert not [
            name for name in parts.namelist() if b"<f>" in parts.read(name) or b"<f " in parts.read(name)
        ]


@pytest.mark.parametrize("language", ["nb", "nn", "en"])
@pytest.mark.parametrize("name", ["csv", "xlsx"])
def test_an_export_imports_again_and_doubles_nobody(fetch, classroom, name, language):
    add_pupils(classroom, ["Ola Lie", "Ola Lie"])
    names = read_file(fetch(name, language=language).content).names
    assert len(names) == len(NAMES) + 2
    assert add_pupils(classroom, names) == []


def test_the_class_name_is_safe_in_the_file_name(fetch):
    Classroom.objects.update(name='6Ø "../x"\r\nSet-Cookie: a')
    assert "filename*=utf-8''geogo-6%C3%B8-x-set-cookie-a-20" in fetch("csv")["Content-Disposition"]


@pytest.mark.parametrize("name", ["csv", "xlsx", "sheets"])
def test_answers_that_are_not_counted_yet_do_not_leave_as_zeros(fetch, name):
    response = fetch(name, computed=False)
    assert (response.status_code, "not ready yet" in response.text) == (409, True)
