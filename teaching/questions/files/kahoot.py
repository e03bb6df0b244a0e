"""Kahoot's spreadsheet: a question, its answers, and the numbers of the right ones, in each row."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext as _

from quizzes.questions.own.content import OwnQuestion
from teaching.questions.files.found import Found, plain
from web.refusal import Refusal

# Each row with the number of its line.
Rows = Sequence[tuple[int, list[str]]]

_QUESTION = re.compile(r"\W*(question|spørsmål)(?![a-z])(?![ _]*(n[or]|#|type))", re.IGNORECASE)
_ANSWER = re.compile(r"\W*(?:answer|svar|alternativ|option)[ _]*(\d)(?!\d)", re.IGNORECASE)
_RIGHT = re.compile(r"\W*(correct|right|riktig|rett|fasit)", re.IGNORECASE)
# Norwegian Excel reads "1,3" as a number, which comes out as 1.3.
_NUMBERS = re.compile(r"\d(\s*([,.;&+]|og|and|\s)\s*\d)*[,.]?", re.IGNORECASE | re.ASCII)
_PADDING = re.compile(r"^'|(?<=[.,]\d)0+$|[.,]0+$")
_DATE = re.compile(r"\d{4}-\d\d-\d\d.*|\d\d?[./-] ?[a-z]{3}.*|\d\d[./]\d\d[./]\d{2,4}", re.IGNORECASE)


@dataclass(frozen=True)
class Columns:
    question: int
    # By the answer's number.
    answers: dict[int, int]
    right: int | None


def columns_in(row: list[str]) -> Columns | None:
    """None unless the row is the header."""
    answers = answer_columns(row)
    question, right = (
        next((at for at, cell in enumerate(row) if name.match(cell)), None) for name in (_QUESTION, _RIGHT)
    )
    return Columns(question, answers, right) if question is not None and len(answers) > 1 else None


def answer_columns(row: list[str]) -> dict[int, int]:
    return {int(found[1]): at for at, cell in enumerate(row) if (found := _ANSWER.match(cell))}


def read(rows: Rows, found: Found) -> None:
    """What stands above the header is the template's instructions."""
    columns = None
    for line, row in rows:
        if header := columns_in(row):
            columns = header
        elif columns:
            cells = dict(enumerate(row))
            texts = [cells.get(at, "") for at in (columns.question, *columns.answers.values())]
            # The template's unused rows have a number and a time.
            if any(text.strip() for text in texts):
                found.take(line, " ".join(texts), partial(_question, cells, columns))


def _question(cells: dict[int, str], columns: Columns) -> OwnQuestion:
    if columns.right is None:
        raise Refusal(_("The file has no column “Correct answer(s)”."))
    answers = {number: text for number, at in columns.answers.items() if (text := plain(cells.get(at, "")))}
    right = _right_numbers(cells.get(columns.right, "").strip(), answers)
    return OwnQuestion(
        "choice",
        plain(cells.get(columns.question, "")),
        right=tuple(answers[number] for number in sorted(answers) if number in right),
        wrong=tuple(answers[number] for number in sorted(answers) if number not in right),
    )


def _right_numbers(cell: str, answers: dict[int, str]) -> set[int]:
    if not cell:
        return set()
    if _DATE.fullmatch(cell):
        raise Refusal(
            _("Excel has made the right answer into a date, “%(text)s”. Write it as 1,3.") % {"text": cell}
        )
    if not _NUMBERS.fullmatch(digits := _PADDING.sub("", cell)):
        raise Refusal(
            _("The right answer is “%(text)s”. It must be an answer’s number, such as 2.")
            % {"text": cell[:40]}
        )
    right = set(map(int, re.findall(r"\d", digits)))
    if missing := sorted(right - answers.keys()):
        raise Refusal(_("Answer %(number)d is marked as right, but it is empty.") % {"number": missing[0]})
    return right
