"""One whole lesson on bad wifi: four browsers and 26 sockets against a real server, which is killed once."""

import csv
import io
import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from django.db.models import Count, Q
from django.urls import reverse
from playwright.sync_api import expect

from classrooms.models.assignments import Assignment
from classrooms.models.evidence import Evidence
from games.bots import advise, observe
from games.engine import Playthrough, geogo
from games.models import Status, Table
from games.tables import state
from geography.countries import COUNTRIES
from quizzes.models.live import LiveAnswer
from quizzes.questions import right_answer
from teaching.lessons import stages, tables
from tests.browser.steps import geogo as geogo_steps
from tests.browser.steps import people
from tests.browser.steps.lesson import choose, expect_title, press, press_and_confirm, start_lesson
from tests.browser.steps.table import see_the_result, wait_for_turn
from tests.support.lessons import invented_names
from tests.support.socket_pupils import SocketPupil
from tests.support.tables import next_action, stored_moves
from tests.support.waiting import eventually

QUESTIONS = 5
QUIZ, TABLE = "/live-quiz/", "/games/table/"


class Room:
    """Everyone's devices, and all that the server has acknowledged to them."""

    def __init__(self, site, visit):
        self.site = site
        self.desk = visit(site, None)
        self.teacher = people.sign_up(self.desk)
        self.classroom = people.make_class(self.desk, invented_names(28))
        self.pupils = list(self.classroom.pupils.order_by("pk"))
        self.pages = {pupil.pk: visit(site, None) for pupil in self.pupils[:2]}
        self.tablet, self.filtered = self.pages.values()
        self.filtered.add_init_script("delete window.WebSocket")
        self.wall = visit(site, None, self.teacher)
        self.sockets = {}
        # (pupil, question) -> (answer, whether right), and (table, index of the move) -> (pupil, move)
        self.answers, self.moves = {}, {}

    def arrive(self, pupil):
        self.sockets[pupil.pk] = SocketPupil(self.site, pupil)
        return self.sockets[pupil.pk]

    def send_heartbeats(self):
        """As browsers do by themselves, so that a slow machine does not make pupils look away."""
        for client in self.sockets.values():
            if feed := client.activity or client.follower:
                feed.sync()


@pytest.fixture
def room(own_site, visit):
    room = Room(own_site, visit)
    yield room
    for client in room.sockets.values():
        client.drop()


def test_a_class_goes_through_login_quiz_tables_and_report_on_bad_wifi(room):
    gather(room)
    hold_the_quiz(room)
    play_at_tables(room)
    press_and_confirm(room.desk, "Oppsummer timen")
    check_that_everything_is_stored_once(room)
    check_that_screen_report_and_export_agree(room)
    give_the_confusions_as_homework(room)
    assert "Traceback" not in room.site.output


def gather(room):
    people.log_in(room.filtered, room.pupils[1])
    room.lesson = start_lesson(room.desk, room.classroom)
    room.wall.goto(reverse("lesson:projector", args=[room.lesson.key]))
    people.log_in(room.tablet, room.pupils[0])
    for pupil in room.pupils[2:-1]:
        room.arrive(pupil)
    for page in room.pages.values():
        expect(page.get_by_role("heading", name="Du er med")).to_be_visible()
    room.send_heartbeats()
    for screen in (room.desk, room.wall):
        expect_title(screen, "27 av 28 er her")
    expect(room.wall.locator("#join-code")).to_have_text(room.classroom.code)


def hold_the_quiz(room):
    choose(room.desk, "quiz", countries="nordic", length=QUESTIONS, shown="country", asked="capital")
    press(room.desk, "Åpne quizen")
    for client in room.sockets.values():
        client.follow(QUIZ)
    for page in room.pages.values():
        expect(page.get_by_role("heading", name="Du er klar!")).to_be_visible()
    room.lesson.refresh_from_db()
    room.quiz = stages.current_quiz(room.lesson)
    for number in range(QUESTIONS):
        room.desk.get_by_role("button", name="Neste spørsmål" if number else "Første spørsmål").dblclick()
        expect_title(room.wall, f"Spørsmål {number + 1} av {QUESTIONS}")
        room.quiz.refresh_from_db()
        if number == 1:
            for client in list(room.sockets.values())[:6]:
                client.connect()
                assert client.follow(QUIZ)["score"]["answered"] == 1
        if number == 3:
            assert room.arrive(room.pupils[-1]).follow(QUIZ)["number"] == 3
        answer_everywhere(room, number)
    press(room.desk, "Se resultatet")
    right = sum(is_right for _answer, is_right in room.answers.values())
    expect(room.wall.locator(".finale h1")).to_have_text(f"Sammen fikk vi {right} riktige svar!")
    expect(room.tablet.locator("#interlude h1")).to_have_text(f"Du fikk {QUESTIONS} riktige!")


def answer_everywhere(room, number):
    right = right_answer(room.quiz.question, "nb")
    clients = list(room.sockets.values())
    choices = [right if (index + number) % 3 else (right + 1) % 4 for index in range(len(clients))]

    def answer_twice(client, choice):
        client.activity.wait_for(lambda frame: (frame["number"], frame["phase"]) == (number, "asking"))
        for given in (choice, (choice + 1) % 4):
            assert client.activity.act({"do": "answer", "number": number, "answer": given})["ok"]
        room.answers[client.pupil.pk, number] = (choice, choice == right)

    with ThreadPoolExecutor(len(clients)) as at_once:
        list(at_once.map(answer_twice, clients, choices))
    expect(room.wall.locator("#answered")).to_have_text(f"{len(clients)} av {len(clients) + 2} har svart")
    for pupil_id, page in room.pages.items():
        stage = page.locator(f'#stage[data-number="{number}"]')
        stage.locator(".quiz-option").nth(right).click()
        expect(stage).to_have_attribute("data-answered", "")
        room.answers[pupil_id, number] = (right, True)
    votes = Counter([*choices, right, right])
    expect(room.wall.locator(".votes")).to_have_text([str(votes[option]) for option in range(4)])


def play_at_tables(room):
    choose(room.desk, "tables", countries="preset-short", way="mixed")
    press(room.desk, "Plasser klassen")
    expect(room.desk.locator(".place[data-pupil]")).to_have_count(28)
    press(room.desk, "Del ut kortene")
    press(room.desk, "bare når jeg sier fra")
    for client in room.sockets.values():
        client.follow(TABLE)
    room.lesson.refresh_from_db()
    room.keys = [table.key for table in tables.current(room.lesson)]
    assert len(room.keys) == 7
    without_browsers = [key for key in room.keys if not set(sitters(key)) & set(room.pages)]

    play(room, room.keys, moves=4)
    kill_the_server_in_the_middle_of_a_move(room, without_browsers[0])
    play(room, room.keys, moves=4)
    refresh_three_times(room.tablet)
    pause_and_carry_on(room, without_browsers[0])
    leave_for_good(room, without_browsers[1])
    play(room, without_browsers[:3])
    expect_title(room.wall, "3 av 7 bord er ferdige")
    room.send_heartbeats()
    press_and_confirm(room.desk, "Spill ferdig nå")
    expect_title(room.wall, "siste runde")
    play(room, [*without_browsers, *room.keys])
    expect_title(room.desk, "alle bordene er ferdige")
    for page in room.pages.values():
        see_the_result(page)
        expect(page.get_by_role("button", name="Øv mens du venter")).to_be_visible()


def sitters(key):
    return [seat.sitters[0].user_id for seat in state.load(key).seats]


def play(room, keys, moves=1000):
    for key in keys:
        for _ in range(moves):
            table = eventually(lambda key=key: not (now := state.load(key)).waits_for_bot and now)
            if table.to_move is None:
                break
            make_a_move(room, table)


def wait_until_caught_up(page):
    page.wait_for_url(f"**{TABLE}**")
    table = state.load(page.url.split("/")[-2])
    expect(page.locator("#table")).to_have_attribute("data-shown", str(table.version))


def make_a_move(room, table):
    mover = table.seats[table.to_move].sitters[0].user_id
    move = advise(observe(table.played, table.to_move), "easy", 1).move
    if page := room.pages.get(mover):
        expect(page.locator("#table")).to_have_attribute("data-version", str(table.version))
        assert wait_for_turn(page)
        geogo_steps.make_move(page, table, move)
    else:
        socket, action = room.sockets[mover].activity, next_action(table, move)
        assert socket.act(action, table.version)["ok"]
        assert socket.act(action, table.version)["code"] == "stale"
    room.moves[table.key, len(table.played.moves)] = (mover, move)


def kill_the_server_in_the_middle_of_a_move(room, key):
    table = state.load(key)
    mover = room.sockets[table.seats[table.to_move].sitters[0].user_id]
    move = advise(observe(table.played, table.to_move), "easy", 1).move
    action = next_action(table, move)
    for page in room.pages.values():
        wait_until_caught_up(page)
    hands = [geogo_steps.hand(page) for page in room.pages.values()]
    mover.activity.socket.send(
        json.dumps({"type": "act", "id": 0, "version": table.version, "action": action})
    )
    room.site.kill()
    for page in (room.desk, room.filtered):
        expect(page.locator("#connection")).to_have_attribute("data-state", "offline")
    room.site.start()
    for client in room.sockets.values():
        client.connect()
        client.follow(TABLE)
    # It was never acknowledged, so it is sent again, whether or not it was stored.
    reply = mover.activity.act(action, table.version)
    assert reply["ok"] or reply["code"] == "stale"
    room.moves[key, len(table.played.moves)] = (mover.pupil.pk, move)
    expect(room.filtered.locator("#connection")).to_have_attribute("data-state", "polling")
    assert [geogo_steps.hand(page) for page in room.pages.values()] == hands


def refresh_three_times(page):
    wait_until_caught_up(page)
    before = (page.url, geogo_steps.hand(page), page.locator("#table").get_attribute("data-version"))
    for _ in range(3):
        page.reload()
        assert (
            page.url,
            geogo_steps.hand(page),
            page.locator("#table").get_attribute("data-version"),
        ) == before


def pause_and_carry_on(room, key):
    press(room.desk, "Blikket opp")
    for page in room.pages.values():
        expect(page.locator("#paused")).to_be_visible()
    table = state.load(key)
    socket = room.sockets[table.seats[table.to_move].sitters[0].user_id].activity
    assert socket.act(next_action(table), table.version)["code"] == "paused"
    press(room.wall, "Fortsett")
    for page in room.pages.values():
        expect(page.locator("#paused")).to_be_hidden()


def leave_for_good(room, key):
    leaver = room.sockets[sitters(key)[0]]
    leaver.drop()
    press(room.desk, f"La en robot spille for {leaver.pupil.short_name}")
    eventually(lambda: state.load(key).seats[0].is_covered)


def check_that_everything_is_stored_once(room):
    stored = LiveAnswer.objects.filter(quiz=room.quiz).values_list("pupil", "number", "given", "correct")
    assert sorted(stored) == sorted((*key, *answer) for key, answer in room.answers.items())
    assert len(stored) == 28 * QUESTIONS - 3
    room.given = Counter(pupil for pupil, _number in room.answers)
    room.right = Counter(pupil for (pupil, _number), (_answer, is_right) in room.answers.items() if is_right)
    for key in room.keys:
        table, seats = Table.objects.get(key=key), state.load(key).seats
        assert table.status == Status.OVER
        assert Playthrough.from_record(table.record).over
        before_each = {len(step.moves): step for step in Playthrough.steps(table.record)}
        for index, move in enumerate(stored_moves(table)):
            before = before_each[index]
            if (key, index) not in room.moves:
                assert seats[before.to_move].is_covered, "a move that nobody made"
                continue
            mover, acknowledged = room.moves.pop((key, index))
            assert move == acknowledged
            if placement := geogo.placement(before.state, move):
                room.given[mover] += 1
                room.right[mover] += placement.right
    assert not room.moves, "acknowledged moves were lost"
    rows = Evidence.objects.counted().values("pupil")
    counts = rows.annotate(given=Count("pk"), right=Count("pk", filter=Q(correct=True)))
    assert {row["pupil"]: (row["right"], row["given"]) for row in counts} == {
        pupil.pk: (room.right[pupil.pk], room.given[pupil.pk]) for pupil in room.pupils
    }


def check_that_screen_report_and_export_agree(room):
    right, given = room.right.total(), room.given.total()
    expect(room.desk.locator("#totals")).to_contain_text(f"{right} av {given} riktig")
    expect(room.wall.locator("#totals")).to_have_text(f"Sammen fikk vi {right} riktige svar!")
    for pupil_id, page in room.pages.items():
        expect(page.locator("#lesson-room")).to_contain_text(f"Du fikk {room.right[pupil_id]} riktige")
    confusions = room.wall.locator("#confusions li").all_inner_texts()

    room.desk.get_by_role("link", name="Se klasserapporten").click()
    for pupil in room.pupils:
        line = room.desk.locator(f"#pupil-{pupil.pk}")
        expect(line).to_contain_text(f"{room.right[pupil.pk]} av {room.given[pupil.pk]} riktig")
    expect(room.desk.locator("#confusions")).to_contain_text(confusions[0])

    room.desk.goto(reverse("dashboard:printouts", args=[room.classroom.pk]))
    with room.desk.expect_download() as download:
        room.desk.locator(f'a[href="{reverse("dashboard:csv", args=[room.classroom.pk])}"]').click()
    text = Path(download.value.path()).read_text("utf-8-sig")
    rows = csv.DictReader(io.StringIO(text), delimiter=";")
    assert {row["Navn"]: (int(row["Riktige svar"]), int(row["Svar i alt"])) for row in rows} == {
        pupil.name: (room.right[pupil.pk], room.given[pupil.pk]) for pupil in room.pupils
    }


def give_the_confusions_as_homework(room):
    room.desk.goto(reverse("lesson:summary", args=[room.lesson.key]))
    shown = room.desk.locator("#missed").inner_text()
    press(room.desk, "Gi disse som lekse")
    homework = eventually(Assignment.objects.filter(classroom=room.classroom).first)
    assert {question["countries"][0] for question in room.quiz.questions} <= set(homework.countries)
    assert all(COUNTRIES[code].name("nb") in shown for code in homework.countries)
    expect(room.wall.locator("#given")).to_be_visible()
