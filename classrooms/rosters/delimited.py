"""Splits pasted or saved text into rows and cells."""

import csv
import re

from classrooms.rosters import limits
from classrooms.rosters.headers import header_strength, is_group_heading
from classrooms.rosters.limits import Rows

_SEPARATORS = "\t;|,"
_NO_SEPARATOR = "\x1f"
_EXCEL_HINT = re.compile(r'"?sep=(.)"?[;,\t]*', re.IGNORECASE)
_MARKUP = re.compile(r"\s*(<(!doctype|\?xml|html|table|meta)|\{\\rtf|%PDF|[\[{]\s*[\[{\"])", re.IGNORECASE)
_QUOTED = re.compile(r'"[^"]*"')
_COLUMN_GAP = re.compile(r" {2,}")


def split(text: str) -> Rows:
    if _MARKUP.match(text):
        raise limits.unreadable()
    lines = [each for line in _without_runs_of_empty_lines(text) for each in _one_name_a_line(line)]
    if lines and _EXCEL_HINT.fullmatch(lines[0]):
        lines[0] = ""
    top = [line[:5000] for line in lines[: limits.MAX_TITLE_ROWS]]
    if _is_lined_up_with_spaces(top):
        return [_COLUMN_GAP.split(line.strip()) for line in lines]
    return _parse(lines, _separator_by_header(top) or _separator_by_count(lines))


def _without_runs_of_empty_lines(text: str) -> list[str]:
    """Excel may save a million rows of separators alone. One of each run is kept, as it marks a break."""
    lines: list[str] = []
    filled = 0
    for line in re.split(r"\r\n|[\r\n\v\f\u2028\u2029]", text.replace("\ufeff", "")):
        if line.strip(" \t;,|"):
            lines.append(line)
            filled += 1
            if filled > 5 * limits.MAX_ROWS:
                raise limits.too_many_rows()
        elif lines and lines[-1]:
            lines.append("")
    return lines


def _one_name_a_line(line: str) -> list[str]:
    """Takes "Jenter: Ida, Eva og Liv" apart."""
    heading, colon, names = line.partition(": ")
    is_list = colon and is_group_heading(heading) and "," in names and not set(names) & set("\t;|")
    return re.split(r",| og | and ", names) if is_list else [line]


def _is_lined_up_with_spaces(top: list[str]) -> bool:
    return any(
        len(cells := _COLUMN_GAP.split(line.strip())) > 1
        and (header_strength(cells) or all(map(is_group_heading, cells)))
        for line in top
        if not set(line) & set(_SEPARATORS)
    )


def _separator_by_header(top: list[str]) -> str | None:
    for separator in _SEPARATORS:
        if any(len(row) > 1 and header_strength(row) for row in _parse(top, separator)):
            return separator
    return None


def _separator_by_count(lines: list[str]) -> str:
    bare = [_QUOTED.sub("", line) for line in lines if line]
    for separator in "\t;|":
        if 3 * sum(separator in line for line in bare) >= len(bare):
            return separator
    # Under a lone "Name", commas belong to the names.
    if any(header_strength([line]) for line in bare[: limits.MAX_TITLE_ROWS]):
        return _NO_SEPARATOR
    # One comma and a space is "Surname, First".
    in_columns = sum(line.count(",") > 1 or ("," in line and ", " not in line) for line in bare)
    return "," if 2 * in_columns >= len(bare) else _NO_SEPARATOR


def _parse(lines: list[str], separator: str) -> Rows:
    try:
        return list(
            csv.reader(
                [f"{line}\n" for line in lines], delimiter=separator, skipinitialspace=True, strict=True
            )
        )
    except csv.Error:
        # A stray quotation mark must not swallow the lines after it.
        try:
            return [
                next(csv.reader([line], delimiter=separator, skipinitialspace=True), []) for line in lines
            ]
        except csv.Error:
            raise limits.unreadable() from None
