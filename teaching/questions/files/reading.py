"""Tells which kind of file it is, and reads it."""

import csv
import io
import re
from dataclasses import replace
from functools import partial

from django.utils.translation import gettext as _

from classrooms.rosters import archives, decoding, limits, reader, workbooks
from quizzes.questions.own.content import OwnQuestion
from teaching.questions.checks import checked
from teaching.questions.files import gift, kahoot
from teaching.questions.files.found import Found, plain
from teaching.questions.files.kahoot import Rows
from web.refusal import Refusal

MAX_LINES = 5000
_SEPARATORS = "\t;|,"
_DASH = re.compile(r" +[-–—=] +| {2,}")
_HEADINGS = {
    *((term, meaning) for term in ("term", "word") for meaning in ("definition", "meaning")),
    *((term, meaning) for term in ("begrep", "omgrep", "ord") for meaning in ("definisjon", "forklaring")),
    ("answer", "question"),
    ("svar", "spørsmål"),
}


def read_file(data: bytes) -> Found:
    if len(data) > limits.MAX_BYTES:
        raise Refusal(_("The file is larger than %(size)d MB.") % {"size": limits.MAX_MEGABYTES})
    reader.refuse_old_office(data)
    try:
        is_workbook = data.startswith(archives.SIGNATURE)
        sheets = workbooks.sheets_of(archives.unpack(data)) if is_workbook else {}
        text = "" if is_workbook or not data else decoding.decode(data)
    except Refusal:
        raise _unreadable() from None
    tables: list[Rows] = [list(enumerate(rows, 1)) for rows in sheets.values()]
    return _from_tables(tables) if is_workbook else read_text(text)


def read_text(text: str) -> Found:
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", ""))
    if sum(bool(line.strip(_SEPARATORS + " ")) for line in text.split("\n")) > MAX_LINES:
        raise Refusal(_("The file has more than %(count)d lines.") % {"count": MAX_LINES})
    if "\0" in text or text.lstrip().startswith(("<?xml", "%PDF", "{\\rtf")):
        raise _unreadable()
    tables = [_split(text, separator) for separator in _SEPARATORS]
    if with_header := next(filter(_is_kahoot, tables), None):
        return _from_tables([with_header])
    if gift.is_gift(text):
        gift.read(text, found := Found())
        return _unless_empty(found)
    _refuse_answers_alone(tables)
    dashed = [(line, _DASH.split(cells.strip(), 1)) for line, cells in enumerate(text.split("\n"), 1)]
    # A definition is full of commas and dashes, so the first separator that most lines have is the one.
    in_turn = [*tables[:-1], dashed, tables[-1]]
    most = max(map(_pair_count, in_turn))
    return _from_tables([next(table for table in in_turn if 2 * _pair_count(table) > most or not most)])


def swapped(own: OwnQuestion) -> OwnQuestion:
    """One from two columns, the other way round."""
    if own.kind != "typed":
        return own
    return checked(replace(own, prompt=own.right[0], right=(own.prompt,)))


def _split(text: str, separator: str) -> Rows:
    rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    table, line = [], 1
    try:
        for row in rows:
            table.append((line, row))
            line = rows.line_num + 1
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        return [(line, cells.split(separator)) for line, cells in enumerate(text.split("\n"), 1)]
    return table


def _is_kahoot(rows: Rows) -> bool:
    return any(kahoot.columns_in(row) for _line, row in rows[: limits.MAX_TITLE_ROWS])


def _refuse_answers_alone(tables: list[Rows]) -> None:
    """Or Kahoot's sheet without its questions would pass for two columns."""
    tops = (row for rows in tables for _line, row in rows[: limits.MAX_TITLE_ROWS])
    if any(len(kahoot.answer_columns(row)) > 1 for row in tops):
        raise Refusal(_("The file has columns of answers, but no column “Question”."))


def _filled(row: list[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def _pair_count(rows: Rows) -> int:
    return sum(len(_filled(row)) == 2 for _line, row in rows)


def _from_tables(tables: list[Rows]) -> Found:
    found = Found(is_two_columns=not any(map(_is_kahoot, tables)))
    if found.is_two_columns:
        _refuse_answers_alone(tables)
    for rows in tables:
        if found.is_two_columns:
            _read_two_columns(rows, found)
        elif _is_kahoot(rows):
            kahoot.read(rows, found)
        elif first := next(((line, " ".join(row)) for line, row in rows if _filled(row)), None):
            found.skip(*first, _("This sheet has no column “Question”, so all of it is left out."))
    return _unless_empty(found)


def _read_two_columns(rows: Rows, found: Found) -> None:
    """As from Quizlet: the term, which is to be typed, and then what it means."""
    order = 1
    for line, row in rows:
        cells = _filled(row)
        heading = tuple(cell.casefold() for cell in cells)
        if not found.questions and _HEADINGS & {heading, heading[::-1]}:
            order = 1 if heading in _HEADINGS else -1
        elif cells:
            found.take(line, " ".join(cells), partial(_term, cells[::order]))


def _term(cells: list[str]) -> OwnQuestion:
    if len(cells) != 2:
        raise Refusal(_("It should have two columns, and has %(count)d.") % {"count": len(cells)})
    return OwnQuestion("typed", plain(cells[1]), (plain(cells[0]),))


def _unless_empty(found: Found) -> Found:
    if not found.questions and not found.skipped:
        raise Refusal(_("There are no questions here. Choose a file, or paste two columns."))
    return found


def _unreadable() -> Refusal:
    return Refusal(_("This file is damaged, too large or of another kind. Save it as xlsx, csv or GIFT."))
