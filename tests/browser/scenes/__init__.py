"""Every kind of page and state, for test_accessibility.py.

A scene is a generator. It brings its page into one state after another, and yields a name for each.
"""

from tests.browser.scenes import games, lessons, pupils, quizzes, teachers, term

SCENES = [*pupils.SCENES, *teachers.SCENES, *games.SCENES, *quizzes.SCENES, *lessons.SCENES, *term.SCENES]
