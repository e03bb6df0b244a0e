"""The scores of a live quiz, from the questions whose answers have been shown."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from django.utils.translation import pgettext_lazy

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
    """The counters are by pupil's id."""

    points: Counter[int]
    right: Counter[int]
    answered: Counter[int]
    team_points: dict[int, int]
    goal: int
    podium: list[scoring.Step]


def standings_of(quiz: LiveQuiz) -> Standings:
    contestants = list(quiz.contestants.values_list("pupil", "team", "first_number"))
    team_of = {pupil: team for pupil, team, _first in contestants}
    points = Counter(dict.fromkeys(team_of, 0))
    right: Counter[int] = Counter()
    answered: Counter[int] = Counter()
    by_team: dict[int | None, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    shown = quiz.answers.filter(number__lt=quiz.revealed_count)
    for pupil, number, correct, earned in shown.values_list("pupil", "number", "correct", "points"):
        points[pupil] += earned
        right[pupil] += correct
        answered[pupil] += 1
        by_team[team_of.get(pupil)][number].append(earned)
    # An average of those who answered, so that neither its size nor its wifi decides a team's score.
    team_points = {
        team: round(sum(map(fmean, by_team[team].values()))) for team in team_of.values() if team is not None
    }
    ranked: dict[str, dict[int, int]] = {Mode.INDIVIDUALS: points, Mode.TEAMS: team_points}
    goal = scoring.goal(sum(len(quiz.questions) - first for _pupil, _team, first in contestants))
    return Standings(points, right, answered, team_points, goal, scoring.podium(ranked.get(quiz.mode, {})))
