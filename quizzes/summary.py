"""What a finished round's page tells."""

from dataclasses import dataclass

from classrooms.models.evidence import Evidence
from geography.languages import Text
from geography.places import PLACES, Place
from learning.scores import Score, score_of
from learning.wording import language
from quizzes.models.rounds import Round
from quizzes.questions.own.showing import key_in_words
from quizzes.questions.run import Run
from quizzes.questions.skills import SKILLS


@dataclass(frozen=True)
class Summary:
    # The score or, in a round of mistakes, how many of them were put right.
    right: int
    total: int
    # Missed at first, and right when it came back.
    put_right: int
    best_streak: int
    right_countries: list[Place]
    missed_countries: list[Place]
    # How it is done, if the round was on a skill. Its places were only examples.
    tip: Text | None
    # The teacher's own questions that were missed, each with its key.
    missed_own: list[tuple[str, str]]

    @property
    def has_mistakes(self) -> bool:
        return bool(self.missed_countries or self.missed_own)

    @property
    def codes(self) -> list[str]:
        """The missed ones first, as a deck may not have room for all."""
        return [country.code for country in self.missed_countries + self.right_countries]

    @property
    def share(self) -> int:
        return round(100 * Score(self.right, self.total).share)


def summarise(round_: Round) -> Summary:
    run = Run.from_json(round_.run)
    marks = [mark for _, mark in run.first_tries]
    of_places = [mark for question, mark in run.first_tries if not question.own]
    missed = dict.fromkeys(mark.country for mark in of_places if not mark.correct)
    right = dict.fromkeys(mark.country for mark in of_places if mark.country not in missed)
    if round_.is_of_mistakes:
        score = Score(sum(mark.correct for mark in marks), len(marks))
    else:
        score = score_of(Evidence.objects.filter(pupil=round_.user_id, source=round_.source))
    shown = next((step.question.shown for step in run.done if not step.question.own), "")
    return Summary(
        right=score.right,
        total=score.asked,
        put_right=sum(step.correct for step in run.done if step.try_number > 1),
        best_streak=max(run.streaks),
        right_countries=[PLACES[code] for code in right],
        missed_countries=[PLACES[code] for code in missed],
        tip=skill.tip if (skill := SKILLS.get(shown)) else None,
        missed_own=[
            (question.own.prompt, key_in_words(question.own, language()))
            for question, mark in run.first_tries
            if question.own and not mark.correct
        ],
    )
