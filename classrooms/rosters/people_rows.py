"""Picks the pupils out of a list's rows."""

import re
from collections.abc import Iterator
from itertools import pairwise

from classrooms.rosters import cells
from classrooms.rosters.headers import NAME_KINDS, Kind, kind_of
from classrooms.rosters.layout import Layout, NameColumns
from classrooms.rosters.limits import Rows
from classrooms.rosters.names import letters_of

# Moodle's "type1": 2 and 3 are teachers.
_MOODLE_TEACHER_TYPES = ("2", "3")
_CLASS_OR_YEAR = re.compile(r"\s(\d{1,2}\.? ?[A-Za-z]|20\d\d)\b")


def pupils_in(layout: Layout, columns: NameColumns) -> Iterator[tuple[str, list[str]]]:
    """Each pupil's name and row, in order."""
    role_columns = [column for column in layout.columns(Kind.ROLE) if _tells_roles(layout, column)]
    rows = [row for row in _without_margins(layout) if not _is_left_out(row, layout, role_columns)]
    names = [_name_of(row, layout, columns) for row in rows]
    named = [
        (name, row)
        for at, (name, row) in enumerate(zip(names, rows, strict=True))
        if name and not _stands_as_a_title(at, names, row, layout, columns)
    ]
    if not layout.has_header:
        named = named[_title_lines([name for name, _ in named]) :]
    identifiers = _identifying_columns(layout, named)
    seen = set()
    for name, row in named:
        # An export may have a row for each of a pupil's subjects or guardians.
        identity = (name, *(row[column] for column in identifiers + layout.columns(Kind.NUMBER)))
        if identity not in seen or not any(row[column] for column in identifiers):
            seen.add(identity)
            yield name, row


def with_middle_name(name: str, row: list[str], layout: Layout, columns: NameColumns) -> str:
    """The name with what a column of middle names adds to it."""
    middle = next((cells.name_in(row[column]) for column in layout.columns(Kind.MIDDLE)), "")
    given = cells.name_in(row[columns.given])
    if (
        not middle
        or layout.kinds[columns.given] not in (Kind.GIVEN, Kind.FULL)
        or f" {middle} " in f"{name} "
    ):
        return name
    if columns.family is not None and name.startswith(f"{given} "):
        return f"{given} {middle}{name.removeprefix(given)}"
    return f"{name} {middle}" if layout.kinds[columns.given] == Kind.GIVEN and name == given else name


def _stands_as_a_title(
    at: int, names: list[str], row: list[str], layout: Layout, columns: NameColumns
) -> bool:
    """Decides for "Tom School" and the like. In doubt it is a pupil, whom the preview lets one leave out."""
    if not cells.may_be_name_or_title(names[at]):
        return False
    if columns.family is not None:
        return not (row[columns.given] and row[columns.family])
    if " " not in names[at]:
        return not (0 < at < len(names) - 1 and names[at - 1] and names[at + 1])
    # A title stands first, with a gap or another title between it and the pupils.
    gap, *pupils = [*names[at + 1 :], "", ""]
    is_set_apart = not gap and any(all(pair) for pair in pairwise(pupils))
    return not layout.has_header and not any(names[:at]) and is_set_apart


def _without_margins(layout: Layout) -> Rows:
    """Drop lone cells above and below a table of several columns: its title and its footnotes."""
    rows = layout.body
    wide = [at for at, row in enumerate(rows) if sum(map(bool, row)) > 1]
    if 2 * len(wide) <= sum(map(any, rows)):
        return rows
    end = next((at for at in range(wide[-1], len(rows)) if not any(rows[at])), len(rows))
    start = 0 if layout.has_header else wide[0]
    # A pupil may lack the other cells, and one who was added at the end may have a first name only.
    early = [row for row in rows[:start] if _capitalised_words(row) > 1]
    late = [row for row in rows[end:] if _capitalised_words(row)]
    return early + rows[start:end] + late


def _title_lines(names: list[str]) -> int:
    """How many lines at the top name a class or a year, as in "Geografi 6B", while the rest do not."""
    count = next((at for at, name in enumerate(names) if not _CLASS_OR_YEAR.search(name)), 0)
    return 0 if any(map(_CLASS_OR_YEAR.search, names[count:])) else count


def _capitalised_words(row: list[str]) -> int:
    """How many words the row has, if each begins with a capital as in a name."""
    words = " ".join(row).split()
    return len(words) if all(word[0].isupper() for word in words) else 0


def _name_of(row: list[str], layout: Layout, columns: NameColumns) -> str:
    raw = [row[column] for column in (columns.given, columns.family) if column is not None]
    parts = [name for cell in raw if (name := cells.name_in(cell))]
    if parts and columns.family is not None and _is_surname_null(raw, layout.values(columns.family)):
        parts.append(raw[1])
    if not parts:
        wholes = (cells.name_in(row[column]) for column in layout.columns(Kind.FULL))
        return cells.given_name_first(next(wholes, ""))
    is_name_too = len(parts) == 2 and any(letters_of(part) in cells.ALSO_NAMES for part in parts)
    if all(kind_of(part) in NAME_KINDS for part in parts) and (not is_name_too or row == layout.header):
        return ""
    if len(parts) == 2:
        return "" if raw[0].endswith(":") else _joined(*parts)
    if any(map(cells.is_title_or_total, [*raw, *parts])) and not cells.may_be_name_or_title(parts[0]):
        return ""
    if layout.kinds[columns.given] == Kind.FAMILY_THEN_GIVEN and "," not in parts[0]:
        return cells.given_name_first(parts[0].replace(" ", ",", 1))
    return cells.given_name_first(parts[0])


def _is_surname_null(raw: list[str], surnames: list[str]) -> bool:
    """A database writes NULL or null for nothing, but among names in the same case it is the surname."""
    given, family = raw
    if family not in ("NULL", "null"):
        return False
    is_cased_alike = str.isupper if family.isupper() else str.islower
    return is_cased_alike(given) or (len(set(surnames)) > 1 and all(map(is_cased_alike, surnames)))


def _joined(given: str, family: str) -> str:
    """Either cell may turn out to hold the whole name."""
    given, family = cells.given_name_first(given), family.strip()
    if (whole := cells.given_name_first(family)).startswith(f"{given} "):
        return whole
    return given if given.endswith(f" {family}") else f"{given} {family}"


def _tells_roles(layout: Layout, column: int) -> bool:
    known = cells.PUPIL_ROLES | cells.OTHER_ROLES
    is_moodle = letters_of(layout.header[column]) == "type1"
    return is_moodle or any(_roles(row[column]) & known for row in layout.body)


def _roles(cell: str) -> set[str]:
    return {letters_of(role) for role in cell.replace(";", ",").split(",")} - {""}


def _is_left_out(row: list[str], layout: Layout, role_columns: list[int]) -> bool:
    for column in role_columns:
        roles = _roles(row[column])
        if row[column].isdigit():
            if row[column] in _MOODLE_TEACHER_TYPES:
                return True
        elif roles and not roles & cells.PUPIL_ROLES:
            return True
    leaving = {Kind.STATUS: cells.GONE, Kind.ENABLED: cells.NO, Kind.DISABLED: cells.YES}
    return any(
        letters_of(row[column]) in words for kind, words in leaving.items() for column in layout.columns(kind)
    )


def _identifying_columns(layout: Layout, named: list[tuple[str, list[str]]]) -> list[int]:
    """Not a column where different people share a value, as when it has been blanked with zeros."""
    return [
        column
        for column in layout.columns(Kind.IDENTIFIER)
        if len({row[column] for _, row in named}) == len({(row[column], name) for name, row in named}) > 1
    ]
