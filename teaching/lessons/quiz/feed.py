"""A live quiz on one pupil's device."""

from contextlib import suppress
from dataclasses import replace
from typing import cast

from django.http import Http404
from django.shortcuts import get_object_or_404

from classrooms.models.people import User
from learning.support import Needs, needs_of
from quizzes.answering import judge_or_refuse
from quizzes.frames import feedback_frame
from quizzes.models.live import Contestant, LiveAnswer, LiveQuiz, Mode, Phase
from quizzes.preferences import wants_text_only
from quizzes.questions import MAX_QUESTIONS, Answer, Judgement, Question
from quizzes.questions.easing import as_answered
from teaching.lessons.absence import note_heartbeat
from teaching.lessons.quiz import answering, clock, contestants, disguise, pacing
from teaching.lessons.quiz.standings import TEAM_ICONS, TEAM_NAMES, standings_of
from web.live.feed import Feed, Json, Version
from web.live.protocol import malformed
from web.refusal import Refusal


def class_quiz(pupil: User, key: str) -> LiveQuiz:
    if not pupil.is_pupil:
        raise Http404
    quizzes = LiveQuiz.objects.select_related("lesson")
    return get_object_or_404(quizzes, key=key, lesson__classroom=pupil.classroom_id)


class LiveQuizFeed(Feed):
    def __init__(self, user: User, key: str) -> None:
        super().__init__(user)
        self._quiz = class_quiz(user, key)
        self.groups = (self._quiz.group,)

    def heartbeat(self) -> None:
        if self._quiz.phase == Phase.OVER:
            return
        note_heartbeat(self._quiz.lesson, self.user)
        if not self._quiz.contestants.filter(pupil=self.user).exists():
            contestants.join(self._quiz.pk, self.user)
        pacing.close_if_overdue(self._quiz)

    def act(self, action: Json, version: Version) -> None:
        text_only = action.get("text_only", wants_text_only(self.user)) is True
        match action:
            case {"do": "answer", "number": number, "answer": given} if _is_question_number(number):
                given = disguise.undisguised_answer(self._quiz, number, given)
                answering.answer(self._quiz.pk, self.user, number, given, text_only)
            case {"do": "draft", "number": number, "answer": str(text)} if _is_question_number(number):
                answering.keep_draft(self._quiz.pk, self.user, number, text, text_only)
            case _:
                raise malformed()

    def frame(self, since: Version) -> Json | None:
        quiz = class_quiz(self.user, self._quiz.key)
        own = quiz.answers.filter(number=quiz.number, pupil=self.user).first()
        # Classmates' answers change nothing here, so 28 of them do not cost 28 frames each.
        version = 2 * quiz.version + (own is not None)
        if version == since:
            return None
        contestant = quiz.contestants.filter(pupil=self.user).first() or Contestant(pupil=self.user)
        needs = needs_of(self.user)
        has_extra_time = needs.extra_time or needs.no_clocks
        frame: Json = {
            "version": version,
            "phase": quiz.phase,
            "number": quiz.number,
            "total": len(quiz.questions),
            "paused": bool(quiz.paused_at),
            "score": _score(quiz, contestant),
            "seconds": clock.seconds_allowed(quiz, has_extra_time),
            "seconds_left": None if needs.no_clocks else clock.seconds_left(quiz, has_extra_time),
            "check_in": clock.seconds_until_due(quiz),
            "next_map": disguise.map_address(quiz, quiz.number + (quiz.phase != Phase.READY)),
        }
        if quiz.phase in (Phase.ASKING, Phase.REVEALED):
            frame |= self._question_in_hand(quiz, own, needs)
        return frame

    def _question_in_hand(self, quiz: LiveQuiz, own: LiveAnswer | None, needs: Needs) -> Json:
        question = answering.question_for(quiz, own.text_only if own else wants_text_only(self.user))
        question = as_answered(question, own and own.given, no_typing=needs.no_typing)
        held = None if own else quiz.held_answers.filter(number=quiz.number, pupil=self.user).first()
        answered: Json = {"own": own and {"answer": own.given}, "held": held and held.given}
        if quiz.phase == Phase.REVEALED:
            answered["feedback"] = _feedback(question, own, needs)
        shown = disguise.disguised_question(quiz, question, needs) | {"is_on_the_wall": True}
        return {"question": shown, **disguise.disguised_shapes(quiz, question, answered)}


def _is_question_number(number: object) -> bool:
    return type(number) is int and 0 <= number < MAX_QUESTIONS


def _feedback(question: Question, own: LiveAnswer | None, needs: Needs) -> Json:
    if not own:
        return feedback_frame(question, None, judge_or_refuse(question, None), needs) | {"points": 0}
    judgement = own.judgement
    if judgement.explanation:
        # The stored one is in the language of whoever handed the answer in, which may be the teacher.
        with suppress(Refusal):
            judgement = replace(
                judgement, explanation=judge_or_refuse(question, own.given, needs).explanation
            )
    if own.accepted:
        judgement = Judgement((replace(judgement.marks[0], correct=True, confused_with=""),))
    feedback = feedback_frame(question, cast(Answer, own.given), judgement, needs)
    return feedback | {"points": own.points, "accepted": own.accepted}


def _score(quiz: LiveQuiz, contestant: Contestant) -> Json:
    """A place is told only to those on the podium."""
    standings, pupil, team = standings_of(quiz), contestant.pupil_id, contestant.team
    entrant = team if quiz.mode == Mode.TEAMS else pupil
    return {
        "points": standings.points[pupil],
        "right": standings.scores[pupil].right,
        "answered": standings.scores[pupil].asked,
        "rank": next((step.rank for step in standings.podium if entrant in step.entrants), None),
        "team": None
        if team is None
        else {
            "name": str(TEAM_NAMES[team]),
            "icon": TEAM_ICONS[team],
            "points": standings.team_points.get(team, 0),
        },
        "together": {"right": standings.right_in_all, "goal": standings.goal}
        if quiz.mode == Mode.TOGETHER and quiz.phase != Phase.READY
        else None,
    }
