import pytest
from django.urls import reverse

from classrooms.models.evidence import Attempt
from games.models import Status
from quizzes.models.live import Phase
from quizzes.questions import right_answer
from teaching.lessons import tables
from teaching.lessons.ending import ending_of
from teaching.lessons.feeds import DeskFeed, ProjectorFeed
from teaching.lessons.following import FollowFeed
from teaching.lessons.quiz.standings import standings_of
from tests.support import lessons
from tests.support.lessons import advance, follow, give, open_quiz, quiz_frame, seat, teach


@pytest.fixture
def pupils(classroom):
    return lessons.make_pupils(classroom, 4)


@pytest.fixture
def lesson(classroom, pupils):
    return lessons.start_lesson(classroom, pupils)


@pytest.fixture(params=["pupil", "teacher", "logout"])
def mark(request, lesson, client_for):
    """Each way of leaving, with its way back."""

    def set_absent(pupil, absent):
        if request.param == "pupil":
            FollowFeed(pupil).act({"do": "absent", "absent": absent}, None)
        elif request.param == "teacher":
            teach(lesson, "absent", pupil=pupil.pk, absent=absent)
        elif absent:
            client_for(pupil).post(reverse("classrooms:logout"))
        else:
            follow(pupil)

    return set_absent


def wall(lesson):
    frame = ProjectorFeed(lesson.classroom.teachers.first(), lesson.key).snapshot()
    return frame["bar"] + frame["body"]


def seat_of(lesson, pupil):
    seats = [(table.key, table.seat_of(pupil.pk)) for table in tables.current(lesson)]
    return next((found for found in seats if found[1] is not None), None)


def answer_rightly(quiz, pupils):
    for pupil in pupils:
        give(quiz, pupil, right_answer(quiz.question, "nb"))


def test_an_absent_pupil_is_in_no_stage_of_the_lesson(lesson, pupils, mark):
    ill, *others = pupils
    for _ in range(2):
        mark(ill, True)
    assert "3 of 4 are here" in wall(lesson)
    for stage in (lambda: None, lambda: seat(lesson), lambda: teach(lesson, "deal")):
        stage()
        assert ill.short_name not in wall(lesson) and others[0].short_name in wall(lesson)
    quiz = open_quiz(lesson, others, mode="teams")
    advance(quiz)
    answer_rightly(quiz, others)
    assert quiz.phase == Phase.REVEALED
    assert ending_of(lesson).pupils == 3


def test_her_own_pages_neither_lead_her_nor_bring_her_back_until_the_next_lesson(lesson, pupils, client_for):
    ill = pupils[0]
    teach(lesson, "absent", pupil=ill.pk, absent=True)
    quiz = open_quiz(lesson, pupils)
    advance(quiz)
    client_for(ill).post(reverse("classrooms:logout"))
    assert (follow(ill)["place"], follow(ill)["is_absent"]) == (None, True)
    assert give(quiz, ill, 0)["code"] == "absent"
    assert not quiz.contestants.filter(pupil=ill).exists()
    for page in (quiz.get_absolute_url(), reverse("lesson:room")):
        assert client_for(ill).get(page).url == reverse("home:index")
    teach(lesson, "end")
    lessons.start_lesson(lesson.classroom)
    assert follow(ill)["place"]["url"] == reverse("lesson:room")


def test_the_teacher_can_mark_her_before_she_logs_in_and_she_can_take_it_back(classroom, pupil):
    lesson = lessons.start_lesson(classroom)
    for absent in (True, False):
        teach(lesson, "absent", pupil=pupil.pk, absent=absent)
        assert ending_of(lesson).pupils == 0
    teach(lesson, "absent", pupil=pupil.pk, absent=True)
    assert follow(pupil)["place"] is None
    FollowFeed(pupil).act({"do": "absent", "absent": False}, None)
    assert pupil.short_name in wall(lesson)


def test_a_place_in_the_plan_is_freed_and_given_back(lesson, pupils, mark):
    seat(lesson)
    for absent in (True, False):
        mark(pupils[0], absent)
        assert (pupils[0].short_name in wall(lesson)) != absent


@pytest.mark.parametrize("way", ["random", "teams"])
def test_she_leaves_a_table_in_play_and_comes_back_to_the_same_cards(lesson, pupils, mark, way):
    seat(lesson, way=way)
    teach(lesson, "deal")
    teach(lesson, "pause", paused=True)
    before = [seat_of(lesson, pupil) for pupil in pupils]
    for pupil in pupils[:3]:
        mark(pupil, True)
        assert seat_of(lesson, pupil) is None and pupil.short_name not in wall(lesson)
    assert Attempt.objects.get().pupil == pupils[3]
    for pupil in reversed(pupils[:3]):
        mark(pupil, False)
    assert [seat_of(lesson, pupil) for pupil in pupils] == before
    assert Attempt.objects.count() == 4


def test_a_table_that_everyone_has_left_waits_unseen(lesson, pupils, mark):
    seat(lesson, seats=2)
    teach(lesson, "deal")
    first = tables.current(lesson)[0]
    leavers = [pupil for pupil in pupils if first.seat_of(pupil.pk) is not None]
    for pupil in leavers:
        mark(pupil, True)
    teach(lesson, "pause", paused=False)
    assert tables.current(lesson)[0].paused
    assert "0 of 1 tables" in wall(lesson) and "Table 2" in wall(lesson) and "Table 1" not in wall(lesson)
    mark(leavers[0], False)
    assert not tables.current(lesson)[0].paused
    mark(leavers[0], True)
    teach(lesson, "end")
    assert set(lesson.tables.values_list("status", flat=True)) == {Status.CLOSED}


def test_the_question_stops_waiting_and_the_goal_holds_only_what_she_is_asked(lesson, pupils, mark):
    ill, *others = pupils
    quiz = open_quiz(lesson, pupils, mode="together", countries="europe")
    advance(quiz)
    answer_rightly(quiz, others)
    assert (quiz.phase, standings_of(quiz).goal) == (Phase.ASKING, 27)
    mark(ill, True)
    quiz.refresh_from_db()
    assert (quiz.phase, standings_of(quiz).goal) == (Phase.REVEALED, 20)
    advance(quiz, times=2)
    mark(ill, False)
    assert standings_of(quiz).goal == 26  # two thirds of 3 * 10 + 8


def test_her_answers_leave_the_wall_with_her_and_come_back_with_her(lesson, pupils, mark):
    quiz = open_quiz(lesson, pupils, mode="teams")
    advance(quiz)
    answer_rightly(quiz, pupils[:1])
    team = quiz_frame(quiz, pupils[0])["score"]["team"]["name"]
    mark(pupils[0], True)
    assert "<strong>0</strong> of 3 have answered" in wall(lesson)
    mark(pupils[0], False)
    assert "<strong>1</strong> of 4 have answered" in wall(lesson)
    advance(quiz)
    score = quiz_frame(quiz, pupils[0])["score"]
    assert (score["points"], score["team"]["name"]) == (100, team)


def test_logging_out_at_the_end_changes_neither_the_podium_nor_the_ending(lesson, pupils, client_for):
    quiz = open_quiz(lesson, pupils)
    advance(quiz)
    answer_rightly(quiz, pupils[:1])
    teach(lesson, "finish")
    before = (wall(lesson), ending_of(lesson))
    for pupil in pupils:
        client_for(pupil).post(reverse("classrooms:logout"))
    assert (wall(lesson), ending_of(lesson)) == before


def test_what_she_missed_at_home_is_not_the_classs_homework(lesson, pupils):
    quiz = open_quiz(lesson, pupils)
    advance(quiz)
    give(quiz, pupils[0], (right_answer(quiz.question, "nb") + 1) % 4)
    teach(lesson, "absent", pupil=pupils[0].pk, absent=True)
    ending = ending_of(lesson)
    assert (ending.facts, ending.confusions, ending.answers, pupils[0].evidence.count()) == ([], [], 0, 1)


def test_the_desk_has_every_teams_total(lesson, pupils, teacher):
    quiz = open_quiz(lesson, pupils[:3], mode="teams")
    advance(quiz)
    answer_rightly(quiz, pupils[:1])
    advance(quiz)
    desk = DeskFeed(teacher, lesson.key).snapshot()["body"]
    for total in ("Suns <strong>100", "Mountains <strong>0", "Comets <strong>0"):
        assert total in desk
    assert "Comets" not in wall(lesson)
