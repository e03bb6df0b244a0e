"""Reads a class list, pasted or from a file, and gives the names alone. It needs no database."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from classrooms.models.people import MAX_NAME_LENGTH
from classrooms.rosters import (
    archives,
    bundles,
    cells,
    decoding,
    delimited,
    export_files,
    limits,
    side_by_side,
    workbooks,
)
from classrooms.rosters.headers import Kind, kind_of
from classrooms.rosters.layout import Layout, NameColumns
from classrooms.rosters.limits import Rows
from classrooms.rosters.names import is_garbled
from classrooms.rosters.people_rows import pupils_in, with_middle_name
from web.refusal import Refusal

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Choices:
    """What the teacher has chosen in the preview. The reader decides the rest."""

    sheet: str = ""
    columns: NameColumns | None = None
    school_class: str = ""


@dataclass(frozen=True)
class Roster:
    names: list[str]
    # The rows that gave no pupil, besides the header and the empty ones.
    left_out: int
    # What reads as a name in those rows, so that a pupil among them is noticed.
    left_out_names: list[str]
    sheet: str
    sheets: list[str]
    columns: NameColumns | None
    # The columns that may be chosen, each with its header or else its first value.
    column_labels: dict[int, str]
    school_classes: list[str]
    # An export of all users that does not say which of them are pupils.
    lacks_roles: bool
    # The names again, less what a column of middle names added.
    without_middle_names: list[str]
    lacks_first_names: bool = False

    @property
    def doubtful_names(self) -> list[str]:
        """Those that could be a title."""
        return list(filter(cells.may_be_name_or_title, self.names))


def read_file(data: bytes, choices: Choices | None = None, file_name: str = "") -> Roster:
    if len(data) > limits.MAX_BYTES:
        raise limits.file_too_large()
    refuse_old_office(data)
    if data.startswith(archives.SIGNATURE):
        parts = archives.unpack(data)
        people = bundles.people_in(parts)
        return _read_sheets({"": people} if people else workbooks.sheets_of(parts), choices or Choices())
    return read_text(decoding.decode(data), choices, file_name)


def refuse_old_office(data: bytes) -> None:
    if data.startswith(_OLD_OFFICE):
        raise Refusal(_("This is an old xls file, or it has a password. Save it as xlsx without a password."))


def read_text(text: str, choices: Choices | None = None, file_name: str = "") -> Roster:
    if len(text) > limits.MAX_BYTES:
        raise limits.file_too_large()
    return _read_sheets({"": delimited.split(text)}, choices or Choices(), file_name)


def no_pupils() -> Refusal:
    return Refusal(_("No pupils’ names were found. Put one pupil on each line, or head a column “Name”."))


def _read_sheets(sheets: dict[str, Rows], choices: Choices, file_name: str = "") -> Roster:
    tables = {name: rows for name, raw in sheets.items() if (rows := _cleaned(raw))}
    layouts = {name: Layout(_equally_long(side_by_side.stacked(rows))) for name, rows in tables.items()}
    if not layouts:
        raise Refusal(_("The list is empty."))
    with_names = [name for name, layout in layouts.items() if layout.name_columns()]
    with_header = [name for name in with_names if layouts[name].has_header]
    sheet = choices.sheet if choices.sheet in layouts else [*with_header, *with_names, *layouts][0]
    layout = layouts[sheet]
    for header in (tables[sheet][0], layout.header):
        export_files.refuse_if_not_of_pupils(header, file_name)
    row_count = sum(map(any, layout.body))
    if row_count > limits.MAX_ROWS:
        raise limits.too_many_rows()

    labels = _column_labels(layout)
    chosen = choices.columns
    is_possible = chosen and chosen.given in labels and chosen.family in (None, *labels)
    columns = chosen if is_possible else layout.name_columns()
    pupils = list(pupils_in(layout, columns)) if columns else []
    class_column = next(iter(layout.columns(Kind.CLASS)), None)
    classes = ["" if class_column is None else row[class_column] for _name, row in pupils]
    school_classes = sorted(set(classes) - {""})
    wanted = choices.school_class if choices.school_class in school_classes else ""
    taken = [
        pupil for pupil, school_class in zip(pupils, classes, strict=True) if wanted in ("", school_class)
    ]
    names = [with_middle_name(name, row, layout, columns) for name, row in taken] if columns else []
    _check(names)
    lacks_roles = "sourcedId" in layout.header and not layout.columns(Kind.ROLE)
    used = {id(row) for _name, row in pupils}
    skipped = [row for row in [*layout.outside_body, *layout.body] if any(row) and id(row) not in used]
    skipped_names = [name for name in _names_in(skipped, columns) if name not in names]
    return Roster(
        names,
        len(skipped),
        skipped_names,
        sheet,
        list(layouts),
        columns,
        labels,
        school_classes,
        lacks_roles,
        [name for name, _row in taken],
        bool(columns and layout.gives_surnames_alone(columns)),
    )


def _names_in(rows: Rows, columns: NameColumns | None) -> list[str]:
    """Only the name columns are read, as the others may hold anything."""
    wanted = [column for column in (columns.given, columns.family) if column is not None] if columns else []
    texts = (" ".join(cells.name_in(row[column]) for column in wanted).strip() for row in rows)
    return list(dict.fromkeys(filter(None, texts)))


def _cleaned(raw: Rows) -> Rows:
    """Tidy cells in rows of one length, with no empty row at the top or after another."""
    filled = [at for at, row in enumerate(raw) if any(row)]
    if len(filled) > limits.MAX_ROWS + limits.MAX_TITLE_ROWS:
        raise limits.too_many_rows()
    if any(any(raw[at][limits.MAX_COLUMNS :]) for at in filled):
        raise limits.too_many_columns()
    rows: Rows = []
    for raw_row in raw:
        row = [cell and cells.clean(cell) for cell in raw_row[: limits.MAX_COLUMNS]]
        while row and not row[-1]:
            row.pop()
        if row or (rows and rows[-1]):
            rows.append(row)
    if all(sum(map(bool, row)) <= 1 for row in rows):
        rows = [[cell for cell in row if cell] for row in rows]
    elif sum(map(any, rows)) == 1 and _is_a_line_of_names(rows[0]):
        rows = [[cell] for cell in rows[0]]
    return _equally_long(rows)


def _equally_long(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]


def _is_a_line_of_names(row: list[str]) -> bool:
    names = [cells.name_in(cell) for cell in row if cell]
    is_all_names = all(cells.looks_like_a_name(name) and not kind_of(name) for name in names)
    return is_all_names and (len(names) > 2 or all(" " in name for name in names))


def _column_labels(layout: Layout) -> dict[int, str]:
    return {
        column: header or cells.name_in(layout.values(column)[0])
        for column, header in enumerate(layout.header)
        if layout.may_hold_names(column)
    }


def _check(names: list[str]) -> None:
    for number, name in enumerate(names, start=1):
        if len(name) > MAX_NAME_LENGTH:
            message = _(
                "Name number %(number)d is longer than %(count)d characters. Put one pupil on each line."
            )
            raise Refusal(message % {"number": number, "count": MAX_NAME_LENGTH})
        if is_garbled(name):
            message = _(
                "Name number %(number)d has a damaged letter: “%(name)s”. If it looks right in your "
                "spreadsheet, save the list as xlsx or paste the names. If not, correct it there, or choose "
                "the file as it was when you downloaded it."
            )
            raise Refusal(message % {"number": number, "name": name})
