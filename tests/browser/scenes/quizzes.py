"""Each form of question, asked and missed, and what comes before and after a round."""

from quizzes.rounds import start_round
from tests.browser.scenes.tour import shows
from tests.browser.steps.quiz import MODULES, NORDIC, answer, waiting_question
from tests.support import answers, cast
from tests.support.rounds import finish


def begin(tour, countries=NORDIC, **module):
    guest = cast.make_guest()
    round_ = start_round(guest, countries, seed=1, **module)
    tour.become(guest)
    tour.page.goto(round_.get_absolute_url())
    tour.wait_for("[data-state=asking]")
    return round_


@shows("quizzes:round")
def questions(tour):
    for name, module in MODULES.items():
        begin(tour, **module)
        yield f"quiz-{name}"
        answer(tour.page, waiting_question(tour.page), by="keyboard", rightly=False)
        tour.wait_for("#next")
        yield f"quiz-{name}-missed"


@shows("quizzes:round")
def skills(tour):
    begin(tour, shown="colours", length=1)
    yield "quiz-skill"
    answer(tour.page, waiting_question(tour.page), by="keyboard", rightly=False)
    tour.wait_for("#next .icon")
    yield "quiz-skill-missed"


@shows("quizzes:choose", "quizzes:round")
def rounds(tour):
    tour.open("quizzes:choose")
    yield "quiz-choose"
    round_ = begin(tour, ["CO", "PE"], shown="country", asked="capital", form="typed", seconds=60)
    answer(tour.page, waiting_question(tour.page), by="keyboard")
    tour.wait_for("#next")
    yield "quiz-typed-right"
    finish(round_, misses=1)
    tour.page.reload()
    yield "quiz-summary"
    begin(tour, shown="flag", asked="map", form="map", length=2)
    with tour.page.expect_navigation():
        tour.press("Bare tekst")
    yield "quiz-text-only"


@shows("quizzes:round")
def stamp(tour):
    round_ = begin(tour, ["NZ"], shown="country", asked="capital", form="typed")
    answers.learn(round_.user, "AU")
    answers.learn(round_.user, "NZ", ["flag", "map"])
    answers.answer(round_.user, "NZ", form="typed")
    finish(round_)
    tour.page.reload()
    tour.wait_for(".new-stamp")
    yield "quiz-stamp"


SCENES = [questions, skills, rounds, stamp]
