"""Finds a list's header and its columns of names."""

import re
from dataclasses import dataclass

from classrooms.rosters import cells, gradebooks
from classrooms.rosters.headers import NAME_KINDS, Kind, header_strength, kind_of
from classrooms.rosters.limits import MAX_TITLE_ROWS, Rows
from classrooms.rosters.names import letters_of

_SURNAME_ENDING = re.compile(
    r"(sen|son|berg|stad|vik|land|rud|dal|dahl|haug|nes|gaard|heim|bakken|strøm|lund)$"
)
_SAMPLE_ROWS = 60
# A school and a subject may stand above the header, and look like two pupils.
_MOST_TITLES_LIKE_NAMES = 2


@dataclass(frozen=True)
class NameColumns:
    """`given` holds the whole name when there is no `family`."""

    given: int
    family: int | None = None
    is_guess: bool = False


class Layout:
    """Rows are cleaned and equally long."""

    def __init__(self, rows: Rows) -> None:
        notes = gradebooks.notes_in(rows)
        at = 0 if notes else _header_row(rows)
        self.has_header = at is not None
        self.header = [""] * len(rows[0]) if at is None else rows[at]
        self.kinds = [kind_of(cell) for cell in self.header]
        if notes and not header_strength(self.header[:2]):
            self.kinds[: len(gradebooks.KINDS)] = gradebooks.KINDS
        self.outside_body = notes if at is None else rows[:at] + notes
        self.body = rows if at is None else [row for row in rows[at + 1 :] if row not in notes]
        self._sample = [row for row in self.body if any(row) and not _is_title(row)][:_SAMPLE_ROWS]
        for column, kind in enumerate(self.kinds):
            if kind is None and not self.header[column] and _holds_roles(self.values(column)):
                self.kinds[column] = Kind.ROLE

    def columns(self, *kinds: Kind | None) -> list[int]:
        return [column for column, kind in enumerate(self.kinds) if kind in kinds]

    def values(self, column: int) -> list[str]:
        return [row[column] for row in self._sample if row[column]]

    def may_hold_names(self, column: int) -> bool:
        values = self.values(column)
        return 2 * sum(bool(cells.name_in(value)) for value in values) >= len(values) > 0

    def name_columns(self) -> NameColumns | None:
        return self._by_header() or self._by_content()

    def gives_surnames_alone(self, columns: NameColumns) -> bool:
        """Some systems put "Lie, Åse" under the header for surnames."""
        is_alone = columns.family is None and self.kinds[columns.given] == Kind.FAMILY
        return is_alone and self._share(columns.given, r"\S[ ,]+\S") < 0.5

    def _by_header(self) -> NameColumns | None:
        given, family, full = (
            [column for column in self.columns(*kinds) if self.may_hold_names(column)]
            for kinds in ([Kind.GIVEN], [Kind.FAMILY], [Kind.FULL, Kind.FAMILY_THEN_GIVEN])
        )
        if given and family:
            return NameColumns(given[0], family[0], is_guess=len(given) > 1)
        if full and (family or given):
            return NameColumns(full[0], family[0]) if family else NameColumns(given[0], full[0])
        alone = full or given or family
        return NameColumns(alone[0], is_guess=len(alone) > 1) if alone else None

    def _by_content(self) -> NameColumns | None:
        if self.columns(*NAME_KINDS):
            return None
        unknown = [column for column in self.columns(None) if self.may_hold_names(column)]
        likely = [column for column in unknown if self._is_column_of_names(column)]
        capitalised = [column for column in likely if not all(map(str.islower, self.values(column)))]
        likely = capitalised or likely or ([] if self.has_header else self._most_varied(unknown))
        if not likely:
            return None
        whole = [column for column in likely if self._share(column, r"\S[ ,]+\S") > 0.7]
        if len(likely) == 1 or whole[:1] == likely[:1]:
            return NameColumns(likely[0], is_guess=len(unknown) > 1)
        first, second = likely[:2]
        if self._share(first, _SURNAME_ENDING) > self._share(second, _SURNAME_ENDING):
            first, second = second, first
        return NameColumns(first, second, is_guess=True)

    def _is_column_of_names(self, column: int) -> bool:
        values = self.values(column)
        # A column that repeats a few words holds a town or a school.
        is_varied = len(set(values)) >= min(4, len(values) / 2)
        return is_varied and 2 * sum(map(cells.looks_like_a_name, values)) > len(self._sample)

    def _most_varied(self, columns: list[int]) -> list[int]:
        return sorted(columns, key=lambda column: -len(set(self.values(column))))[:1]

    def _share(self, column: int, pattern: str | re.Pattern[str]) -> float:
        values = self.values(column)
        return sum(bool(re.search(pattern, cells.name_in(value))) for value in values) / len(values)


def _is_title(row: list[str]) -> bool:
    filled = [cell for cell in row if cell]
    return (
        len(filled) == 1 and cells.is_title_or_total(filled[0]) and not cells.may_be_name_or_title(filled[0])
    )


def _holds_roles(values: list[str]) -> bool:
    words = [letters_of(value) for value in values]
    is_one_surname = len(words) == 1 and words[0] in cells.SURNAMES_LIKE_ROLES
    are_roles = all(word in cells.PUPIL_ROLES or word in cells.OTHER_ROLES for word in words)
    return bool(words) and are_roles and not is_one_surname


def _header_row(rows: Rows) -> int | None:
    top = rows[:MAX_TITLE_ROWS]
    possible = [at for at in range(len(top)) if not _is_a_pupil_named_like_a_header(at, top)]
    strengths = {
        at: header_strength(top[at])
        for at in possible
        if not _has_a_role_as_value(top[at], top) and not _goes_on_with_names(top[at], top[:at])
    }
    if any(strengths.values()):
        return max(strengths, key=lambda at: strengths[at])
    return next((at for at in possible if _heads_other_columns(top[at], rows[at + 1 : at + 6])), None)


def _is_a_pupil_named_like_a_header(at: int, top: Rows) -> bool:
    """Given Moyo or Tom Child, in a list with first names and surnames in a column each."""
    row = top[at]
    known = [column for column, cell in enumerate(row) if kind_of(cell)]
    if len(known) != 1 or letters_of(row[known[0]]) not in cells.ALSO_NAMES:
        return False
    if any(map(header_strength, top[:at])):
        return True
    others = [other for other in top if other is not row and any(other)]
    beside = [column for column in (known[0] - 1, known[0] + 1) if 0 <= column < len(row) and row[column]]
    has_whole_names = 2 * sum(" " in other[known[0]] for other in others) > len(others)
    return not has_whole_names and any(
        2 * sum(cells.looks_like_a_name(each[column]) for each in [row, *others]) > len(others) + 1
        for column in beside
    )


def _has_a_role_as_value(row: list[str], top: Rows) -> bool:
    """ "Pupil" heads a column of names, but may also fill a column of roles."""
    named = [column for column, cell in enumerate(row) if kind_of(cell) in NAME_KINDS]
    return (
        len(named) == 1
        and _holds_roles(values := [r[named[0]] for r in top if r[named[0]]])
        and len(values) > 1
    )


def _goes_on_with_names(row: list[str], above: Rows) -> bool:
    """A header's word in the midst of names is no header: a pupil may be called Given."""
    known = [column for column, cell in enumerate(row) if kind_of(cell)]
    is_shaped_alike = above and list(map(bool, above[-1])) == list(map(bool, row))
    if len(known) != 1 or not is_shaped_alike:
        return False
    values = [cell for higher in above if (cell := higher[known[0]]) and not cells.is_title_or_total(cell)]
    return len(values) > _MOST_TITLES_LIKE_NAMES and all(map(cells.looks_like_a_name, values))


def _heads_other_columns(row: list[str], below: Rows) -> bool:
    """A header that calls the names something unknown, but has "No" or "Class" over what is no name."""
    if sum(map(bool, row)) < 2 or any(character.isdigit() for cell in row for character in cell):
        return False
    return any(
        kind_of(cell)
        and not _holds_roles([cell])
        and any(lower[column] and not cells.looks_like_a_name(lower[column]) for lower in below)
        for column, cell in enumerate(row)
    )
