"""What the headers of class lists are called, in Norwegian, English and other systems' exports."""

import re
from collections.abc import Sequence
from enum import Enum, auto

from classrooms.rosters.limits import MAX_COLUMNS
from classrooms.rosters.names import words_of


class Kind(Enum):
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    FULL = auto()
    FAMILY_THEN_GIVEN = auto()
    ROLE = auto()
    STATUS = auto()
    ENABLED = auto()
    DISABLED = auto()
    CLASS = auto()
    IDENTIFIER = auto()
    NUMBER = auto()
    OTHER = auto()


NAME_KINDS = (Kind.GIVEN, Kind.FAMILY, Kind.FULL, Kind.FAMILY_THEN_GIVEN)

# Lower case, without accents, spaces or punctuation.
_GIVEN = """fornavn fornamn forenamn forenavn firstname firstnames first givenname givennames given forename
    forenames christianname fname fnavn forogmellomnavn fornavnogmellomnavn fornavnmellomnavn
    foreogmellomnamn firstandmiddlename vorname prenom ovdanamma voornaam etunimi imie nombres имя імя"""
_FAMILY = """etternavn etternamn slektsnavn slektsnamn familienavn familienamn efternavn efternamn lastname
    last familyname family surname lname enavn nachname goargu apellido apellidos sobrenome apelido cognome
    nomdefamille achternaam sukunimi nazwisko фамилия прізвище"""
_HEADERS = {
    Kind.GIVEN: _GIVEN,
    Kind.MIDDLE: "mellomnavn mellomnamn mellemnavn mellannamn middlename middlenames middle middleinitial",
    Kind.FAMILY: _FAMILY,
    Kind.FULL: """navn namn name names navnet fulltnavn fulltnamn fullname heltnavn heiltnamn helenavnet
        displayname visningsnavn visingsnamn elevnavn elevnamn studentname pupilname elev elever elevar
        pupil pupils student students learner learners deltaker deltakar participant barn child nom
        forogetternavn foreogetternamn firstandlastname nombre nome naam nombrecompleto nomecompleto""",
    Kind.ROLE: """role roles rolle roller rolletype role1 type1 usertype brukertype brukartype type kind
        primaryrole courserole affiliation edupersonprimaryaffiliation""",
    Kind.STATUS: "status elevstatus enrolmentstatus enrollmentstatus",
    Kind.ENABLED: "enableduser enabled active aktiv",
    Kind.DISABLED: "suspended deleted",
    Kind.CLASS: """klasse klassenavn klassenamn class classname basisgruppe kontaktgruppe homeroom enrolledin
        gruppe group groups group1 cohort1""",
    Kind.IDENTIFIER: """sourcedid sisid uuid id userid idnumber username brukernavn brukarnamn feideid
        fodselsnummer fodselsnr fnr personnummer personnr elevnummer elevnr elevid""",
    Kind.NUMBER: "nr no number nummer lopenr",
    Kind.OTHER: """epost epostadresse email emailaddress mail fodselsdato fodt birthdate dateofbirth dob
        birthyear alder age kjonn gender sex trinn arstrinn grade skole skule school schoolsisid adresse
        address postnr postnummer poststed telefon tlf mobil phone foresatt foresatte foresett guardian
        parent kontaktlarer kontaktlarar larer larar teacher teachernumber password
        passord merknad kommentar comment notes city country institution department title
        correo correoelectronico direcciondecorreo direcciondecorreoelectronico enderecodeemail
        adresseemail indirizzoemail emailadresse emailadres epostadress""",
}
_KINDS = {header: kind for kind, headers in _HEADERS.items() for header in headers.split()}
_KINDS |= {
    first + joint + second: kind
    for given in _GIVEN.split()
    for family in _FAMILY.split()
    for joint in ("", "og", "and")
    for first, second, kind in ((given, family, Kind.FULL), (family, given, Kind.FAMILY_THEN_GIVEN))
}
_FILLERS = {"elev", "eleven", "elevens", "elevs", "student", "students", "pupil", "pupils", "learner"}
_FILLERS |= {"barn", "barnets", "child", "childs", "legal", "pa", "til", "of", "the", "required", "profile"}
_IN_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_LONGEST = 60
_GROUP_HEADING = re.compile(
    r"""
    ( jente(r|ne)?|gutt|gutt?(er|ar|ene|ane)|piker|girls?|boys
    | (gruppe|group|lag|team|bord|table|rekke|rad|row|parti|klasse|class)(\ ?\d\d?\w?|\ \w)
    | (gruppe|group|team)\ \w+ | \d\d?\.?\ ?[a-z]
    ) (\ ?\(\d+\))? :?
    """,
    re.IGNORECASE | re.VERBOSE,
)


def is_group_heading(cell: str) -> bool:
    """Such as "Jenter", "Group 2" or "6B"."""
    return bool(_GROUP_HEADING.fullmatch(cell.strip()))


def header_strength(row: Sequence[str]) -> int:
    """How surely the row is a header that names the pupils' column. 0 if it is none."""
    kinds = set(map(kind_of, row[:MAX_COLUMNS])) - {None}
    return len(kinds) + 2 * len(kinds & {Kind.GIVEN, Kind.FAMILY}) if kinds & set(NAME_KINDS) else 0


def kind_of(cell: str) -> Kind | None:
    if not cell or len(cell) > _LONGEST:
        return None
    # Kolibri translates its headers, and adds a fixed one in brackets: "Fullt navn (FULL_NAME)".
    fixed = [match[1] for match in _IN_BRACKETS.finditer(cell) if match[1] and match[1].isupper()]
    for candidate in (*fixed, cell, _IN_BRACKETS.sub("", cell)):
        words = words_of(re.sub(r"[_./]|(?<=[a-z])(?=[A-Z])", " ", candidate))
        essential = [word for word in words if word not in _FILLERS]
        if kind := _KINDS.get("".join(words)) or _KINDS.get("".join(essential)):
            return kind
    return None
