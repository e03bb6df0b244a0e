import json
from collections import Counter

import pytest

from classrooms.models.evidence import Attempt, Evidence
from learning.progress import commonest_confusions
from quizzes.models.live import LiveAnswer, Phase
from quizzes.preferences import choose_text_only
from quizzes.questions import right_answer
from teaching.lessons.ending import ending_of
from teaching.lessons.feeds import DeskFeed, ProjectorFeed
from teaching.lessons.quiz import clock, room
from teaching.lessons.quiz.answering import question_for
from teaching.lessons.quiz.feed import LiveQuizFeed
from teaching.lessons.quiz.standings import standings_of
from tests.support import cast
from tests.support.lessons import (
    advance,
    give,
    let_time_pass,
    open_quiz,
    quiz_frame,
    start_lesson,
    teach,
)
from web.refusal import Refusal


def right(quiz):
    return right_answer(quiz.question, "nb")


def wrong(quiz):
    return (right(quiz) + 1) % 4


def test_one_of_three_submits_three_times(ask, pupils):
    quiz = ask()
    assert all(give(quiz, pupils[0], answer)["ok"] for answer in (wrong(quiz), right(quiz), right(quiz)))
    assert (room.side_context(quiz)["answered"], quiz.phase) == (1, Phase.ASKING)
    assert list(Evidence.objects.values_list("correct", flat=True)) == [False]


def test_the_answer_is_shown_when_all_have_answered_and_a_retry_is_still_acknowledged(ask, pupils):
    quiz = ask()
    for pupil, answer in zip(pupils, (right(quiz), wrong(quiz), None), strict=True):
        give(quiz, pupil, answer)
    assert quiz.phase == Phase.REVEALED
    votes = room.stage_frame(quiz)["votes"]
    assert (votes[right(quiz)], votes[wrong(quiz)], sum(votes)) == (1, 1, 2)
    advance(quiz)
    assert give(quiz, pupils[0], 0, number=0)["ok"]
    assert LiveAnswer.objects.count() == 3


def test_refreshing_three_times_keeps_the_question_the_answer_and_the_score(ask, pupils):
    quiz = ask()
    give(quiz, pupils[0], right(quiz))
    advance(quiz, times=2)
    frame = give(quiz, pupils[0], 2)["frame"]
    assert (frame["number"], frame["own"], frame["score"]["points"]) == (1, {"answer": 2}, 100)
    assert [quiz_frame(quiz, pupils[0]) for _ in range(3)] == [frame] * 3


def test_nothing_tells_the_answer_or_the_verdict_before_the_teacher_does(ask, pupils):
    quiz = ask(form="typed")
    frame = give(quiz, pupils[0], right(quiz))["frame"]
    assert "feedback" not in frame and frame["score"]["points"] == 0
    for shown in (quiz_frame(quiz, pupils[1]), room.stage_frame(quiz)):
        assert right(quiz) not in json.dumps(shown, ensure_ascii=False)


def test_a_pupil_who_arrives_at_question_4_has_no_wrong_answers(ask, classroom):
    quiz = ask()
    advance(quiz, times=6)
    late = cast.make_pupil(classroom)
    assert quiz_frame(quiz, late)["number"] == 3
    assert give(quiz, late, 0, number=2)["code"] == "too_late"
    give(quiz, late, right(quiz))
    teach(quiz.lesson, "finish")
    score = quiz_frame(quiz, late)["score"]
    assert (score["right"], score["answered"]) == (1, 1)
    assert list(late.evidence.values_list("correct", flat=True)) == [True]
    assert Attempt.objects.get(pupil=late, activity="live-quiz").finished_at


def test_a_repeated_next_skips_nothing(ask):
    quiz = ask()
    for phase in ("ready", "asking", "asking", "revealed", "revealed", "asking"):
        teach(quiz.lesson, "advance", number=0, phase=phase)
    quiz.refresh_from_db()
    assert (quiz.number, quiz.phase) == (1, Phase.ASKING)


@pytest.mark.parametrize("answer", [9, -1, True, "Oslo", [0], {"a": 1}])
def test_what_is_no_answer_costs_nothing(ask, pupils, answer):
    quiz = ask()
    assert give(quiz, pupils[0], answer)["code"] == "malformed"
    assert give(quiz, pupils[0], right(quiz))["ok"]
    assert LiveAnswer.objects.get().correct


def test_a_question_is_named_by_a_whole_number(ask, pupils):
    quiz = ask()
    assert [give(quiz, pupils[0], 0, number)["code"] for number in (False, "0", 10**30)] == ["malformed"] * 3


def test_a_pupil_who_is_moved_to_another_class_is_not_waited_for(ask, pupils, other_pupil):
    quiz = ask()
    pupils[2].classroom = other_pupil.classroom
    pupils[2].save()
    for pupil in pupils[:2]:
        give(quiz, pupil, 0)
    assert quiz.phase == Phase.REVEALED


def test_the_clock_closes_the_question_and_being_slow_is_not_being_wrong(ask, pupils):
    quiz = ask(seconds=60)
    let_time_pass(quiz, 63)
    assert give(quiz, pupils[0], right(quiz))["code"] == "too_late"
    assert quiz_frame(quiz, pupils[0])["phase"] == Phase.REVEALED
    assert not Evidence.objects.exists()


def test_extra_time_is_for_one_pupil_and_the_others_are_not_told(ask, pupils):
    quiz = ask(seconds=60)
    before = quiz_frame(quiz, pupils[1])
    teach(quiz.lesson, "extra_time", pupil=pupils[0].pk, wanted=True)
    let_time_pass(quiz, 70)
    own, other = (quiz_frame(quiz, pupil) for pupil in pupils[:2])
    assert other["seconds_left"] < 0 < own["seconds_left"]
    assert (other["phase"], other["seconds"], other.keys()) == (Phase.ASKING, 60, before.keys())
    assert give(quiz, pupils[1], 0)["code"] == "too_late"
    assert give(quiz, pupils[0], 0)["ok"]
    assert quiz.phase == Phase.REVEALED


def test_a_pause_stops_the_clock_and_the_answers(ask, pupils):
    quiz = ask(seconds=60)
    let_time_pass(quiz, 20)
    teach(quiz.lesson, "pause", paused=True)
    let_time_pass(quiz, 600)
    teach(quiz.lesson, "pause", paused=True)
    assert give(quiz, pupils[0], 0)["code"] == "paused"
    assert quiz_frame(quiz, pupils[0])["phase"] == Phase.ASKING
    teach(quiz.lesson, "pause", paused=False)
    assert give(quiz, pupils[0], 0)["ok"]
    assert 0 < clock.seconds_left(quiz) <= 40


@pytest.mark.parametrize("speed_points", ["", "on"])
def test_speed_counts_only_if_chosen(ask, pupils, speed_points):
    quiz = ask(speed_points=speed_points)
    give(quiz, pupils[0], right(quiz))
    give(quiz, pupils[1], wrong(quiz))
    let_time_pass(quiz, 100)
    give(quiz, pupils[2], right(quiz))
    quick, mistaken, slow = (standings_of(quiz).points[pupil.pk] for pupil in pupils)
    assert (quick > 100, mistaken, slow) == (bool(speed_points), 0, 100)


def test_each_right_pair_gives_its_share(ask, pupils):
    quiz = ask(form="pairs", length=5)
    first, second, *rest = right(quiz)
    give(quiz, pupils[0], [second, first, *rest])
    advance(quiz)
    assert standings_of(quiz).points[pupils[0].pk] == 60
    assert sorted(bar.count for bar in room.side_context(quiz)["bars"]) == [0, 0, 1, 1, 1]


def test_teams_are_even_and_a_bigger_one_gains_nothing(ask, pupils, classroom):
    quiz = ask(mode="teams")
    late = cast.make_pupil(classroom)
    for pupil in [late, *pupils]:
        give(quiz, pupil, wrong(quiz) if pupil == pupils[2] else right(quiz))
    assert sorted(Counter(quiz.contestants.values_list("team", flat=True)).values()) == [1, 1, 2]
    assert sorted(standings_of(quiz).team_points.values()) == [0, 100, 100]


def test_a_class_that_plays_together_has_a_goal_and_no_podium(ask, pupils):
    quiz = ask(mode="together", countries="europe")
    give(quiz, pupils[0], right(quiz))
    advance(quiz)
    score = quiz_frame(quiz, pupils[0])["score"]
    assert (score["together"], score["rank"]) == ({"right": 1, "goal": 20}, None)


def test_an_accepted_answer_is_right_on_screen_and_in_reports_and_can_be_taken_back(ask, pupils, classroom):
    quiz = ask(form="typed")
    for pupil, typed in zip(pupils, ("Lima", " lima", "Quito"), strict=True):
        give(quiz, pupil, typed)
    lima = LiveAnswer.objects.get(pupil=pupils[0])
    for accepted in (True, True, False, True):
        teach(quiz.lesson, "accept", answer=lima.pk, accepted=accepted)
        counted = dict(Evidence.objects.counted().values_list("pupil", "correct"))
        assert Evidence.objects.counted().count() == 3
        assert [counted[pupil.pk] for pupil in pupils] == [accepted, accepted, False]
        frame = quiz_frame(quiz, pupils[1])
        assert (frame["feedback"]["correct"], frame["score"]["points"]) == (accepted, 100 * accepted)
        assert len(commonest_confusions(classroom)) == 2 - accepted
        assert room.side_context(quiz)["bars"][0].count == 2 * accepted


def test_a_near_miss_is_told_so_until_the_teacher_accepts_it(ask, pupils):
    quiz = ask(form="typed")
    near_misses = {"NO": "Oslop", "SE": "Stokkhall", "DK": "Kopenhall", "FI": "Helsingby", "IS": "Rekavig"}
    give(quiz, pupils[0], near_misses[quiz.question.countries[0]])
    give(quiz, pupils[1], "vet ikke")
    advance(quiz)
    assert [quiz_frame(quiz, pupil)["feedback"]["nearly"] for pupil in pupils] == [True, False, False]
    teach(quiz.lesson, "accept", answer=LiveAnswer.objects.get(pupil=pupils[0]).pk, accepted=True)
    assert not quiz_frame(quiz, pupils[0])["feedback"]["nearly"]


def test_only_a_typed_answer_can_be_accepted(ask, pupils):
    quiz = ask()
    give(quiz, pupils[0], wrong(quiz))
    advance(quiz)
    with pytest.raises(Refusal):
        teach(quiz.lesson, "accept", answer=LiveAnswer.objects.get().pk, accepted=True)


def test_a_pupil_who_cannot_use_the_map_is_asked_about_the_same_country_in_words(classroom, pupils):
    choose_text_only(pupils[0], True)
    quiz = open_quiz(start_lesson(classroom, pupils), pupils, asked="map", form="map")
    advance(quiz)
    question = quiz_frame(quiz, pupils[0])["question"]
    assert question == quiz_frame(quiz, pupils[0])["question"]
    assert question["form"] == "choice" and "picture" not in json.dumps(question)
    assert give(quiz, pupils[0], 0)["ok"]
    assert Evidence.objects.get().country == quiz.question.countries[0]


def test_text_only_changes_an_open_question_but_not_an_answered_one(classroom, pupils, client_for):
    quiz = open_quiz(start_lesson(classroom, pupils), pupils, asked="map", form="map")
    advance(quiz)
    assert give(quiz, pupils[1], None)["ok"]
    for pupil in pupils[:2]:
        assert "Text only" in client_for(pupil).get(quiz.get_absolute_url()).text
        choose_text_only(pupil, True)
    assert [quiz_frame(quiz, pupil)["question"]["form"] for pupil in pupils[:2]] == ["choice", "map"]


@pytest.mark.parametrize(("shown", "asked"), [("country", "flag"), ("map", "country"), ("flag", "map")])
def test_text_only_keeps_the_options_so_the_same_tap_is_right_in_both(ask, pupils, shown, asked):
    quiz = ask(shown=shown, asked=asked, countries="europe", length=5)
    choose_text_only(pupils[0], True)
    for _ in quiz.questions:
        assert question_for(quiz, text_only=True).options == quiz.question.options
        assert "picture" not in json.dumps(quiz_frame(quiz, pupils[0])["question"])
        give(quiz, pupils[0], right(quiz))
        advance(quiz, times=2)
    assert standings_of(quiz).scores[pupils[0].pk] == (5, 5)


def test_an_answer_is_judged_by_the_wording_that_was_on_the_screen(classroom, pupils):
    quiz = open_quiz(start_lesson(classroom, pupils), pupils, asked="map", form="map")
    advance(quiz)
    choose_text_only(pupils[0], True)
    action = {"do": "answer", "number": 0, "text_only": False, "answer": right_answer(quiz.question, "nb")}
    LiveQuizFeed(pupils[0], quiz.key).act(action, None)
    assert LiveAnswer.objects.get().correct


@pytest.mark.parametrize(
    ("answers", "headline"),
    [
        ([right] * 3, "Everyone got it right!"),
        ([right] * 2, "2 of 3 answered, and 2 got it right"),
        ([right, wrong, right], "2 of 3 got it right"),
        ([], "Nobody answered this one"),
    ],
)
def test_everyone_means_everyone_who_was_asked(ask, pupils, classroom, answers, headline):
    quiz = ask()
    for pupil, answer in zip(pupils, answers, strict=False):
        give(quiz, pupil, answer(quiz))
    teach(quiz.lesson, "advance", number=0, phase="asking")
    quiz.refresh_from_db()
    quiz_frame(quiz, cast.make_pupil(classroom))
    assert room.stage_frame(quiz)["headline"] == headline


def test_each_pair_is_a_question_in_the_score_and_the_goal_as_in_the_ending(ask, pupils):
    quiz = ask(form="pairs", length=5, mode="together")
    first, second, *rest = right(quiz)
    give(quiz, pupils[0], [second, first, *rest])
    advance(quiz)
    score, ending = quiz_frame(quiz, pupils[0])["score"], ending_of(quiz.lesson)
    assert (score["right"], score["answered"]) == (ending.right, ending.answers) == (3, 5)
    assert score["together"] == {"right": 3, "goal": 10}


def test_only_the_desk_knows_of_a_clock_with_extra_time(ask, pupils, teacher):
    quiz = ask(seconds=60)
    teach(quiz.lesson, "extra_time", pupil=pupils[0].pk, wanted=True)
    let_time_pass(quiz, 70)
    desk, wall = (feed(teacher, quiz.lesson.key).snapshot() for feed in (DeskFeed, ProjectorFeed))
    assert 0 < desk["extra_seconds_left"] <= 50 and wall["extra_seconds_left"] is None
