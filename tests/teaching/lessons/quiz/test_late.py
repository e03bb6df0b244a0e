import pytest
from django.utils import translation

from classrooms.models.evidence import Evidence
from quizzes.questions import right_answer
from teaching.lessons.quiz import late
from teaching.lessons.quiz.feed import LiveQuizFeed
from teaching.lessons.quiz.standings import standings_of
from tests.support.lessons import advance, give, let_time_pass, quiz_frame, teach


def type_in(quiz, pupil, text):
    LiveQuizFeed(pupil, quiz.key).act({"do": "draft", "number": 0, "answer": text}, None)


def counted():
    return list(Evidence.objects.values_list("pupil", "correct"))


@pytest.mark.parametrize("close", [advance, lambda quiz: teach(quiz.lesson, "finish")])
def test_unsent_text_counts_if_it_is_right_and_half_a_word_is_left_to_the_teacher(ask, pupils, close):
    quiz = ask(form="typed")
    capital = right_answer(quiz.question, "nb")
    for pupil, texts in zip(pupils, ([capital[:2], capital], [capital[:2]], [capital, ""]), strict=True):
        for text in texts:
            type_in(quiz, pupil, text)
    assert (quiz_frame(quiz, pupils[0])["held"], counted()) == (capital, [])
    close(quiz)
    quiz.refresh_from_db()
    assert counted() == [(pupils[0].pk, True)]
    assert [(one.held.pupil, one.wording) for one in late.uncounted(quiz)] == [(pupils[1], capital[:2])]


def test_text_that_the_teacher_hands_in_is_explained_in_the_pupil_s_language(ask, pupils):
    quiz = ask(form="typed")
    quiz.questions[0]["countries"] = ["SE"]
    quiz.save()
    type_in(quiz, pupils[0], "Stokholm")
    advance(quiz)
    assert quiz.answers.get().explanation == "It is written: Stockholm"
    with translation.override("nb"):
        frame = LiveQuizFeed(pupils[0], quiz.key).frame(None)
    assert frame["feedback"]["explanation"] == "Slik skrives det: Stockholm"


def test_text_that_arrives_after_the_answer_is_shown_never_counts_by_itself(ask, pupils):
    quiz = ask(form="typed")
    capital = right_answer(quiz.question, "nb")
    advance(quiz)
    type_in(quiz, pupils[0], capital)
    assert give(quiz, pupils[1], capital)["code"] == "too_late"
    teach(quiz.lesson, "finish")
    assert counted() == []


def test_the_teacher_counts_a_late_answer_once_against_its_own_question(ask, pupils):
    quiz = ask(speed_points="on")
    right = right_answer(quiz.question, "nb")
    country = quiz.question.countries[0]
    advance(quiz, times=2)
    for pupil, answers in zip(pupils, ([right], [(right + 1) % 4, right], [None, 9]), strict=True):
        for answer in answers:
            assert give(quiz, pupil, answer, number=0)["code"] == "too_late"
    waiting = late.uncounted(quiz)
    assert ([one.is_right for one in waiting], counted()) == ([True, False], [])
    for _ in range(2):
        teach(quiz.lesson, "count_late", answers=[one.held.pk for one in waiting])
    assert sorted(counted()) == [(pupils[0].pk, True), (pupils[1].pk, False)]
    assert set(Evidence.objects.values_list("country", flat=True)) == {country}
    assert (standings_of(quiz).points[pupils[0].pk], late.uncounted(quiz)) == (100, [])


def test_nothing_is_held_for_a_question_that_is_yet_to_come_or_typed_after_the_clock(ask, pupils):
    quiz = ask(form="typed", seconds=60)
    assert give(quiz, pupils[0], "Oslo", number=1)["code"] == "too_late"
    let_time_pass(quiz, 63)
    type_in(quiz, pupils[0], "Oslo")
    assert not quiz.held_answers.exists()
