"""What visitors and pupils see away from a game or a quiz."""

from classrooms.logins.cards import card_path
from tests.browser.scenes.tour import shows
from tests.support import cast
from tests.support.answers import answer, learn, take_steps
from tests.support.homework import give_homework
from tests.support.tables import make_table


@shows("home:help_topic")
def help_topic(tour):
    tour.open("home:help_topic", "lessons")
    yield "lessons"


@shows("home:index", "home:help", "classrooms:privacy", "atlas:index", "atlas:country", "atlas:credits")
def public_pages(tour):
    tour.open("home:index")
    tour.page.get_by_role("radio", name="Tokyo").check()
    yield "front"
    tour.page.goto("/no-such-page/")
    tour.press("Språk")
    yield "not-found"
    for route in ("home:help", "classrooms:privacy", "atlas:credits"):
        tour.open(route)
        yield route.split(":")[1]
    tour.open("atlas:index", set="nordic")
    yield "atlas"
    tour.page.get_by_role("searchbox").fill("kobenh")
    tour.wait_for(".country-list:not(:has(li + li))")
    yield "atlas-search"
    tour.open("atlas:country", "de")
    yield "atlas-country"


@shows("atlas:country", "atlas:compare", "atlas:figures", "atlas:figure")
def atlas_figures(tour):
    tour.open("atlas:country", "ke")
    yield "atlas-figures"
    tour.open("atlas:compare", a="NL", b="VA")
    yield "atlas-compare"
    tour.open("atlas:figures")
    yield "atlas-first-coloured-map"
    tour.open("atlas:figure", "children")
    tour.wait_for(".map-legend li")
    yield "atlas-coloured-map"


@shows("atlas:index", "atlas:country")
def atlas_places(tour):
    tour.open("atlas:index", set="regions-NO")
    tour.page.get_by_label("Byer", exact=True).check()
    tour.wait_for(".atlas-names .town")
    yield "atlas-counties"
    tour.open("atlas:country", "river-nile")
    tour.page.get_by_label("Ekvator og gradnett").check()
    tour.wait_for(".atlas-names .line")
    yield "atlas-river"


@shows("classrooms:login", "classrooms:join", "classrooms:card")
def logging_in(tour):
    classroom = cast.make_classroom(cast.make_teacher())
    tour.open("classrooms:card")
    yield "card-login"
    tour.open("classrooms:login")
    yield "pupil-login"
    tour.open("classrooms:join", classroom.code)
    tour.page.get_by_label("Fornavnet ditt").fill("Åse")
    tour.page.get_by_label("Hemmelig kode").fill("feil")
    with tour.page.expect_navigation():
        tour.page.keyboard.press("Enter")
    yield "pupil-login-mistake"


@shows("home:index")
def my_world(tour):
    tour.become(cast.make_guest())
    tour.open("home:index")
    yield "my-world-guest"

    classroom = cast.make_classroom(cast.make_teacher())
    pupil, classmate = cast.make_pupil(classroom), cast.make_pupil(classroom, "Åse Lie")
    tour.become(pupil)
    tour.open("home:index")
    yield "my-world-first-day"

    for code in ("AU", "NZ"):
        learn(pupil, code)
    give_homework(classroom)
    give_homework(classroom, "goal", countries=["AU", "NZ"])
    give_homework(classroom, "goal", countries=["AU", "PE"], given_days_ago=4, due_in_days=-1)
    make_table("geogo", [classmate, None])
    tour.open("home:index")
    yield "my-world-full"


@shows("learn:index", "learn:rules", "learn:flag_cards")
def learning(tour):
    tour.open("learn:index")
    yield "learn"
    for game in ("geogo", "geit", "memory"):
        tour.open("learn:rules", game)
        yield f"rules-{game}"
    tour.open("learn:flag_cards")
    yield "flag-card"
    tour.page.locator("#flag-card").click()
    yield "flag-card-turned"


@shows("classrooms:guest_logout", "classrooms:keep_guest_work")
def a_guest_s_work(tour):
    guest, pupil = cast.make_guest(), cast.make_pupil(cast.make_classroom(cast.make_teacher()))
    answer(guest, "SE", days_ago=3)
    learn(guest, "NO")
    make_table("geit", [guest, "easy"])
    tour.become(guest)
    tour.open("classrooms:guest_logout")
    yield "guest-logout"
    tour.page.goto(card_path(pupil))
    tour.wait_for(".guest-work")
    yield "keep-guest-work"


@shows("atlas:study", "home:goat")
def study_and_goat(tour):
    tour.open("atlas:study", set="regions-NO")
    yield "study-map"
    tour.open("atlas:study", set="nordic", paper=1)
    yield "study-map-on-paper"
    guest = cast.make_guest()
    take_steps(guest, 12)
    tour.become(guest)
    tour.open("home:goat")
    yield "goat"


SCENES = [
    study_and_goat,
    public_pages,
    atlas_figures,
    atlas_places,
    help_topic,
    logging_in,
    my_world,
    learning,
    a_guest_s_work,
]
