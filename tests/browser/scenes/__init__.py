"""Every kind of page and state, for test_accessibility.py.

A scene is a generator. It brings its page into one state after another, and yields a name for each.
"""

from tests.browser.scenes import games, lessons, pupils, quizzes, schools, teachers, term

SCENES = [
    scene for part in (pupils, teachers, games, quizzes, lessons, term, schools) for scene in part.SCENES
]
