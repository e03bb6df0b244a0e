"""How each pupil did. The grid, the sheets, the export and the evidence are all made from this."""

from dataclasses import dataclass

from classrooms.models.people import User
from classrooms.rosters.enrolment import pupils_by_name
from learning.scores import Score
from learning.support import needs_by_pupil
from teaching.exams.models import Dropped, Exam, ExamAnswer, ExamQuestion, Sitting
from teaching.exams.timing import Part


@dataclass(frozen=True)
class Marked:
    row: ExamQuestion
    # None if the question was left blank.
    answer: ExamAnswer | None

    @property
    def counts(self) -> bool:
        return self.row.dropped != Dropped.NOBODY

    @property
    def is_answered_right(self) -> bool:
        return bool(self.answer and (self.answer.correct or self.answer.accepted))

    @property
    def is_right(self) -> bool:
        return self.counts and (self.row.dropped == Dropped.EVERYBODY or self.is_answered_right)


@dataclass(frozen=True)
class Sheet:
    pupil: User
    part: Part
    marked: list[Marked]

    @property
    def score(self) -> Score:
        return Score(sum(each.is_right for each in self.marked), sum(each.counts for each in self.marked))

    @property
    def answered(self) -> int:
        return sum(each.answer is not None for each in self.marked)


def sheets_of(exam: Exam, pupil: User | None = None) -> list[Sheet]:
    """Of everyone in the class, whether they have sat it or not, or of one of them."""
    pupils, rows = [pupil] if pupil else pupils_by_name(exam.classroom), list(exam.questions.all())
    sittings = {sitting.pupil_id: sitting for sitting in exam.sittings.filter(pupil__in=pupils)}
    given = ExamAnswer.objects.filter(sitting__in=sittings.values())
    answers = {(each.sitting_id, each.question_id): each for each in given if each.given is not None}
    needs = needs_by_pupil(each.pk for each in pupils)
    sheets = []
    for each in pupils:
        sitting = sittings.get(each.pk) or Sitting(exam=exam, pupil=each)
        marked = [Marked(row, answers.get((sitting.pk, row.pk))) for row in rows]
        sheets.append(Sheet(each, Part(exam, sitting, needs[each.pk]), marked))
    return sheets


def scores_by_question(sheets: list[Sheet]) -> list[Score]:
    """Among those who are done. A dropped question shows how it was really answered."""
    done = [sheet.marked for sheet in sheets if sheet.part.is_done]
    return [
        Score(sum(each.is_answered_right for each in column), len(done)) for column in zip(*done, strict=True)
    ]
