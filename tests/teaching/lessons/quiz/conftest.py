import pytest

from tests.support.lessons import advance, make_pupils, open_quiz, start_lesson


@pytest.fixture
def pupils(classroom):
    return make_pupils(classroom, 3)


@pytest.fixture
def ask(classroom, pupils):
    def first_question(**choices):
        quiz = open_quiz(start_lesson(classroom, pupils), pupils, **choices)
        advance(quiz)
        return quiz

    return first_question
