"""What a question must be like, whether it is typed in or imported."""

from django.utils.translation import gettext as _

from quizzes.questions.own.content import MAX_ANSWER, MAX_EXPLANATION, MAX_PROMPT, MOST_ANSWERS, OwnQuestion
from web.refusal import Refusal


def checked(own: OwnQuestion) -> OwnQuestion:
    """The question, or a Refusal that says what is wrong with it."""
    if not own.prompt:
        raise Refusal(_("The question has no text."))
    texts = _answers(own)
    for most, found, message in (
        (MAX_PROMPT, [own.prompt], _("The question is longer than %(most)d letters.")),
        (MAX_ANSWER, texts, _("An answer is longer than %(most)d letters.")),
        (MAX_EXPLANATION, [own.explanation], _("The explanation is longer than %(most)d letters.")),
    ):
        if any(len(text) > most for text in found):
            raise Refusal(message % {"most": most})
    if problem := _problem_with_the_answers(own, texts):
        raise Refusal(problem)
    return own


def _answers(own: OwnQuestion) -> list[str]:
    if own.kind == "pairs":
        return [text for pair in own.right for text in pair]
    return [*own.right, *own.wrong] if own.kind in ("choice", "typed") else []


def _problem_with_the_answers(own: OwnQuestion, texts: list[str]) -> str:
    count = len(own.right) + len(own.wrong)
    if own.kind == "pairs" and (count < 2 or not all(texts)):
        return _("It needs at least two pairs, each with both its sides.")
    if own.kind == "choice" and count < 2:
        return _("It needs at least two answers to choose from.")
    if not own.right or not all(texts):
        return _("It has no right answer.") if not own.right else _("One of its answers is empty.")
    if own.kind != "typed" and count > MOST_ANSWERS:
        return _("It has more than %(most)d answers or pairs.") % {"most": MOST_ANSWERS}
    must_differ = texts[::2] if own.kind == "pairs" else texts if own.kind == "choice" else []
    if twice := next((text for text in must_differ if must_differ.count(text) > 1), ""):
        return _("“%(text)s” is there twice.") % {"text": twice}
    return ""
