"""Friends at a table: one device, signals, waiting, leaving and playing again."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.guests import animal_in
from classrooms.models.evidence import Evidence
from games.models import Cover, FriendSettings, Player, Status, Table
from games.tables import cover, listing, seating, state
from games.tables.frame import frame_of, viewer_at
from games.tables.opening import open_table
from learning.models import Support
from tests.games.engine.samples import stacked
from tests.games.tables.test_cover import covered, wait
from tests.support import cast
from tests.support.sockets import poll
from tests.support.tables import feed_path, make_table, next_action, play_on, played_until, stored_moves

SMALL = {"countries": ["NO", "SE", "DK", "FI", "IS", "DE", "FR", "ES"]}


@pytest.fixture
def ask(client_for):
    def send(user, table, action=None, since=None):
        return poll(client_for(user), feed_path(table), action, since)

    return send


@pytest.fixture
def third(classroom):
    return cast.make_pupil(classroom, "Per Moe")


def version(table):
    return state.load(table.key).version


def test_one_device_plays_every_seat_and_only_its_owners_cards_are_evidence(pupil, client_for):
    client = client_for(pupil)
    choices = {"company": "one_device", "seats": 2, "level": "easy", "starter": "bot", "deck": "short"}
    client.post(reverse("games:new", args=["geogo"]), choices)
    table, seats = Table.objects.get(), []
    frame = poll(client, feed_path(table))["frame"]
    assert [(seat["name"], seat["bot"]) for seat in frame["seats"]] == [
        ("Bjørn S.", False),
        ("Player 2", False),
    ]
    while frame["status"] == "playing":
        assert (frame["you"], frame["can_hint"]) == (frame["to_move"], False)
        assert not state.load(table.key).waits_for_bot
        seats.append(frame["you"])
        frame = poll(client, feed_path(table), next_action(table), frame["version"])["frame"]
    assert set(seats) == {0, 1}
    assert {seats[int(step)] for step in Evidence.objects.values_list("step", flat=True)} == {0}
    assert "You" not in frame["result"]["headline"]


def test_a_reaction_is_one_of_a_few_and_reaches_the_others_once(classroom, pupil, classmate, ask):
    table = make_table("geit", [pupil, classmate])
    before = version(table)
    assert ask(pupil, table, {"do": "react", "reaction": "you lose"})["code"] == "malformed"
    ask(classmate, table, {"do": "react", "reaction": "nice"})
    frame = ask(pupil, table, since=before)["frame"]
    assert [(each["name"], each["words"]) for each in frame["reactions"]] == [("Åse L.", "Nice move!")]
    assert ask(pupil, table, next_action(table), before)["ok"]
    assert "reactions" not in ask(classmate, table, since=frame["version"])["frame"]

    FriendSettings.objects.create(classroom=classroom, reactions=False)
    assert ask(pupil, table, {"do": "react", "reaction": "nice"})["code"] == "turned_off"


def test_only_a_partner_sees_the_lifted_card_and_who_moved(pupil, classmate, third, ask):
    table = make_table("geogo", [[pupil, classmate], third], SMALL, teams=True)
    card = ask(pupil, table)["frame"]["view"]["hand"][0]["id"]
    assert ask(pupil, table, {"do": "lift", "cards": ["a secret note"]})["code"] == "malformed"
    ask(pupil, table, {"do": "lift", "cards": [card]})
    assert ask(classmate, table)["frame"]["partner_lifts"] == {"name": "Bjørn S.", "cards": [card]}
    assert card not in str(ask(third, table))

    before = version(table)
    ask(pupil, table, next_action(table), before)
    frames = [ask(user, table, since=before)["frame"] for user in (pupil, classmate, third)]
    assert [frame.get("moved_by") for frame in frames] == [None, "Bjørn S.", None]
    assert "partner_lifts" not in frames[1]


def test_those_who_wait_get_a_countdown_a_nudge_and_a_bot(pupil, classmate, ask):
    table, let_bot_play = make_table("geit", [pupil, classmate]), {"do": "let_bot_play"}
    before = version(table)
    assert ask(classmate, table, let_bot_play)["code"] == "too_soon"
    wait(table, 40)
    assert ask(pupil, table, let_bot_play)["code"] == "not_waiting"
    shown = ask(classmate, table, {"do": "nudge"})["frame"]["wait"]
    assert (shown["waited"] >= 40, shown["may_ask_at"], shown["bot_at"]) == (True, 30, 180)
    assert ask(pupil, table, since=before)["frame"]["nudged_by"] == "Åse L."
    assert covered(ask(classmate, table, let_bot_play)) == [True, False]


def test_nobody_can_put_a_bot_in_for_a_pupil_who_is_there_and_has_no_clocks(pupil, classmate, ask):
    Support.objects.create(pupil=pupil, no_clocks=True)
    table = make_table("geit", [pupil, classmate])
    wait(table, 170)
    reply = ask(classmate, table, {"do": "let_bot_play"})
    assert (reply["code"], reply["frame"]["wait"]["bot_at"]) == ("too_soon", 180)


@pytest.mark.parametrize("game", ["geogo", "geit", "memory"])
def test_nobody_is_praised_for_what_the_bot_did(game, pupil, classmate):
    def result(is_covered):
        table = make_table(game, [pupil, classmate], SMALL, seed=3)
        cover.set_cover(table.key, [pupil.pk], Cover.IDLE if is_covered else "")
        play_on(table)
        return frame_of(state.load(table.key), 0)["result"]

    assert any(map(str.isdigit, result(is_covered=False)["praise"]))
    by_bot = result(is_covered=True)
    assert not any(map(str.isdigit, by_bot["praise"]))
    assert by_bot["headline"] != "You won!"
    assert by_bot["tip"]


def test_everyones_stacks_add_up_to_the_scores(pupil, classmate):
    result = frame_of(play_on(make_table("geogo", [pupil, classmate], SMALL)), 0)["result"]
    assert (
        tuple(sum(stack["points"] for stack in seat["stacks"]) for seat in result["counted"])
        == result["scores"]
    )


def test_a_bots_opening_move_is_told_until_the_player_has_moved(pupil, ask):
    table = make_table("geogo", ["pip", pupil], SMALL)
    play_on(table, 1)
    assert ask(pupil, table)["frame"]["opening"][0].startswith("Pip ")
    play_on(table, 4)
    assert "opening" not in ask(pupil, table)["frame"]


def test_a_row_that_must_be_taken_whole_is_taken_for_the_player(pupil, classmate, ask):
    table = make_table("geit", [pupil, classmate])
    hand = played_until(table, lambda played: played.state.phase == "play").view(0).hand
    move = f"play {hand[0]}"
    assert ask(pupil, table, next_action(table, move), version(table))["frame"]["choices"]["verb"] == "take"

    alike = ("r1", "r1", "r1", "g1", "g1", "g1", "g1", *["b1"] * 6)
    table = open_table(pupil, "geit", {}, [pupil, classmate], starter=0, shuffle=stacked(*alike))
    frame = ask(pupil, table, next_action(table, "play r1"), version(table))["frame"]
    assert (stored_moves(table), frame["to_move"]) == (["play r1", "take b1"], 1)


def test_leaving_keeps_the_game_of_a_friend_who_has_only_paused(pupil, classmate, client_for):
    table = make_table("geit", [pupil, classmate])
    cover.step_away(table.key, classmate.pk)
    page = client_for(pupil).post(reverse("games:leave", args=[table.key]), follow=True)
    assert "It goes on without you" in page.text
    now = state.load(table.key)
    assert (now.status, [seat.bot_plays for seat in now.seats]) == (Status.PLAYING, [True, False])
    assert [len(listing.unfinished_tables(user)) for user in (pupil, classmate)] == [0, 1]
    page = client_for(classmate).post(reverse("games:leave", args=[table.key]), follow=True)
    assert "The game is ended" in page.text


def test_a_rematch_keeps_teams_names_who_is_asked_and_seats_a_latecomer(
    classroom, pupil, classmate, third, ask, client_for
):
    fourth, again = cast.make_pupil(classroom, "Liv Ås"), {"do": "rematch"}
    table = make_table("memory", [[pupil, classmate], [third, fourth]], SMALL, teams=True)
    play_on(table)
    address = ask(pupil, table, again)["frame"]["rematch_url"]
    assert ask(classmate, table, again)["frame"]["rematch_by"] == "Bjørn S."
    assert "Per M., Liv Å." in client_for(pupil).get(address).text
    ask(third, table, again)
    client_for(pupil).post(f"{address}start/")

    assert ask(fourth, table, again)["frame"]["rematch_url"] == address
    rematch = Table.objects.latest("pk")
    assert {seat.name for seat in state.load(rematch.key).seats} == {"Bjørn S. & Åse L.", "Per M. & Liv Å."}


def test_a_latecomer_is_not_praised_for_the_bot_that_had_the_seat(pupil, classmate):
    table = make_table("geogo", [pupil, "medium"], SMALL)
    play_on(table, 6)
    seating.seat_latecomer(table.key, classmate)
    assert viewer_at(state.load(table.key), 1).bot_moves


def test_friends_can_start_when_the_hosts_page_has_gone(pupil, classmate, ask, client_for):
    table = make_table("geit", [pupil, classmate, None])
    start = reverse("games:start", args=[table.key])
    a_minute_ago = timezone.now() - timedelta(minutes=1)
    Player.objects.update(seen_at=a_minute_ago)
    ask(pupil, table)
    assert client_for(classmate).post(start).status_code == 409
    Player.objects.update(seen_at=a_minute_ago)
    assert client_for(classmate).post(start).status_code == 302


def animals_at(table):
    return [animal_in(sitter.name) for seat in state.load(table.key).seats for sitter in seat.sitters]


def test_no_two_at_a_table_share_an_animal_in_any_language(db, client_for):
    guests = [cast.make_guest(name) for name in ["Brave Fox 11", "Modig rev 12"] * 6]
    table = make_table("geogo", [guests[0], *[None] * 5], teams=True)
    for guest in guests[1:]:
        seating.sit(table.key, guest)
    assert sorted(animals_at(table)) == list(range(12))


def test_a_guest_gets_another_name_at_the_table_too(db, client_for):
    guest, friend = cast.make_guest("Brave Fox 11"), cast.make_guest("Lucky Panda 12")
    table = make_table("geit", [guest, friend, None])
    reply = client_for(guest).post(reverse("games:new_name"), {"table": table.pk})
    guest.refresh_from_db()
    assert (reply.url, state.load(table.key).seats[0].name) == (table.get_absolute_url(), guest.name)
    assert not {"Fox", "Panda"} & set(guest.name.split())
