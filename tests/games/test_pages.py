import json

import pytest
from django.urls import reverse

from classrooms.models.people import User
from games.engine import GAMES, Playthrough
from games.models import Status, Table
from games.registry import REGISTRY
from games.tables import listing, opening, state
from geography.sets import NAMED_SETS
from tests.support import cast
from tests.support.sockets import poll
from tests.support.tables import feed_path, make_table, play_on

CHOICES = {"company": "bots", "seats": 2, "level": "easy", "starter": "me", "deck": "standard"}


def url(name, table):
    return reverse(f"games:{name}", args=[table.key])


def new_game(client, game="geogo", **choices):
    return client.post(reverse("games:new", args=[game]), CHOICES | choices)


def test_a_visitor_plays_a_bot_in_one_click_under_a_generated_name(db, client):
    response = client.post(reverse("games:quick", args=["geogo"]), follow=True)
    assert response.status_code == 200
    assert set(Table.objects.get().options["countries"]) < set(NAMED_SETS["geogo"].codes)
    assert User.objects.get().is_guest


@pytest.mark.parametrize("asked", [{"deck": "full"}, {"level": "medium"}])
def test_the_full_deck_is_one_tap_away(db, client, asked):
    client.post(reverse("games:quick", args=["geogo"]), asked)
    assert Table.objects.get().options["countries"] == list(NAMED_SETS["geogo"].codes)


def test_a_fault_in_a_hidden_field_does_not_block_the_form(guest, client_for):
    too_many = {"countries": NAMED_SETS["africa"].codes[:40], "size": 40}
    assert new_game(client_for(guest), deck="own", **too_many).status_code == 200
    assert new_game(client_for(guest), deck="short", set="gone", **too_many).status_code == 302


def test_the_home_tile_resumes_an_unfinished_game(pupil, client_for):
    client, tile = client_for(pupil), reverse("games:quick", args=["geit"]) + "?resume"
    first = client.post(tile).url
    home = client.get("/").text
    assert tile in home
    assert home.count("Play on where you left off") == 1
    assert client.post(tile).url == first
    play_on(Table.objects.get())
    assert client.post(tile).url != first


PRESETS = {key: game.deck.presets for key, game in REGISTRY.items() if game.deck}


@pytest.mark.parametrize(("game", "deck"), [(game, deck) for game in PRESETS for deck in PRESETS[game]])
def test_every_ready_made_deck_shows_its_length_and_deals(game, deck, guest, client_for):
    page = client_for(guest).get(reverse("games:new", args=[game]))
    assert next(each for each in page.context["form"].deck_choices() if each["key"] == deck)["minutes"] >= 1
    new_game(client_for(guest), game, deck=deck)
    assert len(Table.objects.get(status=Status.PLAYING).options["countries"]) == PRESETS[game][deck].size


def test_too_small_a_deck_is_refused_with_what_to_change(guest, client_for):
    response = new_game(client_for(guest), deck="nordic", seats=6)
    assert "Choose at least 6 places, more kinds of card or fewer players" in response.text
    assert not Table.objects.exists()


def test_an_own_deck_leaves_out_disputed_capitals_and_twin_flags(guest, client_for):
    picked = ["ID", "MC", "IL", "NO", "SE", "DK"]
    kinds = ["country", "capital", "flag"]
    new_game(client_for(guest), deck="own", countries=picked, kinds=kinds, mistakes_cost="on")
    options = Table.objects.get().options
    assert set(options["countries"]) in ({"ID", "NO", "SE", "DK"}, {"MC", "NO", "SE", "DK"})
    assert (options["kinds"], options["mistakes_cost"]) == (kinds, True)


def test_a_link_to_a_set_ticks_its_countries_or_says_that_it_is_gone(db, client):
    new = reverse("games:new", args=["geogo"])
    form = client.get(new, {"set": "nordic"}).context["form"]
    assert set(form.cleaned_data["options"]["countries"]) == set(NAMED_SETS["nordic"].codes)
    assert "That set is gone" in client.get(new, {"set": "own-999"}).text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("codes", [["IL"], ["ID", "MC"], ["TV"], NAMED_SETS["world"].codes])
def test_any_list_of_countries_gives_a_deck_for_any_table(game, codes):
    for seats in GAMES[game].seats:
        assert not Playthrough.begin(game, seats, REGISTRY[game].options_for(codes, seats)).over


def test_geits_options_reach_the_game(guest, client_for):
    new_game(client_for(guest), "geit", seats=5, claim_equal="on", last_round="on")
    assert Table.objects.get().record["options"] == {"claim": "equal", "last_round": True}


def test_a_classmate_is_offered_only_the_newest_of_one_pupil_s_tables(
    classroom, pupil, classmate, client_for
):
    quiet = make_table("geit", [cast.make_pupil(classroom, "Per Moe"), None])
    many = [make_table("geit", [pupil, None]) for _ in range(30)]
    assert {each.key for each in listing.open_tables(classmate)} == {quiet.key, many[-1].key}
    client_for(pupil).post(url("leave", many[-1]))
    assert {each.key for each in listing.open_tables(classmate)} == {quiet.key, many[-2].key}


def test_classmates_find_and_join_a_table_and_the_last_abroad_starts(
    pupil, classmate, other_pupil, client_for
):
    new_game(client_for(pupil), company="friends", seats=3)
    table = Table.objects.get()
    assert [each.key for each in listing.open_tables(classmate)] == [table.key]
    assert listing.open_tables(other_pupil) == []
    assert client_for(other_pupil).post(url("sit", table)).status_code == 404

    for _ in range(2):
        client_for(classmate).post(url("sit", table))
    assert client_for(classmate).post(url("start", table)).status_code == 409
    for _ in range(2):
        client_for(pupil).post(url("start", table), {"starter": "1"})
    now = state.load(table.key)
    assert [[sitter.name for sitter in seat.sitters] for seat in now.seats] == [["Åse L."], [], ["Bjørn S."]]
    assert (now.status, now.to_move) == (Status.PLAYING, 0)


def test_a_guests_friends_join_by_link_where_a_pupil_keeps_her_name_to_herself(
    guest, pupil, client, client_for
):
    new_game(client_for(guest), company="friends", seats=3)
    table = Table.objects.get()
    assert "Come and play" in client.get(url("table", table)).text
    client.post(url("sit", table))
    client_for(pupil).post(url("sit", table))
    assert table.players.count() == 3
    assert "Bjørn" not in client_for(guest).get(url("table", table)).text
    assert "This table is full" in client_for(cast.make_guest()).post(url("sit", table)).text


def test_two_can_share_a_seat_only_at_a_table_for_teams(pupil, classmate, client_for):
    for teams, status in [("", 409), ("on", 302)]:
        new_game(client_for(pupil), company="friends", teams=teams)
        assert (
            client_for(classmate).post(url("sit", Table.objects.latest("pk")), {"seat": 0}).status_code
            == status
        )


def test_when_the_host_leaves_the_next_player_can_start(pupil, classmate, client_for):
    table = make_table("geit", [pupil, classmate, None])
    client_for(pupil).post(url("leave", table))
    client_for(classmate).post(url("start", table))
    assert state.load(table.key).status == Status.PLAYING


def test_the_record_and_its_steps_are_served_only_after_the_game(pupil, classmate, client_for):
    table, client = (
        make_table("geogo", [pupil, "easy"], REGISTRY["geogo"].options_for(["NO"])),
        client_for(pupil),
    )
    assert {client.get(url(name, table)).status_code for name in ("record", "replay", "step")} == {404}
    ended = play_on(table)
    download = client.get(url("record", table)).text
    assert Playthrough.from_record(json.loads(download)).scores() == ended.played.scores()
    assert "Bjørn" not in download
    assert client.get(url("step", table), {"step": 1}).json()["events"]
    assert client.get(url("step", table), {"step": 999}).json()["result"]
    assert url("replay", table) in client.get(reverse("games:mine")).text
    assert client_for(classmate).get(url("record", table)).status_code == 404


def test_everyone_who_asks_for_a_rematch_gets_the_same_table(pupil, classmate, client_for):
    table = make_table("memory", [pupil, classmate])
    play_on(table)
    replies = [
        poll(client_for(user), feed_path(table), {"do": "rematch"}) for user in (pupil, classmate, pupil)
    ]
    rematch = Table.objects.exclude(pk=table.pk).get()
    assert {reply["frame"]["rematch_url"] for reply in replies} == {rematch.get_absolute_url()}
    assert rematch.players.count() == 2


def test_a_pupil_who_has_moved_cannot_open_a_rematch_in_the_old_class(
    pupil, classmate, other_pupil, client_for
):
    table = make_table("memory", [pupil, classmate])
    play_on(table)
    User.objects.filter(pk=pupil.pk).update(classroom=other_pupil.classroom)
    assert poll(client_for(pupil), feed_path(table), {"do": "rematch"})["code"] == "no_rematch"


def test_unfinished_tables_are_limited_with_a_way_out(guest, client_for, monkeypatch):
    monkeypatch.setattr(opening, "MOST_UNFINISHED_TABLES", 1)
    client, quick = client_for(guest), reverse("games:quick", args=["geit"])
    client.post(quick)
    assert "Finish or leave one" in client.post(quick).text
    client.post(url("leave", Table.objects.get()))
    assert client.post(quick).status_code == 302
