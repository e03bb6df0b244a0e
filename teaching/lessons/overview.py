"""What the teacher's desk and the projector show of each stage, for their templates."""

from collections.abc import Sequence
from typing import Any

from django.urls import reverse
from django.utils import timezone

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import User
from classrooms.rosters.enrolment import pupils_by_name
from games.models import Status
from games.registry import REGISTRY
from games.tables import cover
from games.tables.state import TableState
from learning.support import needs_by_pupil
from quizzes.models.live import LiveQuiz, Phase
from teaching.lessons import self_paced, slides, stages, tables
from teaching.lessons.actions import COVER_WAITS
from teaching.lessons.attendance import present_ids, said_absent
from teaching.lessons.forms import WAY_NAMES
from teaching.lessons.plan import plan_of
from teaching.lessons.quiz import accepting, clock, late, room
from teaching.lessons.quiz.standings import TEAM_ICONS, TEAM_NAMES, standings_of

STUCK_SECONDS = 45

Context = dict[str, Any]


def overview(lesson: Lesson) -> Context:
    """`check_in` says when the clock alone may change it, and `is_idle` that the class waits for a choice."""
    pupils, present = pupils_by_name(lesson.classroom), present_ids(lesson)
    context: Context = {
        "lesson": lesson,
        "pupils": pupils,
        "here": [pupil for pupil in pupils if pupil.pk in present],
        "absent": said_absent(lesson),
        "is_idle": lesson.stage == Stage.GATHERING,
        # It goes on until the teacher says.
        "is_open_ended": lesson.stage in (Stage.SLIDES, Stage.PRACTICE),
        "check_in": None,
    }
    if lesson.stage in (Stage.SEATING, Stage.TABLES):
        plan = plan_of(lesson)
        context |= {"plan": plan, "game_name": REGISTRY[plan.game].name, "way_name": WAY_NAMES[plan.way]}
        context |= (
            _seating(lesson, pupils) if lesson.stage == Stage.SEATING else _tables(lesson, context["here"])
        )
    elif lesson.stage == Stage.SLIDES:
        context["slide"] = slides.slide_in_view(lesson.activity)
    elif lesson.stage == Stage.PRACTICE:
        context |= self_paced.progress(lesson)
        context["practising"] = [(pupil, context["scores"][pupil.pk,]) for pupil in context["here"]]
    elif quiz := stages.current_quiz(lesson):
        context |= room.side_context(quiz)
        context |= {"is_idle": quiz.phase == Phase.OVER, "check_in": clock.seconds_until_due(quiz)}
    return context


def quiz_register(quiz: LiveQuiz, pupils: Sequence[User]) -> Context:
    """For the teacher's eyes only: each pupil's part, and what they typed."""
    standings, needs = standings_of(quiz), needs_by_pupil(pupil.pk for pupil in pupils)
    teams = dict(quiz.taking_part.values_list("pupil", "team"))
    answered = set(quiz.class_answers.values_list("pupil", flat=True))
    best_first = sorted(standings.team_points.items(), key=lambda total: (-total[1], total[0]))
    return {
        "register": [
            {
                "pupil": pupil,
                "has_joined": pupil.pk in teams,
                "has_answered": pupil.pk in answered,
                "has_extra_time": needs[pupil.pk].extra_time,
                "team": "" if (team := teams.get(pupil.pk)) is None else TEAM_NAMES[team],
                "right": standings.scores[pupil.pk].right,
                "answered": standings.scores[pupil.pk].asked,
                "points": standings.points[pupil.pk],
            }
            for pupil in pupils
        ],
        "team_totals": [
            {"name": TEAM_NAMES[team], "icon": TEAM_ICONS[team], "points": points}
            for team, points in best_first
        ],
        "disputable": accepting.disputable(quiz),
        "uncounted": late.uncounted(quiz),
        "extra_seconds_left": clock.extra_seconds_left(quiz),
    }


def _seating(lesson: Lesson, pupils: Sequence[User]) -> Context:
    layout = plan_of(lesson).layout
    places = dict(lesson.attending.values_list("pupil", "place"))
    seated = {place: pupil for pupil in pupils if (place := places.get(pupil.pk)) is not None}
    return {
        # The last table is empty, to move someone to.
        "planned": [
            [
                {
                    "names": [seated[place].short_name for place in seat if place in seated],
                    "places": [(place, seated.get(place)) for place in seat],
                }
                for seat in layout.places_at(table)
            ]
            for table in range(layout.table_count(seated) + 1)
        ],
        "bench": [pupil for pupil in pupils if pupil.pk in places and places[pupil.pk] is None],
    }


def _tables(lesson: Lesson, here: Sequence[User]) -> Context:
    numbered = enumerate(tables.current(lesson), 1)
    in_use = {number: table for number, table in numbered if not tables.is_deserted(table)}
    current = list(in_use.values())
    playing = [table for table in current if table.status == Status.PLAYING]
    seated = {sitter.user_id for table in current for seat in table.seats for sitter in seat.sitters}
    moments = [
        seconds
        for table in playing
        for seconds in (cover.seconds_until_cover(table), STUCK_SECONDS - _waited(table))
        if seconds is not None and seconds > 0
    ]
    return {
        "tables": [_table(table) | {"number": number} for number, table in in_use.items()],
        "finished": len(current) - len(playing),
        "bench": [pupil for pupil in here if pupil.pk not in seated],
        "cover_waits": COVER_WAITS,
        "is_idle": not playing,
        "check_in": min(moments, default=None),
    }


def _table(table: TableState) -> Context:
    is_playing = table.status == Status.PLAYING
    # Scores may give a game's matches away until the end.
    scores = table.played.scores() if table.played and table.status == Status.OVER else ()
    return {
        "key": table.key,
        "url": reverse("games:table", args=[table.key]),
        "is_playing": is_playing,
        "percent": round(100 * tables.progress_of(table)) if is_playing else 100,
        "seats": [
            {
                "name": seat.name,
                "is_bot": not seat.sitters,
                "is_covered": is_playing and seat.is_covered,
                "is_away": is_playing and bool(seat.sitters) and not seat.is_present,
                "has_turn": index == table.to_move,
                "is_stuck": index == table.to_move and not seat.bot_plays and _waited(table) > STUCK_SECONDS,
                "score": scores[index] if scores else None,
            }
            for index, seat in enumerate(table.seats)
        ],
    }


def _waited(table: TableState) -> float:
    return 0 if table.paused else (timezone.now() - table.waiting_since).total_seconds()
