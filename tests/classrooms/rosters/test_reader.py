import contextlib

import pytest
from django.utils import translation
from hypothesis import given, settings
from hypothesis import strategies as st

from classrooms.rosters.layout import NameColumns
from classrooms.rosters.reader import Choices, read_file, read_text
from classrooms.rosters.template import template_workbook
from tests.classrooms.rosters import files
from tests.classrooms.rosters.files import NAMES, PEOPLE, listed, ods, ods_cell, ods_row, xlsx
from web.refusal import Refusal

LISTS = {
    "google classroom": listed(
        "Last Name,First Name,Email Address,Essay\nDate,,,3 Sep\nPoints,,,100",
        "{f},{g},p{n}@school.example,7",
        "Class average,,,7",
    ),
    "google classroom, points row": listed(
        "Etternavn,Fornavn,E-postadresse,Quiz\n,,Points,10", "{f},{g},p{n}@school.example,"
    ),
    "school data sync 1": listed(
        "SIS ID,School SIS ID,First Name,Last Name,Username,Password,Middle Name,Grade,Status",
        "1300{n},10001,{g},{f},u{n},P@ss,,6,Active",
        "13009,10001,Per,Holm,u9,P@ss,,6,Inactive",
    ),
    "school data sync 2": listed(
        "sourcedId,orgSourcedIds,givenName,familyName,username,password,role,grade",
        "1300{n},10001,{g},{f},u{n}@school.example,,Student,6",
        "14001,10001,Kari,Dahl,t@school.example,,Lecturer,6\n14002,10001,Liv,Moe,a@school.example,,aide,6",
    ),
    "oneroster": listed(
        "sourcedId,status,enabledUser,role,givenName,familyName\ng1,active,true,guardian,Liv,Moe",
        "s{n},,true,student,{g},{f}",
        "s8,tobedeleted,true,student,Per,Holm\ns9,active,false,student,Nils,Vik",
    ),
    "moodle upload": listed(
        "username,firstname,lastname,course1,role1\nt,Kari,Dahl,geo,editingteacher",
        "u{n},{g},{f},geo,student",
    ),
    "moodle types": listed("username,firstname,lastname,type1\nt,Kari,Dahl,2", "u{n},{g},{f},1"),
    "moodle participants": listed(
        '"First name",Surname,"Email address",Groups', '"{g}",{f},p{n}@school.example,'
    ),
    "kolibri": listed(
        "Database ID (UUID),Brukernavn (USERNAME),Jina kamili (FULL_NAME),Aina (USER_TYPE)\n"
        "a0,kari,Kari Dahl,CLASS_COACH",
        "a{n},u{n},{g} {f},LEARNER",
    ),
    "guardians beside pupils, a row each": listed(
        "Elevnr;Elevens fornavn;Elevens etternavn;Foresatt fornavn;Foresatt etternavn",
        "{n};{g};{f};Liv;Moe\n{n};{g};{f};Per;Holm",
    ),
    "titles and totals": listed(
        "Fjellvik skole;;\nKlasse:;6B;\nKontaktlærer;Kari Dahl;\n;;\nNr.;Navn;Født",
        "{n};{f}, {g};01.01.2015",
        ";;\n;Antall elever: 5;\nSkrevet ut 01.09.2026;;",
    ),
    "a header on every page": listed("", "Fornavn;Etternavn\n{g};{f}"),
    "name and surname": listed("NAVN|ETTERNAVN", "{g}|{f}"),
    "all three": listed("Navn;Fornavn;Etternavn", "{f}, {g};{g};{f}"),
    "one header for both": listed("Nr\tEtternavn, fornavn", "{n}\t{f}, {g}"),
    "commas under a lone header": listed("Name", "{f},{g}"),
    "quoted surname first": listed("Student,ID", '"{f}, {g}",{n}'),
    "excel's separator hint": listed("sep=;\nFornavn;Etternavn", '="{g}";{f}'),
    "lined up with spaces": listed("Nr   Fornavn      Etternavn", "{n}    {g:12} {f}"),
    "unknown header": listed("Nr;Hvem;Klasse", "{n};{g} {f};6B"),
    "no header, two columns": listed("", "{g},{f}"),
    "no header, surname column first": listed("", "{f};{g}"),
    "no header, other columns": listed("Våre beste", "{n}\t6B\tElev\t{g}\t{f}\tJente\tp{n}@school.example"),
    "no header, roles": listed("Kari Dahl;Lærer", "{g} {f};Elev"),
    "surname first": listed("", "{f}, {g}"),
    "numbered": listed("Klasseliste 6B\nLærer: Kari Dahl\n", "{n}. {g} {f}", "\n5 elever"),
    "numbered, surname first": listed("6B", "{n}) {f}, {g}"),
    "titles in free words": listed("Geografi 6B\nHøsten 2026", "{g} {f}"),
    "bullets": listed("Elever", "• {g}\u00a0{f}\u200b"),
    "details on the line": listed("", "{g} {f} 010115 0000{n} <p{n}@school.example>"),
    "all on one line": ", ".join(NAMES),
    "html entities": listed("Name", "{g}&nbsp;{f}").replace("'", "&#39;").replace("Name", "Name,Age"),
}


@pytest.mark.parametrize("sample", files.SAMPLES, ids=lambda path: path.name)
def test_every_sample_gives_the_same_pupils(sample):
    assert read_file(sample.read_bytes()).names == NAMES


@pytest.mark.parametrize("kind", LISTS)
def test_only_the_pupils_are_read(kind):
    assert read_text(LISTS[kind]).names == NAMES


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850", "cp865"],
)
def test_encodings_and_line_ends_do_not_matter(encoding, line_end):
    text = listed("Fornavn\tEtternavn", "{g}\t{f}").replace("\n", line_end)
    assert read_file(text.encode(encoding)).names == NAMES


@pytest.mark.parametrize("name", ["Bjørn Lie", "Håkon Lie", "Åse Lie", "Øyvind Lie", "Åsa Strømsnes"])
@pytest.mark.parametrize(
    ("saved", "opened"), [("utf-8", "cp1252"), ("cp850", "cp1252"), ("mac_roman", "cp1252")]
)
def test_a_garbled_name_is_shown_with_advice(name, saved, opened):
    garbled = name.encode(saved).decode(opened, "replace")
    with pytest.raises(Refusal) as refused:
        read_file(f"Per Vik\n{garbled}".encode())
    assert f"Name number 2 has a damaged letter: “{garbled}”" in refused.value.message
    assert "xlsx" in refused.value.message


@pytest.mark.parametrize("name", ["üse Vik", "Aksel S‘ther"])
def test_a_wrong_guess_at_the_encoding_that_gives_real_letters_is_caught_too(name):
    with pytest.raises(Refusal) as refused:
        read_file(name.encode())
    assert f"damaged letter: “{name}”" in refused.value.message


def test_the_world_s_names_are_not_taken_for_garbled():
    names = """Áile Ŋuolja Čuđit;Łucja Żółć-Wiśniewska;Nguyễn Thị Ánh Ân;Çağrı Şükrü İnönü;ÇAĞLA ÜNAL;
        N’Golo D‘Arcy;Ka‘iulani O´Hara;Oʻgʻiloy Ulug‘bek;Seán Ó hÉalaithe;JOÃO CONCEIÇÃO;Mª Gal·la Muñoz;
        Tõnu Šaltenytė-Žukas;Þóra Œhlen;Robert “Bob” McÁdam;Per «Pelle» Ås;
        Mas‘ud Ya‘qub;ümit ünal;Олена Мар’янівна;ሰላም ተስፋዬ"""
    expected = [name.strip() for name in names.split(";")]
    assert read_file("\n".join(expected).encode()).names == expected


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "{=1+1}",
        "=1-1",
        "Pupil 7",
        "Ola Lie (2)",
        "李明",
        "محمد علي",
        "Ánte Čearpmat",
        "Madonna",
        "Jon Sum",
        "<b>Ola</b>",
    ],
)
@pytest.mark.parametrize("head", ["", "Navn\n"])
def test_unusual_names_are_kept_as_they_are(head, name):
    assert read_text(f"{head}{name}\nÅse Lie").names == [name, "Åse Lie"]


def test_a_first_pupil_whose_name_resembles_a_header_is_kept():
    assert read_text("Åge;Hansen\nPer;Olsen").names == ["Åge Hansen", "Per Olsen"]


@pytest.mark.parametrize("name", ["=SUM(1,2)", "{=SUM(A1,B1)}", "@SUM(1,2)"])
def test_a_formula_s_comma_marks_no_surname(name):
    assert read_text(f"Navn\n{name}\nLie, Åse").names == [name, "Åse Lie"]


def test_a_pupil_named_like_a_header_does_not_cut_off_those_above():
    text = "Klasseliste 6B\nOla;Lie\nPer;Vik\nEva;Ås\nGiven;Moyo\nLiv;Dal"
    assert read_text(text).names == ["Ola Lie", "Per Vik", "Eva Ås", "Given Moyo", "Liv Dal"]


@pytest.mark.parametrize("word", ["Navn", "Elev", "Given"])
def test_a_header_s_word_among_the_names_costs_only_its_own_row(word):
    roster = read_text(f"Ola Lie\nPer Vik\nEva Ås\n{word}\nLiv Moe")
    assert (roster.names, roster.left_out) == (["Ola Lie", "Per Vik", "Eva Ås", "Liv Moe"], 1)


def test_skipped_rows_are_named_by_their_name_cells_alone():
    roster = read_text("Navn;Rolle;Adresse\nKari Dahl;Lærer;Storgata 1\nOla Lie;Elev;Lia 2")
    assert (roster.names, roster.left_out_names) == (["Ola Lie"], ["Kari Dahl"])


@pytest.mark.parametrize(
    ("top", "skipped"),
    [
        ("Teachers\nKari Dahl\nPer Holm\nStudents", 3),
        ("Fjellvik Oppvekstsenter\nGeografi\nNavn", 2),
        ("Fjellvik Oppvekstsenter\nGeografi\nKari Dahl\n\nNavn", 3),
        ("Fjellvik Oppvekstsenter;\nGeografi;\nKari Dahl;\nNavn;Poeng", 3),
        ("Kari Dahl\nNavn", 1),
    ],
)
def test_rows_above_the_header_count_as_left_out(top, skipped):
    roster = read_text(f"{top}\nOla Lie\nLiv Moe")
    assert (roster.names, roster.left_out) == (["Ola Lie", "Liv Moe"], skipped)


def test_a_ruled_line_is_no_pupil():
    assert read_text("Navn\n=======\nÅse Lie\nPer Vik\n-------").names == ["Åse Lie", "Per Vik"]


def test_the_apostrophe_that_guards_a_formula_is_dropped():
    assert read_text("Navn;Svar\n'=1+1;7\nØyvind;10").names == ["=1+1", "Øyvind"]


def test_namesakes_are_both_kept_even_with_blanked_identity_numbers():
    assert read_text("Navn;Personnummer\nOla Lie;0\nOla Lie;0\nPer Vik;0").names == [
        "Ola Lie",
        "Ola Lie",
        "Per Vik",
    ]


def test_a_stray_quotation_mark_swallows_nobody():
    assert read_text('"Ola Lie\nPer Vik\nLiv Moe').names == ["Ola Lie", "Per Vik", "Liv Moe"]


def test_the_sheet_with_the_pupils_is_found_and_another_can_be_chosen():
    data = xlsx(
        Empty=[], Notes=[["Hei på deg"]], B=[[], [None, "Fornavn", "Etternavn"], *[(1, *p) for p in PEOPLE]]
    )
    assert read_file(data).names == NAMES
    assert read_file(data, Choices(sheet="Notes")).names == ["Hei på deg"]


def test_a_zipped_export_takes_its_roles_from_their_own_file():
    users = listed("sourcedId,username,givenName,familyName\nt,t,Kari,Dahl\np,p,Liv,Moe", "s{n},u{n},{g},{f}")
    roles = listed("userSourcedId,orgSourcedId,role\nt,1,teacher", "s{n},1,student")
    assert read_file(files.zipped({"export/users.csv": users, "export/roles.csv": roles})).names == NAMES
    assert read_text(users).lacks_roles


def test_pupils_who_lack_the_other_cells_are_kept():
    text = "Ola Lie\n" + listed("", "{g} {f};p{n}@school.example", "\nPer Vik, Jr.")
    assert read_text(text).names == ["Ola Lie", *NAMES, "Per Vik Jr."]


def test_an_ods_file_is_read():
    assert read_file(ods("".join(ods_row(ods_cell(g) + ods_cell(f)) for g, f in PEOPLE))).names == NAMES


def test_guessed_columns_are_marked_and_can_be_chosen():
    text = "Lie;Åse;01011500000\nGaup;Máret;01011500001"
    assert read_text(text).columns.is_guess
    assert read_text(text).column_labels == {0: "Lie", 1: "Åse"}
    assert read_text(text, Choices(columns=NameColumns(1, 0))).names == ["Åse Lie", "Máret Gaup"]


def test_one_class_can_be_taken_from_a_school_s_list():
    roster = read_text("Klasse;Navn\n6A;Ola Lie\n6B;Per Vik", Choices(school_class="6B"))
    assert (roster.names, roster.school_classes) == (["Per Vik"], ["6A", "6B"])


@pytest.mark.parametrize("language", ["nb", "nn", "en"])
def test_our_template_imports(language):
    with translation.override(language):
        assert read_file(template_workbook()).names == ["Kari Nordmann", "Ola Nordmann"]


def test_a_list_without_names_gives_none():
    assert read_text("sourcedId,role\n1,student\n2,student").names == []
    assert read_text("1;2\n3;4").names == []


def test_two_thousand_pupils_are_read():
    assert len(read_text("Name\n" + "Ola Lie\n" * 2000).names) == 2000


REFUSED = {
    "empty": (lambda: b" \n;;\n", "empty"),
    "large": (lambda: b"a" * (2 * 1024 * 1024 + 1), "larger than 2 MB"),
    "many rows": (lambda: b"Name\n" + b"Ola Lie\n" * 2001, "more than 2000 rows"),
    "many columns": (lambda: b"a;" * 600, "more than 500 columns"),
    "long name": (lambda: b"Ola\n" + b"a" * 81, "Name number 2 is longer"),
    "damaged letter": (lambda: "Bj\ufffdrn".encode(), "damaged letter"),
    "two encodings": (lambda: "Bjørn Sæther\n".encode("cp1252") + "Åse Lie".encode(), "damaged letter"),
    "teachers": (lambda: b"First Name,Last Name,Teacher Number\nKari,Dahl,1", "list of teachers"),
    "xls": (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "old xls"),
    "pdf": (lambda: b"%PDF-1.7\nOla Lie", "cannot be read"),
    "picture": (lambda: b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "cannot be read"),
    "word": (lambda: files.zipped({"word/document.xml": "<a/>"}), "cannot be read"),
    "cut off": (lambda: xlsx(A=PEOPLE)[:900], "cannot be read"),
    "zip bomb": (lambda: files.zipped({"xl/a.xml": b" " * 17_000_000}), "unpacks to more than"),
    "far corner": (lambda: xlsx(A={"A1": "Navn", "XFD1048576": "x"}), "more than 2000 rows"),
    "far column": (lambda: xlsx(A={"A1": "Navn", "XFD2": "x"}), "more than 500 columns"),
    "repeated row": (lambda: ods(ods_row(ods_cell("Ola"), 10**9)), "more than 2000 rows"),
    "repeated cell": (lambda: ods(ods_row(ods_cell("Ola", 10**9))), "more than 500 columns"),
    "repeated space": (lambda: ods('<text:s text:c="2000000000"/>'), "unpacks to more than"),
    "entities": (lambda: files.zipped({"a.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}), "cannot be read"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_a_refusal_names_the_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(Refusal) as refused:
        read_file(make())
    assert cause in refused.value.message


_PIECES = [
    "Navn",
    "Fornavn",
    "Etternavn",
    "role",
    "elev",
    "Klasse",
    "Åse",
    "Lie",
    "1",
    "=1+1",
    "\x00",
    "\u200d",
    "²",
]


@settings(max_examples=300)
@given(
    st.binary(max_size=60)
    | st.lists(st.sampled_from([*_PIECES, *';,\t\n\n" .'])).map("".join).map(str.encode)
)
def test_any_bytes_give_tidy_names_or_a_refusal(data):
    with contextlib.suppress(Refusal):
        for name in read_file(data).names:
            assert name == " ".join(name.split())
            assert 0 < len(name) <= 80


_WORKBOOKS = [files.unzipped(xlsx(A=PEOPLE)), files.unzipped(ods(ods_row(ods_cell("Ola Lie"))))]


@settings(max_examples=150)
@given(st.sampled_from(_WORKBOOKS), st.randoms(use_true_random=False))
def test_a_damaged_workbook_gives_names_or_a_refusal(parts, random):
    name = random.choice([name for name in parts if "theme" not in name])
    content = bytearray(parts[name])
    at = random.randrange(len(content))
    content[at : at + random.randrange(3)] = random.choice([b"", b"0", b"99999999999", b"-", b"Z"])
    with contextlib.suppress(Refusal):
        assert all(read_file(files.zipped({**parts, name: bytes(content)})).names)
