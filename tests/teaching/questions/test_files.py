import io
import json
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from classrooms.rosters.names import tidy
from quizzes.questions.own.content import OwnQuestion
from teaching.questions.files import gift
from teaching.questions.files.reading import read_file, read_text
from tests.support.questions import EVERY_KIND, PIN
from web.refusal import Refusal

SAMPLES = Path(__file__).parents[2] / "samples" / "questions"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text("utf-8"))
HEADER = "Question;Answer 1;Answer 2;Answer 3;Answer 4;Time limit;Correct answer(s)"
_TEXT = st.text("ab =~#{}:\\/-<>%&;[]nÆ.$", min_size=1, max_size=8).map(tidy).filter(bool)


def preview(path):
    out, errors = io.StringIO(), io.StringIO()
    call_command("import_questions", path, "--preview", stdout=out, stderr=errors)
    return [json.loads(line) for line in out.getvalue().splitlines()], errors.getvalue()


@pytest.mark.parametrize("name", EXPECTED)
def test_the_samples_give_their_questions_and_say_what_was_skipped(name):
    questions, skipped = preview(SAMPLES / name)
    assert questions == EXPECTED[name]
    assert ("line 18" in skipped and "essay" in skipped) if name == "moodle.gift" else not skipped


@pytest.mark.parametrize("separator", ";,\t|")
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_kahoot_file_reads_the_same_however_it_is_saved(separator, encoding):
    rows = [
        ["Quiz til 6B"],
        [],
        HEADER.upper().split(";"),
        [],
        ["Hvilke er øyer?", "Senja", "Mjøsa", "Hitra", "", "20", '"1,3"'],
    ]
    found = read_file("\r\n".join(map(separator.join, rows)).encode(encoding))
    assert (found.questions, found.skipped) == (
        [OwnQuestion("choice", "Hvilke er øyer?", ("Senja", "Hitra"), ("Mjøsa",))],
        [],
    )


@pytest.mark.parametrize("separator", [";", ",", "\t", None])
def test_a_kahoot_file_without_its_question_column_is_refused_by_name(separator):
    rows = [HEADER.split(";")[1:], ["Oslo", "Bergen", "", "", "20", "1"]]
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append(row)
    workbook.save(data)
    with pytest.raises(Refusal) as refused:
        read_file("\n".join(map(separator.join, rows)).encode() if separator else data.getvalue())
    assert "no column “Question”" in refused.value.message


@pytest.mark.parametrize("right", [1.3, "1,3", "1, 3", "3;1", "1,30", "1 og 3"])
def test_two_right_answers_survive_norwegian_excel(right):
    workbook, data = openpyxl.Workbook(), io.BytesIO()
    for row in (HEADER.split(";"), ["<b>Hva</b> er 1&nbsp;&lt; x?", 2, 0, 3.5, None, 20, right]):
        workbook.active.append(row)
    workbook.save(data)
    assert read_file(data.getvalue()).questions == [
        OwnQuestion("choice", "Hva er 1 < x?", ("2", "3.5"), ("0",))
    ]


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Hva?;a;b;;;20;", "no right answer"),
        ("Hva?;a;b;;;20;4", "Answer 4 is marked as right"),
        ("Hva?;a;b;c;;20;01.mar", "into a date"),
        ("Hva?;a;b;;;20;b", "must be an answer’s number"),
        ("Hva?;a;;;;20;1", "at least two"),
        (";a;b;;;20;1", "no text"),
        ("Hva?;a;a;;;20;1", "twice"),
        ("x" * 301 + ";a;b;;;20;1", "longer than 300"),
    ],
)
def test_a_row_that_cannot_be_used_is_listed_with_its_line(row, reason):
    found = read_text(f"{HEADER}\n\nGod?;ja;nei;;;20;1\n{row}")
    assert len(found.questions) == 1
    assert [(each.line, reason in each.reason) for each in found.skipped] == [(4, True)]


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("Hva?{~%50%a ~%50%b ~%-100%c}", ("a", "b"), ("c",)),
        ("Hva?{=a ~%50%b}", ("a",), ("b",)),
        ("::T::[html]<p>Hva?</p>{\n\n=<b>a</b>#Bra\n\n~b\\=c\n}", ("a",), ("b=c",)),
        ("[markdown]**Hva?**{false#Nei#Ja}", (False,), ()),
        ("Hva?{#1..5}", ((1, 5),), ()),
        ("Hva?{#3,14:0.01}", ((3.13, 3.15),), ()),
        ("Hva?\n\n{=%100%a =b}", ("a", "b"), ()),
    ],
)
def test_gift_in_its_other_spellings(text, right, wrong):
    (own,) = read_text(text).questions
    assert (own.prompt, own.right, own.wrong) == ("Hva?", right, wrong)


def test_a_broken_gift_question_spoils_no_other_and_nothing_goes_unsaid():
    found = read_text(
        'En{T}\nTo{F}\n\nTre{=a\n\nFire{#tja}\n\n<img src="x.png">Fem{T}\n\nBare tekst\n\nSeks{=a =%50%b}'
    )
    assert [own.prompt for own in found.questions] == ["En", "To", "Seks"]
    assert [each.line for each in found.skipped] == [4, 6, 8, 10, 12]


def test_our_export_is_read_back_and_names_what_it_cannot_hold():
    written = gift.write(EVERY_KIND)
    assert read_text(written).questions == [own for own in EVERY_KIND if own != PIN]
    assert PIN.prompt in written


@given(_TEXT, st.lists(_TEXT, min_size=4, max_size=4, unique=True))
def test_any_text_survives_the_export(prompt, texts):
    a, b, c, d = texts
    base = OwnQuestion("choice", prompt, (a,), (b,), explanation=d)
    others = [
        replace(base, right=(a, c)),
        replace(base, kind="typed", wrong=()),
        replace(base, kind="pairs", right=((a, b), (c, d)), wrong=()),
    ]
    assert read_text(gift.write([base, *others])).questions == [base, *others]


@pytest.mark.parametrize("separator", ["\t", ";", " - ", ","])
def test_two_columns_with_a_title_and_a_header(separator):
    rows = [
        ["Ord til uke 3"],
        ["Begrep", "Forklaring"],
        ["delta", "land ved munningen"],
        [],
        ["vidde", "flatt fjell"],
    ]
    found = read_text("\n".join(map(separator.join, rows)))
    assert [(own.right, own.prompt) for own in found.questions] == [
        (("delta",), "land ved munningen"),
        (("vidde",), "flatt fjell"),
    ]
    assert [each.line for each in found.skipped] == [1]


@given(st.binary(max_size=60) | st.text('ab{}=~#:\\\n\t;,"%.-1>', max_size=40).map(str.encode))
def test_anything_else_gives_questions_reasons_or_a_message(data):
    try:
        found = read_file(data)
    except Refusal as refusal:
        assert refusal.message
    else:
        assert found.questions or found.skipped


def test_the_command_saves_a_set_once_and_explains_itself(teacher, tmp_path):
    for _ in range(2):
        call_command("import_questions", SAMPLES / "kahoot.csv", teacher.username, stdout=io.StringIO())
    assert teacher.question_sets.get().questions.count() == 3
    with pytest.raises(CommandError, match="Cannot read"):
        preview(tmp_path / "gone.csv")
