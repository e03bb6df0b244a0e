"""Moodle's GIFT format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from django.utils.translation import gettext as _
from markdown_it import MarkdownIt

from classrooms.rosters.names import tidy
from quizzes.questions.own import numbers
from quizzes.questions.own.content import MAX_EXPLANATION, OwnQuestion
from teaching.questions.files.found import Found, plain
from web.refusal import Refusal

BLANK = "_____"
_SPECIAL = "\\~=#{}:"
# While a question is taken apart, escaped marks are hidden as characters from Unicode's private area.
_HIDDEN = {mark: chr(0xF8F0 + at) for at, mark in enumerate(_SPECIAL)}
_SHOWN = str.maketrans({hidden: mark for mark, hidden in _HIDDEN.items()})
_ANSWER_PART = re.compile(r"\{\s*([=~#}]|(t|f|true|false)\s*[#}])", re.IGNORECASE)
_QUESTION = re.compile(
    r"\s*(?:::(.*?)::)?\s*(?:\[(html|moodle|plain|markdown)\])?([^{}]*)\{([^{}]*)\}([^{}]*)", re.DOTALL
)
_CHOICE = re.compile(r"([=~])\s*(?:%(-?\d+(?:[.,]\d+)?)%)?([^=~#]*)(?:#([^=~]*))?")
_FORMAT = re.compile(r"^\s*\[(html|moodle|plain|markdown)\]")
_TRUTHS = {"t": True, "true": True, "f": False, "false": False}
_MARKDOWN = MarkdownIt("commonmark")


class _Choice(NamedTuple):
    mark: str
    percent: float
    text: str
    feedback: str


def is_gift(text: str) -> bool:
    return bool(_ANSWER_PART.search(text))


def read(text: str, found: Found) -> None:
    for line, block in _blocks(text):
        found.take(line, block.translate(_SHOWN), partial(_question, block, partial(found.skip, line)))


def _blocks(text: str) -> Iterator[tuple[int, str]]:
    """An empty line ends a question, and so does a line that ends its answers, if more answers follow."""
    lines = [
        (number, re.sub(r"\\([\\~=#{}:n])", lambda escape: _HIDDEN.get(escape[1], " "), line).strip())
        for number, line in enumerate(text.split("\n"), 1)
        if not line.lstrip().upper().startswith(("//", "$CATEGORY"))
    ]
    first, block, after_a_gap = 0, "", False
    for number, line in lines:
        is_open = block.count("{") > block.count("}")
        goes_on = (
            ("{" not in line and "::" not in line) if is_open else ("{" not in block and line.startswith("{"))
        )
        follows_a_whole_one = block.endswith(("}", "}.")) and (line.startswith("::") or "{" in line)
        if line and block and ((after_a_gap and not goes_on) or follows_a_whole_one):
            yield first, block
            block = ""
        if line:
            first, block = (first, f"{block}\n{line}") if block else (number, line)
        after_a_gap = not line
    if block:
        yield first, block


def _question(block: str, leave_out: partial[None]) -> OwnQuestion:
    parts = _QUESTION.fullmatch(block)
    if not parts:
        if "{" not in block:
            raise Refusal(_("It is a text with no answers."))
        raise Refusal(
            _("It must have one pair of braces { } around its answers, and an empty line after it.")
        )
    title, markup, before, answers, after = parts.groups("")
    words = partial(_words, markup)
    answers, _mark, explanation = answers.strip().partition("####")
    prompt = words(f"{before}{BLANK}{after}" if words(after) else before) or words(title)
    own = OwnQuestion("", prompt, (), explanation=words(explanation))
    truth, *feedback = answers.split("#")
    if not answers.strip():
        raise Refusal(_("It is an essay question, which cannot be marked automatically."))
    if truth.strip().lower() in _TRUTHS:
        own = replace(own, kind="true_false", right=(_TRUTHS[truth.strip().lower()],))
        return _explained(own, map(words, feedback), leave_out)
    is_number = answers.startswith("#")
    listed = answers[1:].strip() if is_number else answers
    choices = [
        _Choice(mark, float(percent.replace(",", ".") or (100 if mark == "=" else 0)), text, words(said))
        for mark, percent, text, said in _CHOICE.findall(
            listed if listed.startswith(("=", "~")) else f"={listed}"
        )
    ]
    if is_number or not any(choice.mark == "~" for choice in choices):
        own = _without_options(own, choices, is_number, words, leave_out)
    else:
        # Beside an answer with full marks, one with fewer is not right.
        least = 100 if any(choice.percent == 100 for choice in choices) else 0.001
        right = tuple(words(choice.text) for choice in choices if choice.percent >= least)
        wrong = tuple(words(choice.text) for choice in choices if choice.percent < least)
        own = replace(own, kind="choice", right=right, wrong=wrong)
    return _explained(
        own, (f"{words(each.text)}: {each.feedback}" for each in choices if each.feedback), leave_out
    )


def _without_options(
    own: OwnQuestion, choices: list[_Choice], is_number: bool, words: partial[str], leave_out: partial[None]
) -> OwnQuestion:
    full = [choice for choice in choices if choice.percent == 100][: 1 if is_number else None]
    for choice in choices:
        if choice.percent > 0 and choice not in full:
            leave_out(
                words(choice.text),
                _("Only this answer is left out: there are no part marks or second numbers."),
            )
    if is_number:
        return replace(own, kind="number", right=tuple(_range(choice.text) for choice in full))
    if not any("->" in choice.text for choice in full):
        return replace(own, kind="typed", right=tuple(words(choice.text) for choice in full))
    pairs = [
        (words(left), words(right)) for left, _arrow, right in (each.text.partition("->") for each in full)
    ]
    for spare in (right for left, right in pairs if not left):
        leave_out(spare, _("Only this answer is left out: it has no partner."))
    return replace(own, kind="pairs", right=tuple(pair for pair in pairs if pair[0]))


def _explained(own: OwnQuestion, feedback: Iterable[str], leave_out: partial[None]) -> OwnQuestion:
    """We have one explanation, so the feedback on each answer goes into it."""
    whole = tidy(" ".join([own.explanation, *feedback]))
    if len(whole) <= MAX_EXPLANATION:
        return replace(own, explanation=whole)
    leave_out(whole, _("Only the feedback is left out: it is too long."))
    return replace(own, explanation="")


def _range(text: str) -> tuple[float, float]:
    """From "2469:5" or "2464..2474". In GIFT a dot is always a decimal mark."""
    parts = re.split(r":|\.\.", "".join(text.split()).replace(",", "."))
    if len(parts) > 2 or not all(re.fullmatch(r"[-+]?\d{0,15}\.?\d{1,9}", part, re.ASCII) for part in parts):
        raise Refusal(_("“%(text)s” is not a number.") % {"text": tidy(text)[:40]})
    first, second = map(float, [*parts, "0"][:2])
    lowest, highest = sorted((first, second) if ".." in text else (first - second, first + second))
    return numbers.tidy(lowest), numbers.tidy(highest)


def _words(markup: str, text: str) -> str:
    if own_markup := _FORMAT.match(text):
        markup, text = own_markup[1], text[own_markup.end() :]
    text = text.translate(_SHOWN)
    if markup == "plain":
        return tidy(text)
    if markup == "markdown":
        text = _MARKDOWN.render(text.replace(BLANK, "\\_" * len(BLANK)))
    return plain(text)


def write(questions: Iterable[OwnQuestion]) -> str:
    """GIFT has no pins or pictures."""
    blocks = []
    for own in questions:
        explanation = f" ####{_escaped(own.explanation)}" if own.explanation else ""
        if own.kind == "pin":
            blocks.append(f"// {_('A pin cannot be exported:')} {own.prompt}")
        else:
            blocks.append(f"[plain]{_escaped(own.prompt)} {{{_answers(own)}{explanation}}}")
    return "\n\n".join(blocks) + "\n"


def _answers(own: OwnQuestion) -> str:
    match own.kind:
        case "true_false":
            return "TRUE" if own.right[0] else "FALSE"
        case "number":
            return "#" + "..".join(numbers.written(end, "en") for end in own.right[0])
        case "pairs":
            return " ".join(f"={_answer(left)} -> {_answer(right)}" for left, right in own.right)
        case "choice" if len(own.right) > 1:
            share = f"{100 / len(own.right):.5f}".rstrip("0").rstrip(".")
            marked = [
                *((f"~%{share}%", text) for text in own.right),
                *(("~%-100%", text) for text in own.wrong),
            ]
        case _:
            marked = [*(("=", text) for text in own.right), *(("~", text) for text in own.wrong)]
    return " ".join(mark + _answer(text) for mark, text in marked)


def _answer(text: str) -> str:
    """One that would be read as an arrow, a weight or a format goes as HTML."""
    if "->" in text or text.startswith(("%", "[")):
        text = "[html]" + text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return _escaped(text)


def _escaped(text: str) -> str:
    return re.sub(r"([\\~=#{}:])", r"\\\1", text)
