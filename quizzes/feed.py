"""A round's page talks to this feed, which gives it retries on bad wifi and keeps two devices in step."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from classrooms.models.people import User
from learning.support import Needs, needs_of
from quizzes.answering import answer_question, judge_or_refuse
from quizzes.frames import feedback_frame, question_frame
from quizzes.models.rounds import Round
from quizzes.practice.meeting import meeting_frame
from quizzes.questions.run import Run
from web.live.feed import Feed, Json, Version
from web.live.protocol import malformed


class RoundFeed(Feed):
    """Its version is the number of answers so far, so an answer names the question that it is for."""

    def __init__(self, user: User, key: str) -> None:
        super().__init__(user)
        if user.is_in_a_test:
            raise Http404
        self._rounds = user.rounds.filter(key=key).exclude(kind=Round.Kind.FILL)
        self._round = get_object_or_404(self._rounds.defer("run"))
        self.groups = [self._round.group]

    def frame(self, since: Version) -> Json | None:
        round_ = self._rounds.exclude(answered=since if isinstance(since, int) else -1).first()
        return round_frame(round_, since) if round_ else None

    def act(self, action: Json, version: Version) -> None:
        self._round = get_object_or_404(self._rounds)
        match action, version:
            case {"do": "answer", "answer": answer}, int(number):
                answer_question(self._round, number, answer)
            case {"do": "time_out"}, int(number):
                answer_question(self._round, number, None, timed_out=True)
            case _:
                raise malformed()


def round_frame(round_: Round, since: Version = None) -> Json:
    """The next question. A page that was showing the one before it also gets the feedback on that."""
    run, needs = Run.from_json(round_.run), needs_of(round_.user)
    if needs.no_typing:
        run = run.without_typing()
    step = run.waiting[0] if run.waiting else None
    return {
        "version": round_.answered,
        "question": question_frame(step.question, needs) if step else None,
        "meeting": meeting_frame(step.meets, needs, text_only=step.question.text_only) if step else [],
        "is_repeat": bool(step and step.try_number > 1),
        "feedback": _feedback(run, needs) if run.done and since == round_.answered - 1 else None,
        "total": run.total,
        "left": run.left,
        "streak": run.streaks[-1],
        "seconds": needs.seconds_for(round_.options.get("seconds")),
        "linger": needs.seconds_for(2 if needs.read_aloud else 1),
    }


def _feedback(run: Run, needs: Needs) -> Json:
    step = run.done[-1]
    return {
        **feedback_frame(
            step.question, step.answer, judge_or_refuse(step.question, step.answer, needs), needs
        ),
        "form": step.question.form,
        "timed_out": step.timed_out,
        "comes_back": run.last_comes_back,
    }
