"""A lesson on the teacher's desk, on the wall and on a pupil's device."""

from quizzes.questions import right_answer
from tests.browser.scenes.tour import shows
from tests.browser.steps.lesson import WALL_QUESTIONS, answer_as_a_class_would
from tests.support import cast, lessons


class Room:
    def __init__(self, tour, pupils=6):
        self.tour = tour
        self.teacher = cast.make_teacher()
        self.classroom = cast.make_classroom(self.teacher)
        self.pupil, *self.others = lessons.make_pupils(self.classroom, pupils)
        self.lesson = None

    def begin(self):
        self.lesson = lessons.start_lesson(self.classroom, [self.pupil, *self.others[:-1]])

    def desk(self):
        self.tour.become(self.teacher)
        self.tour.open("lesson:class", self.classroom.pk)

    def wall(self):
        self.tour.become(self.teacher)
        self.tour.open("lesson:projector", self.lesson.key)

    def device(self, path):
        self.tour.become(self.pupil)
        self.tour.page.goto(path)

    def desk_and_wall(self, name, awaited="#lesson-title"):
        for screen in (self.desk, self.wall):
            screen()
            self.tour.wait_for(awaited)
            yield f"{screen.__name__}-{name}"


@shows(
    "lesson:class", "lesson:projector", "lesson:projector_closed", "lesson:room", "games:table", "home:index"
)
def lesson_at_tables(tour):
    room = Room(tour, pupils=35)
    room.desk()
    yield "desk-start"
    room.begin()
    yield from room.desk_and_wall("gathering")
    room.device("/lesson/")
    yield "device-room"
    lessons.seat(room.lesson)
    room.desk()
    tour.page.locator('[data-place="0"]').click()
    yield "desk-seating"
    room.wall()
    tour.wait_for("#lesson-title")
    yield "wall-seating"
    lessons.teach(room.lesson, "deal")
    yield from room.desk_and_wall("tables")
    tour.page.locator("#lesson-bar button[data-confirm]").first.click()
    yield "lesson-confirm"
    tour.open("lesson:projector_closed", room.lesson.key)
    yield "wall-closed"
    room.device("/lesson/")
    tour.page.wait_for_url("**/games/table/**")
    tour.page.locator("#connection + button").click()
    yield "device-not-here"
    tour.page.locator("#not-here .primary").click()
    tour.wait_for("#follow.absent")
    yield "device-absent"
    room.desk()
    tour.page.locator("#roll summary").click()
    yield "desk-roll"


@shows("lesson:class", "lesson:projector", "lesson:summary", "lesson:room", "live_quiz:play")
def live_quiz(tour):
    room = Room(tour)
    room.begin()
    choices = {"shown": "flag", "asked": "country", "form": "typed", "seconds": 60, "speed_points": "on"}
    quiz = lessons.open_quiz(room.lesson, [room.pupil, *room.others], **choices)
    yield from room.desk_and_wall("quiz-ready")
    room.device(quiz.get_absolute_url())
    tour.wait_for("#interlude h1")
    yield "device-ready"

    lessons.advance(quiz)
    lessons.teach(room.lesson, "pause", paused=True)
    tour.page.reload()
    tour.wait_for("#eyes-up")
    yield "device-eyes-up"
    lessons.teach(room.lesson, "pause", paused=False)
    lessons.give(quiz, room.pupil, right_answer(quiz.question, "nb"))
    tour.page.reload()
    tour.wait_for("#live-note .icon")
    yield "device-answered"

    answer_as_a_class_would(quiz, room.others[:-1])
    lessons.advance(quiz)
    tour.page.reload()
    tour.wait_for(".points-won")
    yield "device-revealed"
    lessons.give(quiz, room.others[-1], "Noreg")
    room.desk()
    tour.wait_for(".wordings")
    yield "desk-revealed"

    lessons.teach(room.lesson, "finish")
    room.device(quiz.get_absolute_url())
    tour.wait_for("#interlude h1")
    yield "device-quiz-over"
    room.wall()
    tour.wait_for(".podium")
    yield "wall-podium"

    lessons.teach(room.lesson, "end")
    room.wall()
    yield "wall-ending"
    tour.open("lesson:summary", room.lesson.key)
    yield "desk-ending"
    room.device("/lesson/")
    yield "device-thanks"


@shows("lesson:projector")
def questions_on_the_wall(tour):
    for name, choices in WALL_QUESTIONS.items():
        room = Room(tour)
        room.begin()
        quiz = lessons.open_quiz(room.lesson, [room.pupil, *room.others], **choices)
        if name == "pictures":
            room.wall()
            tour.wait_for("#lesson-title")
            yield "wall-teams"
        lessons.advance(quiz)
        answer_as_a_class_would(quiz, room.others)
        room.wall()
        tour.wait_for(".quiz-prompt")
        yield f"wall-{name}-asking"
        tour.wait_for("body:not(:has(.settling))")
        tour.page.keyboard.press("PageDown")
        tour.wait_for(".quiz-verdict")
        yield f"wall-{name}-revealed"


SCENES = [lesson_at_tables, live_quiz, questions_on_the_wall]
