"""Google Classroom's grades file, which has one shape in every language.

Surname, first name and e-mail come first. Rows of dates, points and averages have a label alone in those.
"""

from itertools import takewhile

from classrooms.rosters.headers import Kind, kind_of
from classrooms.rosters.limits import Rows

KINDS = (Kind.FAMILY, Kind.GIVEN, Kind.OTHER)
_MOST_ROWS_OF_NOTES = 3


def notes_in(rows: Rows) -> Rows:
    """The rows that are about the assignments. Empty if this is no such file."""
    header, *body = [row for row in rows if any(row)]
    if len(header) < len(KINDS) or not all(header[:3]) or "@" in header[2]:
        return []
    above = list(takewhile(_has_a_label_alone, body))
    pupils = body[len(above) :]
    has_addresses = 2 * sum("@" in row[2] for row in pupils) > len(pupils)
    if kind_of(header[0]) == Kind.GIVEN or not (has_addresses or kind_of(header[2]) == Kind.OTHER):
        return []
    # One such row with no figures is more likely a pupil who has a single name.
    if not (1 < len(above) <= _MOST_ROWS_OF_NOTES or (len(above) == 1 and _has_figures(above[0]))):
        return []
    return above + [row for row in pupils[-1:] if _has_a_label_alone(row) and _has_figures(row)]


def _has_a_label_alone(row: list[str]) -> bool:
    return not row[1] and not row[2]


def _has_figures(row: list[str]) -> bool:
    return any(cell.strip("% ").replace(",", "").replace(".", "").isdigit() for cell in row[3:])
