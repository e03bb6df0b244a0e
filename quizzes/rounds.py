"""Starts rounds, and finds the unfinished ones."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from classrooms.models.assignments import Assignment
from classrooms.models.people import User
from learning import evidence
from quizzes.history import history_of
from quizzes.models.rounds import Round
from quizzes.preferences import wants_text_only
from quizzes.questions import MIXED, Module, Question, make_questions
from quizzes.questions.facts import questions_on_facts
from quizzes.questions.own.asking import ask_all, mixed
from quizzes.questions.own.content import OwnQuestion
from quizzes.questions.run import Run, Step, asked_again
from web.limits import Limit
from web.refusal import Refusal

DEFAULT_LENGTH = 10
# Of those that have no answer yet. A round with an answer stays until it is finished or old.
MAX_OPEN_ROUNDS = 10
NEW_ROUNDS = Limit("rounds", count=60, seconds=300)
# An older round of daily practice holds yesterday's plan.
_PRACTICE_KEEPS = timedelta(hours=12)


def start_round(
    user: User,
    countries: Iterable[str],
    *,
    shown: str = MIXED,
    asked: str = MIXED,
    form: str = "choice",
    length: int | None = DEFAULT_LENGTH,
    seconds: int | None = None,
    facts: Sequence[Sequence[str]] = (),
    own: Sequence[dict[str, Any]] = (),
    assignment: Assignment | None = None,
    seed: int | None = None,
) -> Round:
    """A new round, or the unfinished one that is just like it.

    `length` None asks each country once. `seconds` puts a clock on each question.
    `facts` are [code, facet] pairs, each of which is asked for once. `own` are a teacher's questions
    as JSON, which are all asked, between the others.
    """
    codes, text_only = list(dict.fromkeys(countries)), wants_text_only(user)
    module, history = Module(shown, asked, form, text_only), history_of(user)
    options: dict[str, Any] = {
        "shown": shown,
        "asked": asked,
        "form": form,
        "length": length,
        "seconds": seconds,
    }
    if facts:
        options["facts"] = [list(fact) for fact in facts]
        questions = questions_on_facts(
            codes, facts, module, length, confusions=history.confusions, random=Random(seed)
        )
    elif own and not codes:
        questions = []
    else:
        questions = make_questions(
            codes,
            module,
            length,
            confusions=history.confusions,
            seen_lately=history.seen_lately,
            random=Random(seed),
        )
    if own:
        options["own"], random = list(own), Random(seed)
        questions = mixed(ask_all([*map(OwnQuestion.from_json, own)], random), questions, random)
    return open_round(user, Round.Kind.QUIZ, codes, options, questions, assignment)


def start_on_mistakes(finished: Round) -> Round:
    """A round of what was missed at the first try."""
    text_only = wants_text_only(finished.user)
    questions = [
        asked_again(replace(question, text_only=text_only), mark, finished.countries)
        for question, mark in Run.from_json(finished.run).first_tries
        if not mark.correct
    ]
    if not questions:
        raise Refusal(_("There were no mistakes in that round."))
    options = {"after": finished.key}
    return open_round(finished.user, Round.Kind.MISTAKES, finished.countries, options, questions)


@transaction.atomic
def open_round(
    user: User,
    kind: Round.Kind,
    countries: list[str],
    options: dict[str, Any],
    questions: Sequence[Question | Step],
    assignment: Assignment | None = None,
) -> Round:
    """Store a round, unless one that is open should be carried on with instead."""
    # Two taps at once wait for each other here, so the second finds the first one's round.
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    round_ = Round(
        user=user,
        kind=kind,
        countries=countries,
        options=options,
        run=Run.of(questions).to_json(),
        assignment=assignment,
    )
    unfinished = list(unfinished_rounds(user).defer("run"))
    alike = [other for other in unfinished if _request(other) == _request(round_)]
    if alike and not is_outdated(alike[0]):
        return alike[0]
    NEW_ROUNDS.spend(user.pk)
    # Only rounds without a single answer make room: the outdated like, then the oldest, homework last.
    untouched = [other for other in unfinished if other not in alike and not other.answered]
    untouched.sort(key=lambda other: other.assignment_id is None)
    if surplus := [other.pk for other in alike + untouched[MAX_OPEN_ROUNDS - 1 :]]:
        Round.objects.filter(pk__in=surplus, answered=0).delete()
    round_.save()
    evidence.begin_attempt([user], round_.source, round_.activity, assignment)
    return round_


def unfinished_rounds(user: User) -> QuerySet[Round]:
    """The newest first."""
    return Round.objects.filter(user=user, finished_at=None).order_by("-id")


def begun_rounds(user: User) -> QuerySet[Round]:
    """Those to carry on with, the newest first."""
    return unfinished_rounds(user).filter(answered__gt=0).select_related("assignment")


def is_outdated(round_: Round) -> bool:
    """Whether starting the same again gives a fresh plan. What was begun towards a goal is carried on."""
    is_old = round_.kind == Round.Kind.PRACTICE and timezone.now() - round_.started_at >= _PRACTICE_KEEPS
    return is_old and not (round_.countries and round_.answered)


def _request(round_: Round) -> tuple[object, ...]:
    return round_.kind, round_.assignment_id, round_.countries, round_.options
