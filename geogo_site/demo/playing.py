"""Simulated pupils at real rounds and real tables."""

from collections.abc import Sequence
from random import Random

from classrooms.models.assignments import Assignment
from games.bots import advise, observe
from games.engine import Playthrough, geogo, shuffler
from games.engine.country_cards import country_of, kind_of
from games.registry import REGISTRY
from games.tables import state
from games.tables.opening import SeatPlan, open_table
from games.tables.play import advance
from geogo_site.demo.clock import Clock
from geogo_site.demo.learners import Learner
from geography.places import PLACES
from quizzes.answering import answer_question
from quizzes.models.rounds import Round
from quizzes.questions import right_answer
from quizzes.questions.run import Run

_BOT_LEVEL = "medium"
# Pupils mostly lay the cards that they are sure of.
_CHANCE_OF_A_GAMBLE = 0.3


def answer_round(learner: Learner, round_: Round, clock: Clock, stop_after: int | None = None) -> None:
    learner.pupil.note_visit()
    while not round_.finished_at and round_.answered != stop_after:
        step = Run.from_json(round_.run).waiting[0]
        # A question that comes back has just had its answer shown.
        answer = learner.answer(step.question) if step.try_number == 1 else right_answer(step.question, "nb")
        clock.tick(12)
        answer_question(round_, round_.answered, answer)


def play_game(
    game: str,
    learners: Sequence[Learner],
    codes: Sequence[str],
    clock: Clock,
    random: Random,
    assignment: Assignment | None = None,
) -> None:
    """To the end, with a bot for company if there is only one pupil."""
    seats: list[SeatPlan] = [learner.pupil for learner in learners]
    if len(seats) == 1:
        seats.append(_BOT_LEVEL)
    for learner in learners:
        learner.pupil.note_visit()
    shuffle, seed = shuffler(random), random.getrandbits(32)
    options = REGISTRY[game].options_for(codes, len(seats))
    opened = open_table(learners[0].pupil, game, options, seats, assignment, starter=0, shuffle=shuffle)
    table = state.load(opened.key)
    while table.played and table.to_move is not None:
        move = advise(observe(table.played, table.to_move), _BOT_LEVEL, seed).move
        mover = learners[table.to_move] if table.to_move < len(learners) else None
        if mover and game == "geogo":
            move = _as_a_pupil_would(mover, table.played, move)
        clock.tick(6)
        table = advance(table, move, mover.pupil if mover else None, shuffle)


def _as_a_pupil_would(learner: Learner, played: Playthrough, advised: str) -> str:
    """A card that the pupil does not know may end up on a stack from the same part of the world."""
    placement = geogo.placement(played.state, advised)
    if not placement or placement.answer_in_view:
        return advised
    code = country_of(placement.card)
    is_sure = learner.knows(code, kind_of(placement.bottom), kind_of(placement.card))
    if is_sure or learner.random.random() > _CHANCE_OF_A_GAMBLE:
        return advised
    for move in played.legal_moves():
        other = geogo.placement(played.state, move)
        if not other or other.right or other.card != placement.card:
            continue
        if PLACES[country_of(other.bottom)].continents[0] in PLACES[code].continents:
            return move
    return advised
