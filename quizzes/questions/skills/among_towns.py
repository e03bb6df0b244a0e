"""Directions, distances and positions are asked of towns, since a country or a river is not in one spot."""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from geography.languages import Text
from geography.towns import TOWNS, has_towns, town_for, towns_near
from quizzes.questions.question import Question
from quizzes.questions.skills.sketch import Label, Sketch
from quizzes.questions.skills.skill import Skill


class AmongTowns(Skill):
    """A question's `about` is the town that it sets out from."""

    def suits(self, codes: Iterable[str]) -> bool:
        return has_towns(codes)

    def starts(self, codes: Sequence[str]) -> list[str]:
        return list(dict.fromkeys(map(town_for, codes)))

    def near(self, start: str, starts: Collection[str]) -> list[str]:
        nearest = [code for code in towns_near(start) if code != start]
        return sorted(nearest, key=lambda code: code not in starts)

    def about(self, start: str, random: Random) -> str:
        return start

    def name(self, code: str) -> Text:
        return TOWNS[code].name

    def labels(self, question: Question) -> list[Label]:
        codes = filter(None, [question.about, *sorted(question.options)])
        return [Label(TOWNS[code].position, TOWNS[code].name, code == question.about) for code in codes]

    def finished(self, sketch: Sketch, question: Question, language: str, *, is_solved: bool) -> Sketch:
        """With the towns on top of all else."""
        answer = TOWNS[question.countries[0]].position
        if is_solved:
            sketch.point_out(answer, TOWNS[question.about].position if question.about else None)
        sketch.add_labels(language)
        return sketch
