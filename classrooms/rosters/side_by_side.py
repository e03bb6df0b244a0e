"""Lists that stand beside each other, under "Jenter" and "Gutter" or the same header twice."""

from itertools import pairwise

from classrooms.rosters import cells
from classrooms.rosters.headers import Kind, header_strength, is_group_heading, kind_of
from classrooms.rosters.limits import MAX_TITLE_ROWS, Rows
from classrooms.rosters.names import words_of


def stacked(rows: Rows) -> Rows:
    """The lists under each other. Any other rows are given back as they are."""
    for at, row in enumerate(rows[:MAX_TITLE_ROWS]):
        if lists := _under_headings(row, rows[at + 1 :]):
            return lists
        if header_strength(row):
            # The second "Name" may be a parent's.
            return (
                rows if at and _tells_of_adults(rows[at - 1]) else _under_repeated_header(rows[at:]) or rows
            )
    return rows


def _under_headings(row: list[str], below: Rows) -> Rows:
    starts = [column for column, cell in enumerate(row) if cell and kind_of(cell) != Kind.NUMBER]
    if len(starts) < 2 or not all(is_group_heading(row[column]) for column in starts):
        return []
    lists = [(row[start], _names_between(start, end, below)) for start, end in pairwise([*starts, len(row)])]
    headers = {tuple(names[0]) if header_strength(names[0]) else () for _, names in lists if names}
    if len(headers) != 1:
        # One table, with two words as its title.
        return []
    header = headers.pop()
    if not header and any(len(names[0]) > 1 for _, names in lists if names):
        return [name for _, names in lists for name in names]
    # The heading is given as a class, so that the teacher can take one of the lists alone.
    pupils = [[heading, *name] for heading, names in lists for name in names[bool(header) :]]
    return [["Class", *(header or ["Name"])], *pupils]


def _names_between(start: int, end: int, rows: Rows) -> Rows:
    """Without the columns that only number the rows."""
    columns = [
        column
        for column in range(start, end)
        if any(cells.name_in(row[column]) and kind_of(row[column]) != Kind.NUMBER for row in rows)
    ]
    return [names for row in rows if any(names := [row[column] for column in columns])]


def _under_repeated_header(rows: Rows) -> Rows:
    header, *below = rows
    first = next(filter(None, header))
    starts = [column for column, cell in enumerate(header) if cell == first]
    lists = [
        [at for at in range(start, end) if header[at]] for start, end in pairwise([*starts, len(header)])
    ]
    headers = {tuple(header[column] for column in columns) for columns in lists}
    if len(lists) < 2 or len(headers) > 1:
        return []
    pupils = [[row[column] for column in columns] for columns in lists for row in below]
    return [list(headers.pop()), *filter(any, pupils)]


def _tells_of_adults(row: list[str]) -> bool:
    return any(word.removesuffix("e") in cells.OTHER_ROLES for cell in row[1:] for word in words_of(cell))
