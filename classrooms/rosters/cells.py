"""What one cell holds: a name, a role, or a title or total that is nobody."""

import html
import re

from classrooms.rosters.headers import is_group_heading
from classrooms.rosters.names import letters_of, tidy, words_of

_PUPIL_ROLES = (
    """student students elev elever elevar pupil learner member medlem deltaker deltakar barn child"""
)
_OTHER_ROLES = """teacher teachers editingteacher noneditingteacher larer larar larere lararar kontaktlarer
    kontaktlarar faglarer faglarar vikar assistent assistant teacherassistant aide staff faculty employee
    ansatt tilsett rektor principal admin administrator manager coursecreator coach classcoach facilitycoach
    owner eier eigar guardian parent relative foresatt foresett forelder proctor instructor professor
    lecturer substitute counselor observer guest school district department"""
_GONE = (
    "tobedeleted inactive deleted suspended withdrawn disabled inaktiv sluttet slutta utmeldt slettet sletta"
)
PUPIL_ROLES = frozenset(_PUPIL_ROLES.split())
OTHER_ROLES = frozenset(_OTHER_ROLES.split())
GONE = frozenset(_GONE.split())
YES = frozenset({"1", "true", "yes", "ja", "sann"})
NO = frozenset({"0", "false", "no", "nei", "usann"})
_SEXES = frozenset({"gutt", "gut", "jente", "mann", "kvinne", "boy", "girl", "male", "female"})

# Words of headers, roles and titles that people are also called.
_ALSO_NAMES = """school skole skule roster average sum dato date given first last child barn nom nome naam
    student guest parent proctor staff coach"""
ALSO_NAMES = frozenset(_ALSO_NAMES.split())
SURNAMES_LIKE_ROLES = ALSO_NAMES & OTHER_ROLES
_IN_TITLES = """class klasse course grade group gruppe pupil pupils students geography geografi the primary
    elementary middle junior high secondary grammar public community international videregaende vidaregaande
    ungdoms barne montessori"""
_TITLE_WORDS = frozenset(_IN_TITLES.split())

_NUMBERING = re.compile(
    r"^(?:(?:nr\.?|#) ?)?\(?\d{1,4}(?:[.):,]+ ?| [-–] | )(?=\D)|^[-–*] |^[•·▪◦●☐] ?", re.IGNORECASE
)
_EMAIL = re.compile(r"(?<!\S)[^\s@]+@[^\s.]+\.\S+")
# Dates, and telephone and identity numbers.
_LONG_NUMBER = re.compile(r"\(?\+?\d(?:[ ./-]?\d){4,}\)?")
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")
_HTML_ENTITY = re.compile(r"&#?\w{2,8};")
_EXCEL_TEXT = re.compile(r'="(.*)"')
_NO_NAME = re.compile(r"[\W\d_]*|#[A-ZØ/0]+[!?]?|null|NULL|(?i:n/a)")
# Text that a spreadsheet would run. It is kept as it is typed, like any other odd name.
_FORMULA = re.compile(r"\{?=.*\w.*|[+\-@](.*\d[+*]\d|[A-Z]+\().*")
_PLAIN_NAME = re.compile(r"[^\W\d_]{2}[^\d@_:]*|[^\W\d_]['’. -][^\d@_:]+")
_NOT_A_PERSON = re.compile(
    r"""
    (sum|totals?|totalt|i\ alt|dato|date|poeng|points|gutter|gutar|jenter|boys|girls)(\W*|\W+\d.*)
    | (klasse|class|gruppe|group|year|grade|side|page|trinn)\W*\d.*
    | \d{1,2}\.?\ ?([a-zæøå]|klasse.*|trinn.*) | \d+\ (elever|elevar|pupils|students|rows|rader)\b.*
    | (antall|tal\ på|number\ of|sum\ elev|totalt?\ (antall|elev|pupils|students)|points\ possible)\b.*
    | (utskrift|utskrevet|skrevet\ ut|eksportert|generert|oppdatert|printed|exported|generated|updated)\b.*
    | (kontakt|fag)?(lærer|lærar|teacher)\b.* | (elever|elevar|pupils|students)\ (i|in|på|of)\ .*
    | .*(klasselist|elevlist|na[vm]nelist|class\ ?list|\broster\b|gjennomsnitt|\baverage\b|sk[ou]leår).*
    | .*(sk[ou]le|\bschool)\b.* | [^:]*:(\ .*)? | .*\((kontakt)?(lærer|lærar|teacher)\) | \#\ .*
    """,
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_CELL = 300


def clean(cell: str) -> str:
    return tidy(_HTML_ENTITY.sub(lambda entity: html.unescape(entity[0]), cell[:_LONGEST_CELL]))


def name_in(cell: str) -> str:
    """The cell without its numbering and personal details. Nothing, if no name is left."""
    if as_text := _EXCEL_TEXT.fullmatch(cell):
        cell = as_text[1]
    text = _FORMULA_GUARD.sub("", _NUMBERING.sub("", cell))
    if len(text) > 2 and text[0] == text[-1] == "'":
        text = text[1:-1]
    text = (
        tidy(_LONG_NUMBER.sub("", _EMAIL.sub("", text))).strip(",;| ").removesuffix(" -").removesuffix(" –")
    )
    return "" if _NO_NAME.fullmatch(text) and not _FORMULA.fullmatch(text) else text


def given_name_first(name: str) -> str:
    """ "Lie, Åse" becomes "Åse Lie". A class after a comma, as in "Åse Lie, 6B", is dropped."""
    if _FORMULA.fullmatch(name):
        return name
    family, *others = [part.strip() for part in name.split(",")]
    suffixes = [part for part in others if letters_of(part) in ("jr", "sr")]
    given = [part for part in others if part and not part[0].isdigit() and part not in suffixes]
    return " ".join([*given, family, *suffixes]).strip()


def looks_like_a_name(cell: str) -> bool:
    """A strict test, for telling which column of a list without headers holds the names."""
    name = name_in(cell)
    word = letters_of(name)
    is_keyword = any(word in known for known in (PUPIL_ROLES, OTHER_ROLES, _SEXES))
    return bool(_PLAIN_NAME.fullmatch(name)) and (not is_keyword or word in SURNAMES_LIKE_ROLES)


def is_title_or_total(cell: str) -> bool:
    return bool(_NOT_A_PERSON.fullmatch(_EMAIL.sub("", cell))) or is_group_heading(cell)


def may_be_name_or_title(name: str) -> bool:
    """ "Tom School" and "Dato" read as titles, but are written as names. Only their place can tell."""
    if not (is_title_or_total(name) and _PLAIN_NAME.fullmatch(name)):
        return False
    keywords = [word for word in re.split(r"[ ,-]+", name) if letters_of(word) in ALSO_NAMES]
    others = " ".join(word for word in re.split(r"[ ,-]+", name) if word not in keywords)
    # "Fjellvik skole" has a capital in one word only.
    is_cased_alike = name.islower() or not any(map(str.islower, keywords))
    return is_cased_alike and not is_title_or_total(others) and _TITLE_WORDS.isdisjoint(words_of(others))
