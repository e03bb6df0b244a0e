"""Turns a teacher's questions into ones that a round, a live quiz or a test can ask."""

from collections.abc import Sequence
from hashlib import blake2s
from random import Random

from geography.spelling import fold
from quizzes.questions.own import numbers
from quizzes.questions.own.content import OwnQuestion
from quizzes.questions.question import OWN, Question

TRUE, FALSE = "true", "false"
_DECOYS = 3


def ask_all(own: Sequence[OwnQuestion], random: Random) -> list[Question]:
    return [ask(each, random, among=own) for each in own]


def mixed(own: Sequence[Question], ours: Sequence[Question], random: Random) -> list[Question]:
    """Each keeps its order: hers may build on each other, and ours must not give each other away."""
    sides = [iter(own)] * len(own) + [iter(ours)] * len(ours)
    return [next(side) for side in random.sample(sides, len(sides))]


def ask(own: OwnQuestion, random: Random, among: Sequence[OwnQuestion] = ()) -> Question:
    """What is to be typed has options too, which only a pupil who does not type is shown."""
    options: Sequence[str] = ()
    match own.kind:
        case "choice":
            form, options = "several" if len(own.right) > 1 else "choice", (*own.right, *own.wrong)
        case "true_false":
            form = "choice"
        case "typed":
            form, options = "typed", _with_other_answers(own, among, random)
        case "number":
            form, options = "typed", _with_other_numbers(own, random)
        case "pairs":
            form, options = "pairs", [right for _left, right in own.right]
        case _:
            form = "pin"
    shuffled = (TRUE, FALSE) if own.kind == "true_false" else tuple(random.sample(options, len(options)))
    # Two pairs that were always crossed would be as easy as pairs that stand solved.
    if form == "pairs" and len(options) > 2 and shuffled == tuple(options):
        shuffled = (*shuffled[1:], shuffled[0])
    name = blake2s(repr(own).encode(), digest_size=4).hexdigest()
    return Question(form, OWN, OWN, (name,), shuffled, own=own)


def _with_other_answers(own: OwnQuestion, among: Sequence[OwnQuestion], random: Random) -> list[str]:
    taken = set(map(fold, own.right))
    typed = [other.right[0] for other in among if other.kind == "typed"]
    chosen = [text for other in among if other.kind == "choice" for text in (*other.right, *other.wrong)]
    texts = [*random.sample(typed, len(typed)), *random.sample(chosen, len(chosen))]
    others = list({fold(text): text for text in texts if fold(text) not in taken}.values())
    return [own.right[0], *others[:_DECOYS]] if others else []


def _with_other_numbers(own: OwnQuestion, random: Random) -> list[str]:
    """Evenly spaced, with the right one anywhere among them."""
    middle, margin = numbers.middle_and_margin(*own.right[0])
    step = 3 * margin + (max(1, round(abs(middle) / 20)) if middle == int(middle) else abs(middle) / 5)
    below = random.randint(0, _DECOYS if middle < 0 else min(_DECOYS, int(middle // step)))
    # Six decimals are never taken for thousands.
    return [f"{middle + (at - below) * step:.6f}" for at in range(_DECOYS + 1)]
