"""From the lobby to the result, in each game."""

from games.engine import geit
from games.models import Cover, Status
from games.tables import control, cover
from games.tables.changes import changing
from tests.browser.scenes.tour import shows
from tests.browser.steps import geit as geit_steps
from tests.browser.steps import geogo as geogo_steps
from tests.browser.steps import memory as memory_steps
from tests.browser.steps.table import look_again, wait_until_shown
from tests.support import cast
from tests.support.tables import make_table, play_on, played_until, win_memory


def sit_at(tour, table, player):
    tour.become(player)
    tour.page.goto(table.get_absolute_url())
    wait_until_shown(tour.page)


def catch_up(tour):
    tour.page.reload()
    wait_until_shown(tour.page)


@shows("games:lobby", "games:new", "games:table", "games:mine")
def before_a_game(tour):
    classroom = cast.make_classroom(cast.make_teacher())
    pupil, classmate = cast.make_pupil(classroom), cast.make_pupil(classroom, "Åse Lie")
    play_on(make_table("memory", [pupil], memory_steps.THREE_PAIRS))
    make_table("geit", [pupil, classmate])
    waiting = make_table("geogo", [classmate, None, "easy"])
    tour.become(pupil)
    tour.open("games:lobby")
    yield "lobby"
    tour.open("games:mine")
    yield "my-games"
    tour.open("games:new", "geogo", countries="BD,ID")
    yield "new-geogo-own-deck"
    for game in ("geit", "memory"):
        tour.open("games:new", game)
        yield f"new-{game}"
    tour.page.goto(waiting.get_absolute_url())
    yield "invitation"
    tour.become(classmate)
    tour.page.goto(waiting.get_absolute_url())
    yield "waiting-room"
    tour.become(None)
    tour.page.goto(make_table("geit", [cast.make_guest(), cast.make_guest()]).get_absolute_url())
    yield "too-late"


@shows("games:table", "games:replay")
def geogo_table(tour):
    player = cast.make_guest()
    table = make_table("geogo", [player, "medium"], geogo_steps.SHORT, guided=True)
    sit_at(tour, table, player)
    tour.page.locator("#hint").click()
    tour.wait_for(".hinted")
    yield "geogo-hint"
    played_until(table, lambda played: played.state.phase == "draw" and played.view(0).stacks)
    catch_up(tour)
    yield "geogo-draw"
    geogo_steps.place(tour.page, "stack 0").click()
    tour.wait_for("dialog[open]")
    yield "geogo-look"
    play_on(table)
    catch_up(tour)
    yield "geogo-result"
    tour.open("games:replay", table.key)
    tour.wait_for(".held")
    yield "geogo-replay"

    sit_at(tour, *geogo_steps.crowded_table())
    yield "geogo-crowded"


@shows("games:table")
def geit_table(tour):
    player = cast.make_guest()
    table = make_table("geit", [player, cast.make_guest()], guided=True)
    played = played_until(table, geit_steps.costly_plays)
    sit_at(tour, table, player)
    geit_steps.choose(tour.page, "play", geit_steps.costly_plays(played)[0].split()[1:])
    yield "geit-preview"
    tour.page.locator("#confirm").click()
    tour.wait_for('[data-zone="row"][data-active]')
    yield "geit-take"

    table = make_table("geit", [player, cast.make_guest()])
    played = played_until(table, lambda played: played.state.phase == "claim")
    sit_at(tour, table, player)
    geit_steps.choose(tour.page, "claim", geit.claimable(played.state)[:1])
    yield "geit-claim"
    tour.page.locator("#pass").click()
    tour.wait_for("#table:not([data-can-move])")
    wait_until_shown(tour.page)
    yield "geit-waiting"
    play_on(table)
    catch_up(tour)
    yield "geit-result"

    sit_at(tour, geit_steps.table_with_a_full_hand(player), player)
    yield "geit-drop"


@shows("games:table")
def memory_table(tour):
    player = cast.make_guest()
    table = make_table("memory", [player], memory_steps.THREE_PAIRS, guided=True)
    sit_at(tour, table, player)
    memory_steps.miss(tour.page, table)
    wait_until_shown(tour.page)
    yield "memory-missed"
    play_on(table)
    catch_up(tour)
    yield "memory-result"

    sit_at(tour, make_table("memory", [player], memory_steps.THIRTY_PAIRS), player)
    tour.page.locator("#hint").click()
    tour.wait_for(".hinted")
    yield "memory-hint"


@shows("games:table")
def table_in_a_lesson(tour):
    teacher = cast.make_teacher()
    classroom = cast.make_classroom(teacher)
    pupils = [cast.make_pupil(classroom, name) for name in ("Bjørn Sæther", "Åse Lie")]
    table = make_table("geogo", pupils, lesson=cast.make_past_lesson(classroom))
    play_on(table, 4)
    sit_at(tour, table, teacher)
    yield "table-watching"
    control.set_paused(table.key, True)
    sit_at(tour, table, pupils[0])
    yield "table-paused"
    cover.set_cover(table.key, [pupils[0].pk], Cover.IDLE)
    control.set_paused(table.key, False)
    catch_up(tour)
    yield "table-covered"
    with changing(table.key) as stored:
        stored.status = Status.CLOSED
    look_again(tour.page)
    tour.wait_for("#closed")
    yield "table-closed"


@shows("games:ladder", "games:challenge", "games:table")
def ladder_and_friends(tour):
    classroom = cast.make_classroom(cast.make_teacher())
    pupil = cast.make_pupil(classroom)
    cast.make_pupil(classroom, "Åse Lie")
    won = make_table("memory", [pupil, "pip"], memory_steps.THREE_PAIRS, opponent="pip")
    win_memory(won, pupil)
    tour.become(pupil)
    tour.open("games:ladder", "memory")
    yield "ladder"
    tour.open("games:challenge", won.key)
    yield "challenge"
    sit_at(tour, make_table("geit", [pupil, "easy"], one_device=True), pupil)
    yield "hand-over"


SCENES = [before_a_game, ladder_and_friends, geogo_table, geit_table, memory_table, table_in_a_lesson]
