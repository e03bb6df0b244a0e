"""A test on a pupil's device. The page has the questions; this has what is stored, and whether it is open."""

from datetime import UTC, datetime

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from classrooms.models.people import User
from quizzes.questions.own.content import MAX_ANSWER, MOST_ANSWERS
from teaching.exams import answering, recording, running
from teaching.exams.making import MAX_QUESTIONS, changing
from teaching.exams.models import Exam, ExamAnswer
from teaching.exams.timing import Part, part_in
from web.live.feed import Json, SnapshotFeed, Version
from web.live.protocol import malformed

_FAR_OUT = 1_000_000
_YEAR_3000_MS = 32_503_680_000_000


def class_exam(pupil: User, key: str) -> Exam:
    return get_object_or_404(Exam, key=key, classroom=pupil.classroom_id or 0)


class SittingFeed(SnapshotFeed):
    clock_keys = (*SnapshotFeed.clock_keys, "now")

    def __init__(self, user: User, key: str) -> None:
        super().__init__(user)
        self._key = key
        self.groups = (self._part().exam.group,)

    def act(self, action: Json, version: Version) -> None:
        part = self._part()
        match action:
            case {"do": "save", "answers": list(answers)} if len(answers) <= MAX_QUESTIONS:
                try:
                    for each in answers:
                        _save(part, each)
                finally:
                    if part.has_result:
                        with changing(part.exam.pk) as exam:
                            recording.bring_evidence_in_step(exam)
            case {"do": "hand_in"}:
                with changing(part.exam.pk) as exam:
                    if (part := part_in(exam, self.user)).is_open:
                        running.hand_in(exam, part.sitting)
            case _:
                raise malformed()

    def snapshot(self) -> Json:
        part, now = self._part(), timezone.now()
        left = (part.ends_at - now).total_seconds() if part.is_open and part.ends_at else None
        answers = part.sitting.answers.select_related("question").order_by("pk")
        return {
            "is_open": part.is_open,
            "has_result": part.has_result,
            "answers": {str(each.question_id): _as_sent(part, each) for each in answers},
            # So that a new closing time is a new version.
            "ends_at": str(part.ends_at) if part.is_open else "",
            "seconds_left": None if part.needs.no_clocks else left,
            "check_in": left and min(left + 0.5, 3600),
            "now": 1000 * now.timestamp(),
        }

    def _part(self) -> Part:
        part = part_in(class_exam(self.user, self._key), self.user)
        if not part.sitting.started_at:
            raise Http404
        return part


def _as_sent(part: Part, answer: ExamAnswer) -> Json:
    disguised = answering.disguise_of(part.exam, answer.question.question).shapes({"answer": answer.given})
    return {**disguised, "at": round(1000 * answer.given_at.timestamp())}


def _save(part: Part, sent: object) -> None:
    match sent:
        case {"id": int(pk), "answer": given, "text_only": bool(text_only), "at": int(at)} if (
            _is_an_answer(given) and 0 < at < _YEAR_3000_MS and 0 < pk < 2**62
        ):
            if row := part.exam.questions.filter(pk=pk).first():
                answering.save(
                    part, row, given, text_only=text_only, given_at=datetime.fromtimestamp(at / 1000, UTC)
                )
        case _:
            raise malformed()


def _is_an_answer(given: object) -> bool:
    if isinstance(given, str):
        return len(given) <= MAX_ANSWER and not any(
            each == "\0" or "\ud800" <= each <= "\udfff" for each in given
        )
    numbers = given if isinstance(given, list) else [given]
    return len(numbers) <= MOST_ANSWERS and all(
        n is None or (type(n) is int and abs(n) < _FAR_OUT) for n in numbers
    )
