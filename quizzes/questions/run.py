"""A list of questions being worked through, in which the missed ones come back."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, replace
from random import Random
from typing import Any

from quizzes.questions.easing import FEWER_OPTIONS, without_typing
from quizzes.questions.judging import Judgement, Mark
from quizzes.questions.making import make_question
from quizzes.questions.module import Module
from quizzes.questions.options import OPTION_COUNT
from quizzes.questions.question import Answer, Question
from quizzes.questions.words import in_words

# The last try is a multiple choice, and after it the round moves on: nobody gets stuck.
MOST_TRIES = 3
# A round that goes badly must not grow to three times its length.
_MOST_LAST_TRIES = 5
_QUESTIONS_BETWEEN_TRIES = 3
# For how many questions an answer card is fresh in mind.
FRESH_FOR = 3


@dataclass(frozen=True, slots=True)
class Step:
    question: Question
    try_number: int = 1
    answer: Answer = None
    # None until it is answered.
    marks: tuple[Mark, ...] | None = None
    timed_out: bool = False
    # On the map and in words, a question has two forms. Another device may still be showing this one.
    other_form: Question | None = None
    # New places that are shown before this question is asked.
    meets: tuple[str, ...] = ()

    def reworded(self, text_only: bool) -> "Step":
        if text_only == self.question.text_only:
            return self
        if other := self.other_form or (self.question.form == "map" and in_words(self.question)):
            return replace(self, question=other, other_form=self.question)
        return replace(self, question=replace(self.question, text_only=text_only))

    def as_answered(self, answer: object) -> "Step":
        """In the form that this answer is for: a shape's key is a text, and an option's index is not."""
        if (
            self.other_form
            and answer is not None
            and isinstance(answer, str) != (self.question.form == "map")
        ):
            return self.reworded(self.other_form.text_only)
        return self

    @property
    def correct(self) -> bool:
        return self.marks is not None and all(mark.correct for mark in self.marks)

    def to_json(self) -> dict[str, Any]:
        return {
            "question": self.question.to_json(),
            "try_number": self.try_number,
            "answer": self.answer,
            "marks": self.marks and [asdict(mark) for mark in self.marks],
            "timed_out": self.timed_out,
            "other_form": self.other_form and self.other_form.to_json(),
            "meets": list(self.meets),
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Step":
        marks = stored["marks"] and tuple(Mark(**mark) for mark in stored["marks"])
        questions = {
            key: Question.from_json(stored[key]) for key in ("question", "other_form") if stored.get(key)
        }
        return cls(**{**stored, **questions, "marks": marks, "meets": tuple(stored.get("meets", ()))})


@dataclass(frozen=True, slots=True)
class Run:
    done: tuple[Step, ...]
    waiting: tuple[Step, ...]

    @classmethod
    def of(cls, questions: Iterable[Question | Step]) -> "Run":
        return cls((), tuple(each if isinstance(each, Step) else Step(each) for each in questions))

    def to_json(self) -> list[dict[str, Any]]:
        return [step.to_json() for step in self.done + self.waiting]

    @classmethod
    def from_json(cls, stored: list[dict[str, Any]]) -> "Run":
        steps = [Step.from_json(step) for step in stored]
        return cls(tuple(s for s in steps if s.marks), tuple(s for s in steps if not s.marks))

    def is_helped(self, code: str) -> bool:
        """Whether the answer to the next question has just been shown."""
        marks = [mark for step in self.done[-FRESH_FOR:] for mark in step.marks or ()]
        is_fresh = any(code in (mark.country, mark.confused_with) for mark in marks)
        return is_fresh or self.waiting[0].try_number > 1

    def after(
        self,
        answer: Answer,
        judgement: Judgement,
        *,
        among: Collection[str],
        timed_out: bool = False,
        random: Random | None = None,
    ) -> "Run":
        step, rest = self.waiting[0], self.waiting[1:]
        missed = [mark for mark in judgement.marks if not mark.correct and step.try_number < MOST_TRIES]
        if step.try_number + 1 == MOST_TRIES:
            last_tries = sum(each.try_number == MOST_TRIES for each in self.done + self.waiting)
            missed = missed[: max(0, _MOST_LAST_TRIES - last_tries)]
        again = tuple(_next_try(step, mark, among, random) for mark in missed)
        return Run(
            (
                *self.done,
                replace(step.as_answered(answer), answer=answer, marks=judgement.marks, timed_out=timed_out),
            ),
            rest[:_QUESTIONS_BETWEEN_TRIES] + again + rest[_QUESTIONS_BETWEEN_TRIES:],
        )

    def without_typing(self) -> "Run":
        """With the next question as a multiple choice, if it was to be typed."""
        first = [replace(step, question=without_typing(step.question)) for step in self.waiting[:1]]
        return Run(self.done, (*first, *self.waiting[1:]))

    def after_a_try_at_filling(self, answer: Answer, judgement: Judgement) -> "Run":
        """When a map is filled, a miss is tried again at once, unless the pupil has asked to be shown."""
        step = self.waiting[0]
        is_over = judgement.correct or answer is None or step.try_number == MOST_TRIES
        again = () if is_over else (Step(step.question, step.try_number + 1),)
        return Run(
            (*self.done, replace(step, answer=answer, marks=judgement.marks)), again + self.waiting[1:]
        )

    def reworded(self, text_only: bool) -> "Run":
        """With or without pictures from now on."""
        return Run(self.done, tuple(step.reworded(text_only) for step in self.waiting))

    @property
    def last_comes_back(self) -> bool:
        """Whether something from the question that was just answered will be asked again."""
        last = self.done[-1]
        missed = {mark.country for mark in last.marks or () if not mark.correct}
        return any(
            step.try_number > last.try_number and missed & {*step.question.countries} for step in self.waiting
        )

    @property
    def total(self) -> int:
        """How many things there were to answer at the start."""
        return sum(len(step.question.countries) for step in self.done + self.waiting if step.try_number == 1)

    @property
    def left(self) -> int:
        return sum(len(step.question.countries) for step in self.waiting)

    @property
    def first_tries(self) -> list[tuple[Question, Mark]]:
        return [(s.question, mark) for s in self.done if s.try_number == 1 for mark in s.marks or ()]

    @property
    def streaks(self) -> list[int]:
        """The lengths of the stretches of right answers. The last is the one that is running."""
        lengths = [0]
        for step in self.done:
            if step.correct:
                lengths[-1] += len(step.question.countries)
            else:
                lengths.append(0)
        return lengths


def asked_again(
    question: Question, mark: Mark, among: Collection[str], form: str = "", random: Random | None = None
) -> Question:
    """The same thing, with new options that include the one it was taken for."""
    if question.own and question.own.kind == "true_false":
        return question
    if not question.is_on_facts:
        shuffled = (random or Random()).sample(question.options, len(question.options))
        return replace(question, options=tuple(shuffled))
    module = Module(question.shown, question.asked, form or question.form, question.text_only)
    confusions = {mark.country: [mark.confused_with]}
    count = (
        FEWER_OPTIONS if (question.form, len(question.options)) == ("choice", FEWER_OPTIONS) else OPTION_COUNT
    )
    again = make_question(
        mark.country, module, among=among, confusions=confusions, random=random, option_count=count
    )
    return replace(again, area=question.area)


def _next_try(step: Step, mark: Mark, among: Collection[str], random: Random | None) -> Step:
    try_number = step.try_number + 1
    form = "choice" if try_number == MOST_TRIES else ""
    return Step(asked_again(step.question, mark, among, form, random), try_number)
