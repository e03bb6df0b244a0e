"""A teacher's question and its key, in words."""

from typing import Any

from geography.languages import Text
from quizzes.questions.own import numbers
from quizzes.questions.own.asking import FALSE, TRUE
from quizzes.questions.own.content import OwnQuestion
from quizzes.questions.question import OWN, Answer, Question

Json = dict[str, Any]

_TRUTHS = {TRUE: Text("Sant", "Sant", "True"), FALSE: Text("Usant", "Usant", "False")}
_TYPE = {
    "typed": Text("Skriv svaret", "Skriv svaret", "Type the answer"),
    "number": Text("Skriv et tall", "Skriv eit tal", "Type a number"),
}


def show_own(question: Question, own: OwnQuestion, language: str) -> Json:
    """Without its picture, whose address is the site's to give."""
    offered = range(0 if question.form == "typed" else len(question.options))
    return {
        "form": question.form,
        "shown": OWN,
        "asked": OWN,
        "prompt": own.prompt,
        "typing_label": _TYPE[own.kind](language) if question.form == "typed" else "",
        "is_number": own.kind == "number",
        "clues": [words(left) for left, _right in own.right] if own.kind == "pairs" else [],
        "options": [words(_option(question, own, index, language)) for index in offered],
        "text_only": question.text_only,
    }


def words(text: str) -> Json:
    return {"facet": OWN, "text": text}


def key_in_words(own: OwnQuestion, language: str) -> str:
    """Nothing for a pin."""
    match own.kind:
        case "true_false":
            return _TRUTHS[TRUE if own.right[0] else FALSE](language)
        case "number":
            middle, margin = (numbers.written(n, language) for n in numbers.middle_and_margin(*own.right[0]))
            lowest, highest = (numbers.written(n, language) for n in own.right[0])
            return middle if margin == "0" else f"{middle} ({lowest} – {highest})"
        case "pairs":
            return "\n".join(f"{left} – {right}" for left, right in own.right)
        case "pin":
            return ""
    return (" / " if own.kind == "typed" else " + ").join(own.right)


def answer_in_words(question: Question, own: OwnQuestion, answer: Answer, language: str) -> str:
    """Nothing for a pin. Pairs that were left unlaid have a question mark."""
    match question.form, answer:
        case "typed", str(text):
            return text
        case "choice", int(index):
            return _option(question, own, index, language)
        case "several", list(indexes):
            return " + ".join(_option(question, own, index, language) for index in indexes)
        case "pairs", list(indexes):
            laid = zip(own.right, indexes, strict=False)
            return "\n".join(f"{pair[0]} – {_option(question, own, at, language)}" for pair, at in laid)
    return ""


def _option(question: Question, own: OwnQuestion, index: int, language: str) -> str:
    if index not in range(len(question.options)):
        return "?"
    text = question.options[index]
    if own.kind == "number":
        return numbers.written(float(text), language)
    return _TRUTHS[text](language) if own.kind == "true_false" else text
