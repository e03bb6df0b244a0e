"""Each form of question, asked and missed, and what comes before and after a round."""

from quizzes.filling.starting import WAYS, start_filling
from quizzes.mystery import guessing
from quizzes.practice import start_practice
from quizzes.rounds import start_round
from tests.browser.scenes.tour import shows
from tests.browser.steps.quiz import MODULES, NORDIC, answer, pass_the_meeting, waiting_question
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
    # Holds the right answer, which would go on by itself.
    tour.page.evaluate(
        "() => { const set = setTimeout; setTimeout = (then, ms) => ms < 1000 && set(then, ms); }"
    )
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


@shows("quizzes:round")
def practice_with_support(tour):
    pupil = cast.make_pupil(cast.make_classroom(cast.make_teacher()))
    cast.give_support(pupil, home_language="ar", larger_text=True, fewer_options=True)
    tour.become(pupil)
    tour.page.goto(start_practice(pupil, seed=1).get_absolute_url())
    tour.press("Neste sted")
    yield "quiz-meeting"
    pass_the_meeting(tour.page, tour.page.locator("#stage"), by="keyboard")
    yield "quiz-with-support"


@shows("quizzes:round")
def filling(tour):
    guest = cast.make_guest()
    tour.become(guest)
    for way in WAYS:
        round_ = start_filling(guest, NORDIC, way, clock=True, seed=1)
        tour.page.goto(round_.get_absolute_url())
        tour.press("Vis meg")
        yield f"fill-{way}"
    for _ in NORDIC[1:]:
        tour.page.wait_for_timeout(400)
        tour.press("Vis meg")
    tour.wait_for(".summary-top")
    yield "filled"


@shows("quizzes:mystery")
def mystery(tour):
    guest = cast.make_guest()
    tour.become(guest)
    for code in ("TV", "NR", "PW"):
        guessing.guess(guest, code, str(guest.today()))
    tour.open("quizzes:mystery")
    yield "mystery"
    guessing.guess(guest, guessing.mystery_of(guest).place, str(guest.today()))
    tour.page.reload()
    yield "mystery-solved"


SCENES = [questions, skills, rounds, stamp, practice_with_support, filling, mystery]
