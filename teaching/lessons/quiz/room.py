"""What the whole room may see of a live quiz: how the answers fell, and never whose they were."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from geography import worldmap
from geography.places import PLACES
from learning.wording import capital_name, country_name, language
from quizzes.answering import judge_or_refuse
from quizzes.frames import feedback_frame, map_key_of
from quizzes.models.live import LiveAnswer, LiveQuiz, Mode, Phase
from quizzes.own_frames import solved_board
from quizzes.questions import Question
from teaching.lessons.quiz import disguise, pacing
from teaching.lessons.quiz.standings import TEAM_ICONS, TEAM_NAMES, standings_of
from web.live.feed import Json

_WRONG_ANSWERS_SHOWN = 3


@dataclass(frozen=True)
class Bar:
    label: str
    count: int
    is_right: bool = False


def stage_frame(quiz: LiveQuiz) -> Json | None:
    """The question for a `Stage`, and its answer once that is shown."""
    if quiz.phase not in (Phase.ASKING, Phase.REVEALED):
        return None
    question = quiz.question
    shown = disguise.disguised_question(quiz, question)
    frame: Json = {"number": quiz.number, "question": shown, "feedback": None}
    if quiz.phase == Phase.REVEALED:
        answers = list(quiz.class_answers)
        picks = _picks(answers)
        feedback = feedback_frame(question, None, judge_or_refuse(question, None))
        if question.form == "map" and (missed := _commonest_wrong(question, picks)):
            around = [*question.countries, *missed, *PLACES[question.countries[0]].neighbours]
            framed = [code for code in around if code != "RU" or code in question.countries]
            feedback["scene"] = worldmap.scene(
                language(), frame=framed, right=question.countries, wrong=missed, on=map_key_of(question)
            )
        elif question.own and question.form == "pin":
            pins = [(answer.given, answer.correct) for answer in answers if answer.given]
            feedback |= solved_board(question.own, pins)
        frame |= {
            "feedback": disguise.disguised_shapes(quiz, question, feedback),
            "headline": _headline(answers, len(pacing.asked_now(quiz))),
            "votes": _votes(question, answers),
        }
    return frame


def side_context(quiz: LiveQuiz) -> dict[str, Any]:
    """For the templates beside the question: the count, the bars, the teams and the podium."""
    standings = standings_of(quiz)
    contestants = list(quiz.taking_part.select_related("pupil").order_by("pupil__name", "pk"))
    names = {contestant.pupil_id: contestant.pupil.short_name for contestant in contestants}
    answers = [] if quiz.phase == Phase.READY else list(quiz.class_answers)
    by_team = quiz.mode == Mode.TEAMS
    return {
        "quiz": quiz,
        "names": list(names.values()),
        "answered": len(answers),
        "asked": len(pacing.asked_now(quiz)),
        "bars": _bars(quiz.question, answers) if quiz.phase == Phase.REVEALED else [],
        "teams": [
            {
                "name": TEAM_NAMES[team],
                "icon": TEAM_ICONS[team],
                "members": [names[one.pupil_id] for one in contestants if one.team == team],
            }
            for team in range(quiz.team_count)
        ],
        "podium": [
            {
                "rank": step.rank,
                "points": step.points,
                "count": len(step.entrants),
                "names": sorted(str(TEAM_NAMES[one]) if by_team else names[one] for one in step.entrants)
                if step.is_named
                else [],
            }
            for step in standings.podium
        ],
        "right_in_all": standings.right_in_all,
        "goal": standings.goal,
    }


def _headline(answers: Sequence[LiveAnswer], asked: int) -> str:
    """Those who gave no answer are neither right nor wrong."""
    right = sum(answer.correct for answer in answers)
    if not answers:
        return _("Nobody answered this one")
    if not right:
        return _("A new one to learn!")
    if len(answers) < asked:
        counts = {"answered": len(answers), "asked": asked, "right": right}
        return _("%(answered)s of %(asked)s answered, and %(right)s got it right") % counts
    if right == len(answers) > 1:
        return _("Everyone got it right!")
    return _("%(right)s of %(total)s got it right") % {"right": right, "total": len(answers)}


def _picks(answers: Sequence[LiveAnswer]) -> Counter[str]:
    """How many answered with each country. "" stands for answers that name none."""
    marked = [(answer, answer.judgement.marks[0]) for answer in answers if answer.given is not None]
    return Counter(mark.country if answer.correct else mark.confused_with for answer, mark in marked)


def _votes(question: Question, answers: Sequence[LiveAnswer]) -> list[int]:
    """For each option, if there are any to choose among."""
    if question.form not in ("choice", "several"):
        return []
    if not question.own:
        picks = _picks(answers)
        return [picks[code] for code in question.options]
    chosen = [answer.given if isinstance(answer.given, list) else [answer.given] for answer in answers]
    return [sum(index in indexes for indexes in chosen) for index in range(len(question.options))]


def _commonest_wrong(question: Question, picks: Counter[str]) -> list[str]:
    wrong = [code for code in picks if code and code not in question.countries]
    return sorted(wrong, key=lambda code: (-picks[code], code))[:_WRONG_ANSWERS_SHOWN]


def _as_asked(question: Question, code: str) -> str:
    return capital_name(code) if question.asked == "capital" and PLACES[code].capital else country_name(code)


def _bars(question: Question, answers: Sequence[LiveAnswer]) -> list[Bar]:
    """Made of the atlas's own names, so nothing that a pupil typed reaches the wall."""
    if question.own:
        return _bars_of_her_own(answers)
    if question.form == "pairs":
        paired = Counter(
            mark.country for answer in answers for mark in answer.judgement.marks if mark.correct
        )
        return [Bar(country_name(code), paired[code], is_right=True) for code in question.countries]
    picks = _picks(answers)
    bars = []
    if question.form != "choice":
        (right,) = question.countries
        bars = [Bar(_as_asked(question, right), picks[right], is_right=True)]
        bars += [Bar(_as_asked(question, code), picks[code]) for code in _commonest_wrong(question, picks)]
        if others := picks.total() - sum(bar.count for bar in bars):
            bars.append(Bar(_("Other answers"), others))
    if unsure := len(answers) - picks.total():
        bars.append(Bar(_("Did not know"), unsure))
    return bars


def _bars_of_her_own(answers: Sequence[LiveAnswer]) -> list[Bar]:
    right, unsure = sum(one.correct for one in answers), sum(one.given is None for one in answers)
    others = [Bar(_("Other answers"), len(answers) - right - unsure), Bar(_("Did not know"), unsure)]
    return [Bar(_("Right answers"), right, is_right=True), *(bar for bar in others if bar.count)]
