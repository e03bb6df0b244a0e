"""Names that look like something else, and files that look like class lists. All samples are invented."""

import pytest

from classrooms.rosters.reader import Choices, read_file, read_text
from tests.classrooms.rosters.files import NAMES, PEOPLE, listed
from web.refusal import Refusal

LIKE_KEYWORDS = [
    *[
        ("Tom", family)
        for family in ("School", "Skole", "Null", "Child", "Last", "Student", "Parent", "Guest")
    ],
    *[("Anna", family) for family in ("Roster", "Average", "Sum", "Page", "Mann", "True", "None", "Barn")],
    *[(given, "Moyo") for given in ("Given", "Dato", "Sum", "Nan", "Grade", "Nome")],
    ("ANNA", "NULL"),
    ("TOM", "SCHOOL"),
]
SHAPES = [
    ("", "{g} {f}"),
    ("", "{g};{f}"),
    ("", "{f}, {g}"),
    ("", "{n}. {g} {f}"),
    ("", "{n};{g};{f};6B"),
    ("Navn", "{g} {f}"),
    ("Name,Class", "{g} {f},6B"),
    ("Fornavn;Etternavn", "{g};{f}"),
]


@pytest.mark.parametrize("person", LIKE_KEYWORDS, ids=" ".join)
def test_a_name_like_a_keyword_is_kept_whole_wherever_it_stands(person):
    for head, row in SHAPES:
        for place in (0, 1, len(PEOPLE)):
            people = [*PEOPLE[:place], person, *PEOPLE[place:]]
            lines = [row.format(n=n, g=g, f=f) for n, (g, f) in enumerate(people, start=1)]
            text = "\n".join([head, *lines])
            assert read_text(text).names == [" ".join(each) for each in people], text


def test_two_header_words_can_be_one_pupil():
    assert read_text("Fornavn;Etternavn\nOla;Lie\nGiven;Child").names == ["Ola Lie", "Given Child"]


@pytest.mark.parametrize("text", ["Tom School", "Tom;School", "Tom School\n\n"])
def test_such_a_pupil_can_be_added_alone(text):
    roster = read_text(text)
    assert roster.names == roster.doubtful_names == ["Tom School"]


def test_a_first_name_like_a_total_is_kept_among_first_names():
    assert read_text("Ola\nDato\nLiv\nSum").names == ["Ola", "Dato", "Liv"]


@pytest.mark.parametrize("row", ["{g} {f}", "{g};{f}"])
@pytest.mark.parametrize(
    "title",
    [
        "Fjellvik skole",
        "Fjellvik Barneskole",
        "Hill Primary School",
        "Class Roster",
        "Fjellvik Skole\n\n",
        "Fjellvik School\nClass 6B",
    ],
)
def test_a_school_s_name_is_still_a_title(title, row):
    assert read_text(listed(title, row, "Class Average")).names == NAMES


@pytest.mark.parametrize("rows", [["Ola;LIE", "Liv;NULL"], ["ola;lie", "liv;null"]])
def test_null_is_a_surname_among_surnames_in_the_same_case(rows):
    assert read_text("\n".join(["Fornavn;Etternavn", *rows])).names == [r.replace(";", " ") for r in rows]


@pytest.mark.parametrize(
    ("header", "row", "is_noticed"),
    [
        ("Fornavn;Etternavn", ";{f}", True),
        ("Klasse;Etternavn", "6B;{f}", True),
        ("Klasse;Etternavn", "6B;{f}, {g}", False),
        ("Klasse;Fornavn", "6B;{g}", False),
    ],
)
def test_a_list_of_surnames_alone_is_noticed(header, row, is_noticed):
    assert read_text(listed(header, row)).lacks_first_names == is_noticed


def test_a_database_s_null_is_no_surname():
    assert read_text("First name,Middle name,Last name\nOla,NULL,Lie\nLiv,null,NULL").names == [
        "Ola Lie",
        "Liv",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Fornavn;Mellomnavn;Etternavn\nIda;Marie;Berg\nOla;;Lie",
        "familyName,givenName,middleName\nBerg,Ida,Marie\nLie,Ola,-",
        "Førenamn;Mellomnamn;Etternamn\nIda Marie;Marie;Berg\nOla;;Lie",
        "Navn;Mellomnavn\nIda Marie Berg;Marie\nOla Lie;",
    ],
)
def test_a_middle_name_is_kept_once(text):
    assert read_text(text).names == ["Ida Marie Berg", "Ola Lie"]


@pytest.mark.parametrize(
    "text",
    [
        "Jenter;Gutter\nÅse Lie;Ola Vik\nLiv Moe;Per Dal\n;Jon Bø",
        "Klasse 6B\n\nJENTER (2)\t\tGUTAR (3)\nÅse Lie\t\tOla Vik\nLiv Moe\t\tPer Dal\n\t\tJon Bø",
        "Girls,Boys\nÅse Lie,Ola Vik\nLiv Moe,Per Dal\n,Jon Bø",
        "Jenter    Gutter\nÅse Lie   Per Dal\nLiv Moe   Jon Bø\nOla Vik",
        "Nr;Jenter;Nr;Gutter\n1;Åse Lie;1;Ola Vik\n2;Liv Moe;2;Per Dal\n;;3;Jon Bø",
        "Gruppe 1;Gruppe 2;Gruppe 3\nÅse Lie;Ola Vik;Jon Bø\nLiv Moe;Per Dal;",
        "Jenter;;Gutter;\nÅse;Lie;Ola;Vik\nLiv;Moe;Per;Dal\n;;Jon;Bø",
        "Jenter;;Gutter;\nEtternavn;Fornavn;Etternavn;Fornavn\nLie;Åse;Vik;Ola\nMoe;Liv;Dal;Per\n;;Bø;Jon",
        "Nr;Navn;;Nr;Navn\n1;Åse Lie;;4;Per Dal\n2;Liv Moe;;5;Jon Bø\n3;Ola Vik;;;",
        "Jenter\nÅse Lie\nLiv Moe\n\nGutter:\nOla Vik\nPer Dal\nJon Bø",
        "Jentene\nÅse Lie\nLiv Moe\nLag B\nOla Vik\nPer Dal\nJon Bø",
        "Jenter: Åse Lie, Liv Moe\nGutter: Ola Vik, Per Dal og Jon Bø",
    ],
)
def test_lists_beside_or_after_each_other_are_all_read(text):
    assert read_text(text).names == ["Åse Lie", "Liv Moe", "Ola Vik", "Per Dal", "Jon Bø"]


def test_first_names_side_by_side_are_not_joined_and_one_side_can_be_taken():
    text = "6A;6B\nÅse;Ola\nLiv;Per"
    assert read_text(text).names == ["Åse", "Liv", "Ola", "Per"]
    assert read_text(text, Choices(school_class="6B")).names == ["Ola", "Per"]


def test_parents_beside_the_pupils_are_no_second_list():
    text = listed("Elev;;Foresatte;\nFornavn;Etternavn;Fornavn;Etternavn", "{g};{f};Liv;Moe")
    assert read_text(text).names == NAMES


def test_a_title_in_two_cells_makes_no_two_lists():
    assert read_text(listed("6B;Gruppe 1\nFornavn;Etternavn", "{g};{f}")).names == NAMES


@pytest.mark.parametrize(
    ("file_name", "text", "wanted"),
    [
        ("a.csv", "SIS ID,School SIS ID,Section Name,Course Subject\n1,9,Math,Math", "Student.csv"),
        ("a.csv", "Section SIS ID,SIS ID\nmath,abc", "Student.csv"),
        ("a.csv", "SIS ID,Name,School Number\n9,Fjellvik,9", "Student.csv"),
        ("School.csv", "SIS ID,Name\n9,Fjellvik", "Student.csv"),
        ("Teacher.csv", "SIS ID,School SIS ID,First Name,Last Name\n1,9,Kari,Dahl", "Student.csv"),
        ("a.csv", "SIS ID,First Name,Last Name,Teacher Number\n1,Kari,Dahl,1", "Student.csv"),
        ("a.csv", "Email,First Name,Last Name,Phone,SIS ID\nl@home.example,Liv,Moe,,1", "Student.csv"),
        ("a.csv", "SIS ID,Email,Role\n1,l@home.example,Parent", "Student.csv"),
        ("a.csv", "classSourcedId,userSourcedId,role\n1,2,Staff\n1,3,student", "users.csv"),
        ("a.csv", "userSourcedId,flag\n1,freeLunch", "users.csv"),
        ("a.csv", "userSourcedId,orgSourcedId,role\n1,9,student", "users.csv"),
        ("a.csv", "userSourcedId,relationshipUserSourcedId,relationshipRole\n1,2,guardian", "users.csv"),
        ("a.csv", "sourcedId,status,birthDate,sex,cityOfBirth\n1,,2015-01-01,male,Bergen", "users.csv"),
        ("a.csv", "sourcedId,name,type,parentSourcedId\n9,Fjellvik,school,", "users.csv"),
        ("a.csv", "sourcedId,orgSourcedId,title\n1,9,Geography", "users.csv"),
        ("a.csv", "sourcedId,title,type,schoolYear\n1,Autumn,term,2026", "users.csv"),
        ("a.csv", "propertyName,value\nfile.users,bulk", "users.csv"),
        ("a.csv", "School_id,Section_id,Teacher_id,Name\n9,1,2,Math", "students.csv"),
        ("a.csv", "course_id,course_name,location_id\n1,Math,9", "students.csv"),
        ("Student.csv", "SIS ID,School SIS ID,Username\n1,9,OLie", "usernames but no names"),
    ],
)
def test_an_export_s_other_files_are_refused_with_the_file_to_use(file_name, text, wanted):
    with pytest.raises(Refusal) as refused:
        read_file(text.encode(), file_name=file_name)
    assert wanted in refused.value.message


@pytest.mark.parametrize("head", ["SIS ID,Name", "userSourcedId,Student name"])
def test_a_list_of_pupils_with_an_export_s_id_is_read(head):
    assert read_text(listed(head, "{n},{g} {f}")).names == NAMES


@pytest.mark.parametrize(
    "words",
    [
        "Apellidos,Nombre,Dirección de correo electrónico,Fecha,Puntos,Media de la clase",
        "Sobrenome,Nome,Endereço de e-mail,Data,Pontos,Média da turma",
        "Nom,Prénom,Adresse e-mail,Date,Points,Moyenne de la classe",
        "Nachname,Vorname,E-Mail-Adresse,Datum,Punkte,Kursdurchschnitt",
        "Efternamn,Förnamn,E-postadress,Datum,Poäng,Klassens medel",
        "Soyadı,Adı,E-posta Adresi,Tarih,Puan,Sınıf ortalaması",
        "姓,名,メールアドレス,日付,点数,クラスの平均",
    ],
)
def test_google_classroom_s_grades_are_read_in_any_language(words):
    family, given, email, date, points, average = words.split(",")
    head = f"{family},{given},{email},Europa\n{date},,,3.9.2026\n{points},,,100"
    roster = read_text(listed(head, "{f},{g},p{n}@school.example,7", f"{average},,,7"))
    assert (roster.names, roster.left_out) == (NAMES, 3)


def test_a_pupil_with_one_name_and_no_address_is_not_a_row_of_points():
    text = listed("Etternavn,Fornavn,E-post,Klasse\nMadonna,,,6B", "{f},{g},p{n}@school.example,6B")
    assert read_text(text).names == ["Madonna", *NAMES]
