import subprocess
import sys

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command
from django.urls import reverse

from classrooms.logins.cards import secret_of
from classrooms.models.people import Classroom, User
from classrooms.rosters.enrolment import add_pupils
from classrooms.rosters.reader import read_file
from learning.tasks import compute_requested_reports
from tests.classrooms.rosters.files import NAMES, SAMPLES, listed
from tests.classrooms.searching import whole_database
from tests.support.answers import answer
from tests.support.server import ROOT, clean_environment

NEW = "/classes/new/"


def names_in(classroom):
    return [pupil.name for pupil in classroom.pupils.order_by("pk")]


def test_a_preview_saves_nothing_and_shows_only_names(teacher, client_for, caplog):
    client = client_for(teacher)
    upload = SimpleUploadedFile(
        "6b.csv", listed("Navn;Fnr;Født", "{g} {f};0101150000{n};01.01.2015").encode()
    )
    preview = client.post(NEW, {"file": upload})
    assert [row["name"] for row in preview.context["rows"]] == NAMES
    assert "Sæther" not in whole_database()

    client.post(NEW, {"name": "6B", "save": "", "previewed": preview.context["previewed"], "leave_out": "1"})
    assert names_in(teacher.taught_classrooms.get()) == NAMES[:1] + NAMES[2:]
    for place in (preview.text, whole_database(), caplog.text):
        assert "0101150000" not in place
        assert "01.01.2015" not in place


def test_a_double_tap_makes_one_class(teacher, client_for):
    for _ in range(2):
        client_for(teacher).post(NEW, {"name": "6B", "save": "", "previewed": "Åse Lie"})
    assert names_in(Classroom.objects.get()) == ["Åse Lie"]


def test_a_class_without_a_name_is_not_made_and_the_list_is_kept(teacher, client_for):
    page = client_for(teacher).post(
        NEW, {"name": " ", "save": "", "names": "Åse Lie", "previewed": "Åse Lie"}
    )
    assert not Classroom.objects.exists()
    assert page.context["form"].errors
    assert page.context["previewed"] == "Åse Lie"


def test_a_bad_file_gets_its_cause_on_the_page(teacher, client_for):
    page = client_for(teacher).post(NEW, {"file": SimpleUploadedFile("a.csv", b"Ola\n" * 2001)})
    assert "more than 2000 rows" in page.text


def test_namesakes_are_told_apart_and_the_same_list_again_changes_nothing(classroom):
    first = add_pupils(classroom, ["Ola Lie", "Yusuf O'Neill", "Ola Lie"])
    assert names_in(classroom) == ["Ola Lie", "Yusuf O'Neill", "Ola Lie (2)"]
    assert add_pupils(classroom, ["OLA LIE", "Ola  Lie", "Yusuf O’Neill"]) == []
    assert add_pupils(classroom, names_in(classroom)) == []
    assert list(map(secret_of, classroom.pupils.order_by("pk"))) == list(map(secret_of, first))
    assert [pupil.name for pupil in add_pupils(classroom, ["Ola Lie"] * 3)] == ["Ola Lie (3)"]


def test_a_new_pupil_with_a_classmate_s_name_is_added_once(teacher, classroom, client_for):
    client, address = client_for(teacher), reverse("classrooms:add_pupils", args=[classroom.pk])
    add_pupils(classroom, ["Ola Lie", "Åse Vik"])
    for expected in ("Ola Lie (2)", "Ola Lie (3)"):
        before = names_in(classroom)
        preview = client.post(address, {"names": "Ola Lie"}).context
        saving = {"save": "", "previewed": preview["previewed"]}
        client.post(address, saving)
        assert names_in(classroom) == before
        for _tap in range(2):
            client.post(address, saving | {"namesake": preview["rows"][0]["as_namesake"]})
        assert names_in(classroom) == [*before, expected]
    assert add_pupils(classroom, ["Ola Lie", "Åse Vik"]) == []


def test_a_list_that_was_imported_without_its_middle_names_doubles_nobody(
    teacher, classroom, client_for, tmp_path
):
    add_pupils(classroom, ["Ida Berg", "Ola Lie"])
    text = "Fornavn;Mellomnavn;Etternavn\nIda;Marie;Berg\nOla;Emil;Lie\nOla;;Lie"
    preview = client_for(teacher).post(reverse("classrooms:add_pupils", args=[classroom.pk]), {"names": text})
    assert [row["is_present"] for row in preview.context["rows"]] == [True, False, True]
    (tmp_path / "a.csv").write_text(text)
    for _ in range(2):
        call_command("import_roster", tmp_path / "a.csv", classroom.code)
    assert names_in(classroom) == ["Ida Berg", "Ola Lie", "Ola Emil Lie"]


def test_a_name_in_another_teacher_s_class_is_no_clash(teacher, classroom, other_pupil, client_for):
    address = reverse("classrooms:add_pupils", args=[classroom.pk])
    preview = client_for(teacher).post(address, {"names": other_pupil.name})
    assert preview.context["rows"] == [{"name": other_pupil.name, "is_present": False, "is_namesake": False}]


def test_a_newcomer_s_card_is_offered_alone(teacher, classroom, pupil, client_for):
    address = reverse("classrooms:add_pupils", args=[classroom.pk])
    cards = client_for(teacher).post(address, {"save": "", "previewed": f"{pupil.name}\n=1+1"}, follow=True)
    assert [card["name"] for card in cards.context["cards"]] == ["=1+1"]


@pytest.mark.parametrize("language", ["nb", "nn", "en"])
@pytest.mark.parametrize("export", ["dashboard:csv", "dashboard:xlsx"])
def test_our_own_export_imports_and_doubles_nobody(teacher, classroom, client_for, export, language):
    for pupil in add_pupils(classroom, ["Øyvind Ås", "=1+1", "@home", "Ola Lie", "Ola Lie"]):
        answer(pupil, "NO")
    compute_requested_reports()
    exported = client_for(teacher).get(
        reverse(export, args=[classroom.pk]), headers={"Accept-Language": language}
    )
    names = read_file(exported.getvalue()).names
    assert sorted(names) == sorted(names_in(classroom))
    assert add_pupils(classroom, names) == []


def preview_command(file, home):
    return subprocess.run(
        [sys.executable, "manage.py", "import_roster", file, "--preview"],
        cwd=ROOT,
        env=clean_environment(GEOGO_HOME=home, PYTHONIOENCODING="ascii"),
        capture_output=True,
        encoding="utf-8",
    )


def test_the_command_previews_without_a_database(tmp_path):
    run = preview_command(SAMPLES[1], tmp_path / "home")
    assert (run.returncode, run.stdout.splitlines(), run.stderr) == (0, NAMES, "")
    assert not (tmp_path / "home").exists()


def test_the_command_gives_the_cause_and_exit_1(tmp_path):
    (tmp_path / "a.csv").write_text("Fornavn;Etternavn\n")
    run = preview_command(tmp_path / "a.csv", tmp_path / "home")
    assert (run.returncode, run.stdout) == (1, "")
    assert "names were found" in run.stderr


def test_the_command_imports_into_a_named_class(classroom):
    call_command("import_roster", SAMPLES[0], "6b")
    call_command("import_roster", SAMPLES[1], "--class", classroom.code)
    assert names_in(classroom) == NAMES
    with pytest.raises(CommandError, match="No class"):
        call_command("import_roster", SAMPLES[0], "9Z")
    assert User.objects.filter(role="pupil").count() == len(NAMES)


def test_the_command_says_how_many_rows_an_import_skipped(classroom, tmp_path, capsys):
    (tmp_path / "a.csv").write_text("Name,Role\nKari Dahl,teacher\nOla Lie,student")
    call_command("import_roster", tmp_path / "a.csv", classroom.code)
    assert names_in(classroom) == ["Ola Lie"]
    assert capsys.readouterr().err == "Rows skipped as teachers, titles or the like: 1.\n"
