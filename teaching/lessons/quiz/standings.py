"""The scores of a live quiz, from the questions whose answers have been shown."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import pgettext_lazy

from classrooms.models.evidence import Evidence
from learning.scores import Score, scores_by
from quizzes.models.live import LiveQuiz, Mode
from teaching.lessons.quiz import scoring

TEAM_NAMES = (
    pgettext_lazy("team", "The Suns"),
    pgettext_lazy("team", "The Mountains"),
    pgettext_lazy("team", "The Comets"),
    pgettext_lazy("team", "The Forests"),
    pgettext_lazy("team", "The Volcanoes"),
    pgettext_lazy("team", "The Compasses"),
)
TEAM_ICONS = ("sun", "mountain", "sparkles", "tree-deciduous", "flame", "compass")


@dataclass(frozen=True)
class Standings:
    """Points and scores are by pupil's id. The rest leaves out those who are absent."""

    points: Counter[int]
    scores: dict[int, Score]
    right_in_all: int
    team_points: dict[int, int]
    goal: int
    podium: list[scoring.Step]


def standings_of(quiz: LiveQuiz) -> Standings:
    contestants = list(quiz.taking_part.values_list("pupil", "team", "first_number"))
    team_of = {pupil: team for pupil, team, _first in contestants}
    asked = {pupil: set(range(first, len(quiz.questions))) for pupil, _team, first in contestants}
    points: Counter[int] = Counter()
    by_team: dict[int | None, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    shown = quiz.answers.filter(number__lt=quiz.revealed_count)
    for pupil, number, earned in shown.values_list("pupil", "number", "points"):
        points[pupil] += earned
        if pupil in team_of:
            asked[pupil].add(number)
            by_team[team_of[pupil]][number].append(earned)
    # An average of those who answered, so that neither its size nor its wifi decides a team's score.
    team_points = {
        team: round(sum(map(fmean, by_team[team].values()))) for team in team_of.values() if team is not None
    }
    ranked: dict[str, dict[int, int]] = {
        Mode.INDIVIDUALS: {pupil: points[pupil] for pupil in team_of},
        Mode.TEAMS: team_points,
    }
    possible = sum(
        len(quiz.questions[number]["countries"]) for numbers in asked.values() for number in numbers
    )
    scores = _scores(quiz)
    return Standings(
        points=points,
        scores=scores,
        right_in_all=sum(scores[pupil].right for pupil in team_of),
        team_points=team_points,
        goal=scoring.goal(possible),
        podium=scoring.podium(ranked.get(quiz.mode, {})),
    )


def _scores(quiz: LiveQuiz) -> dict[int, Score]:
    """Without the open question, whose verdict is still a secret."""
    rows = Evidence.objects.filter(source=quiz.source).exclude(step__startswith=f"{quiz.revealed_count}-")
    return defaultdict(Score, {pupil: score for (pupil,), score in scores_by(rows, "pupil").items()})
