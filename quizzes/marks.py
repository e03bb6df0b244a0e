"""Turns a judged answer into evidence."""

from classrooms.models.evidence import Evidence
from classrooms.models.people import User
from quizzes.questions import Mark, Question

_NEAREST_FORM = {"several": "choice", "pin": "map"}


def evidence_of(
    pupil: User,
    question: Question,
    mark: Mark,
    *,
    source: str,
    step: str,
    helped: bool = False,
    is_retry: bool = False,
    timed_out: bool = False,
) -> Evidence:
    """An unsaved row. The country goes into its step, as one question may hold several pairs."""
    return Evidence(
        pupil=pupil,
        country=mark.country if question.is_on_facts else "",
        shown=question.shown,
        asked=question.asked,
        form=_NEAREST_FORM.get(question.form, question.form),
        correct=mark.correct,
        confused_with=mark.confused_with if question.is_on_facts else "",
        helped=helped or mark.country in question.given_away,
        is_retry=is_retry,
        timed_out=timed_out,
        source=source,
        step=f"{step}-{mark.country}",
    )
