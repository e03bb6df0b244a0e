"""Rows as files for Excel, in which people's text stays text."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

import xlsxwriter

Rows = Iterable[Sequence[str | int | date]]
_FORMULA_STARTS = ("=", "+", "-", "@")


def csv_of(rows: Rows) -> bytes:
    text = io.StringIO()
    # Norwegian Excel splits on semicolons, and takes a file for UTF-8 only if it has a byte-order mark.
    csv.writer(text, delimiter=";").writerows(map(_defused, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def xlsx_of(sheets: Mapping[str, Rows]) -> bytes:
    """Each sheet's first row is its header."""
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as workbook:
        heading = workbook.add_format(
            {"bold": True, "text_wrap": True, "valign": "top", "bg_color": "#d9eeec"}
        )
        for title, rows in sheets.items():
            sheet = workbook.add_worksheet(title)
            # Left to itself, XlsxWriter makes formulas and links of text that looks like them.
            sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
            header, *body = rows
            sheet.write_row(0, 0, header, heading)
            for number, row in enumerate(body, 1):
                sheet.write_row(number, 0, row)
            for column, value in enumerate(body[0] if body else header):
                sheet.set_column(column, column, 26 if isinstance(value, str) else 14)
            sheet.set_row(0, 32)
            sheet.freeze_panes(1, 1)
            sheet.autofilter(0, 0, len(body), len(header) - 1)
    return content.getvalue()


def _defused(value: object) -> object:
    """A spreadsheet would run text that begins like a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(_FORMULA_STARTS) else value
