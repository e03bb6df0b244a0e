"""Takes a page's tries in batches, so that a slow line never holds the pupil up."""

from django.db import transaction
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from classrooms.models.people import User
from learning.support import needs_of
from quizzes.answering import answer_question, judge_or_refuse
from quizzes.filling.bests import keep_if_best
from quizzes.filling.board import has_clock, levels_of
from quizzes.models.rounds import Round
from quizzes.questions.run import Run
from web.live.feed import Feed, Json, Version
from web.live.protocol import malformed

MOST_IN_A_BATCH = 20


class FillFeed(Feed):
    """Its version is the number of tries so far."""

    def __init__(self, user: User, key: str) -> None:
        super().__init__(user)
        if user.is_in_a_test:
            raise Http404
        self._rounds = user.rounds.filter(key=key, kind=Round.Kind.FILL)
        self.groups = [get_object_or_404(self._rounds.defer("run")).group]

    def frame(self, since: Version) -> Json | None:
        round_ = self._rounds.exclude(answered=since if isinstance(since, int) else -1).first()
        return fill_frame(round_) if round_ else None

    @transaction.atomic
    def act(self, action: Json, version: Version) -> None:
        match action:
            case {"do": "fill", "tries": list(tries), "seconds": int(seconds)} if (
                len(tries) <= MOST_IN_A_BATCH
            ):
                round_ = get_object_or_404(self._rounds.select_for_update())
            case _:
                raise malformed()
        if round_.finished_at:
            return
        for each in tries:
            _take(round_, each)
        _count_time(round_, seconds)
        if round_.finished_at:
            keep_if_best(round_)


def fill_frame(round_: Round) -> Json:
    run = Run.from_json(round_.run)
    last = run.done[-1] if run.done else None
    verdict = last and judge_or_refuse(last.question, last.answer, needs_of(round_.user))
    return {
        "version": round_.answered,
        "levels": list(levels_of(run).values()),
        "misses": run.waiting[0].try_number - 1 if run.waiting else 0,
        "seconds": round_.seconds_used or 0,
        # The usual explanation of a miss would tell the answer.
        "explanation": verdict.explanation if verdict and verdict.correct else "",
    }


def _take(round_: Round, sent: object) -> None:
    """One that has been counted, or that another device has overtaken, is passed over."""
    match sent:
        case {"number": int(number), "place": int(place), "answer": answer}:
            is_due = number == round_.answered and not round_.finished_at
            if is_due and place == len(levels_of(Run.from_json(round_.run))):
                answer_question(round_, number, answer)
        case _:
            raise malformed()


def _count_time(round_: Round, seconds: int) -> None:
    """By the page's clock, which leaves out breaks and a slow line. A best is private, so it is trusted."""
    if has_clock(round_, needs_of(round_.user)):
        at_most = int((timezone.now() - round_.started_at).total_seconds()) + 1
        round_.seconds_used = max(round_.seconds_used or 1, min(seconds, at_most))
        round_.save(update_fields=["seconds_used"])
