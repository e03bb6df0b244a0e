"""Questions on reading maps and figures. They are in the score, and outside mastery."""

from collections.abc import Mapping

from quizzes.questions.skills.colours import Colours
from quizzes.questions.skills.compass import Compass
from quizzes.questions.skills.distance import Distance
from quizzes.questions.skills.grid import Grid
from quizzes.questions.skills.higher import Higher
from quizzes.questions.skills.skill import Skill

SKILLS: Mapping[str, Skill] = {
    skill.key: skill for skill in (Compass(), Distance(), Grid(), Colours(), Higher())
}
