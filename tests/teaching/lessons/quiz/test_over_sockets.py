import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from django.urls import reverse

from classrooms.models.evidence import Evidence
from quizzes.questions import right_answer
from teaching.lessons.ending import ending_of
from tests.support import cast, lessons
from tests.support.sockets import FeedSocket


def test_28_answers_in_the_same_instant_are_28_on_the_wall_and_in_the_evidence(site):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupils = lessons.make_pupils(classroom, 28)
    lesson = lessons.start_lesson(classroom, pupils)
    quiz = lessons.open_quiz(lesson)
    lessons.advance(quiz)
    starting_line = threading.Barrier(28)

    def answer(socket, option):
        starting_line.wait()
        return socket.act({"do": "answer", "number": 0, "answer": option})["ok"]

    with ExitStack() as stack, ThreadPoolExecutor(28) as at_once:
        wall = stack.enter_context(
            FeedSocket(site, reverse("lesson:projector_feed", args=[lesson.key]), teacher)
        )
        path = reverse("live_quiz:feed", args=[quiz.key])
        sockets = [stack.enter_context(FeedSocket(site, path, pupil)) for pupil in pupils]
        assert all(list(at_once.map(answer, sockets, [0, 1, 2, 3] * 7)))
        assert wall.wait_for(lambda frame: frame["phase"] == "revealed")["quiz"]["votes"] == [7] * 4
        verdicts = [
            socket.wait_for(lambda frame: "feedback" in frame)["feedback"]["correct"] for socket in sockets
        ]

    assert verdicts == [option == right_answer(quiz.question, "en") for option in range(4)] * 7
    assert Evidence.objects.filter(source=quiz.source).count() == 28
    assert (ending_of(lesson).answers, ending_of(lesson).right) == (28, 7)
