"""Sets the scenes through the real code: games half played, and a live quiz under way."""

from collections.abc import Sequence
from random import Random

from django.db import transaction

from classrooms.models.lessons import Lesson, Stage
from classrooms.models.people import Classroom, User
from games.bots import advise, observe
from games.engine import shuffler
from games.models import Table
from games.registry import REGISTRY
from games.tables import state
from games.tables.opening import open_table
from games.tables.play import advance
from quizzes.models.live import Mode
from quizzes.questions import Module, make_question, right_answer
from teaching.lessons import stages
from teaching.lessons.attendance import note_presence
from teaching.lessons.quiz import answering, contestants, pacing

_SEED = 3
_QUIZ_COUNTRIES = ("JP", "KE", "CA", "BR", "IN", "PE", "EG", "NO", "AU", "MX")
_QUESTIONS_ASKED = 4
_SHARE_RIGHT = 0.7


# One transaction, so that the table's own bot finds its moves made when it wakes.
@transaction.atomic
def half_played(game: str, pupils: Sequence[User], moves: int) -> Table:
    """The pupils and a bot, at the start of the first pupil's next turn after this many moves."""
    shuffle = shuffler(Random(_SEED))
    table = open_table(
        pupils[0], game, REGISTRY[game].options_for(), [*pupils, "medium"], starter=0, shuffle=shuffle
    )
    now, last_seat = state.load(table.key), None
    while now.played and (seat := now.to_move) is not None:
        if moves <= 0 and seat == 0 and last_seat != 0:
            break
        move = advise(observe(now.played, seat), "medium", _SEED).move
        now = advance(now, move, pupils[seat] if seat < len(pupils) else None, shuffle)
        moves, last_seat = moves - 1, seat
    return table


def quiz_under_way(classroom: Classroom) -> Lesson:
    """A lesson whose flag quiz shows how the answers to a question fell."""
    random = Random(_SEED)
    pupils = list(classroom.pupils.order_by("pk"))
    module = Module("country", "flag", "choice")
    questions = [make_question(code, module, random=random) for code in _QUIZ_COUNTRIES]
    lesson = stages.start(classroom)
    for pupil in pupils:
        note_presence(lesson, pupil)
    with stages.changing(lesson.pk) as lesson:
        stages.enter(lesson, Stage.QUIZ)
        quiz = pacing.open_quiz(lesson, questions, mode=Mode.TEAMS)
    for pupil in pupils:
        contestants.join(quiz.pk, pupil)
    for number, question in enumerate(questions[:_QUESTIONS_ASKED]):
        quiz.refresh_from_db()
        pacing.advance(quiz.pk, quiz.number, quiz.phase)
        for pupil in pupils:
            knows = random.random() < _SHARE_RIGHT
            given = right_answer(question, "en") if knows else random.randrange(len(question.options))
            answering.answer(quiz.pk, pupil, number, given, text_only=False)
    return lesson
