from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.people import User
from games import tasks
from games.friends.challenges import accept, challenges_of
from games.models import Challenge, Table
from games.tables import state
from games.tables.rematch import ask_for_rematch
from tests.support.tables import make_table, play_on


def finished_game(pupil):
    table = make_table("geogo", ["tuva", pupil], {"countries": ["NO", "SE", "DK", "FI", "IS"]})
    play_on(table)
    return table


@pytest.fixture
def send(pupil, client_for):
    def challenge(table, receiver, sender=pupil):
        path = reverse("games:challenge", args=[table.key])
        return client_for(sender).post(path, {"classmate": receiver.pk}, follow=True)

    return challenge


@pytest.fixture
def challenge(pupil, classmate, send):
    table = finished_game(pupil)
    send(table, classmate)
    send(table, classmate)
    return Challenge.objects.get()


def answer(client, challenge, **fields):
    return client.post(reverse("games:answer_challenge", args=[challenge.pk]), fields)


def test_both_play_the_same_deal_against_the_same_bot_and_then_compare(
    challenge, pupil, classmate, client_for
):
    client, first = client_for(classmate), Table.objects.get()
    assert "challenges you" in client.get("/").text
    assert challenges_of(classmate)[0].other_score is None

    assert answer(client, challenge).url == answer(client, challenge).url
    second = Table.objects.exclude(pk=first.pk).get()
    assert second.record["shuffles"][0] == first.record["shuffles"][0]
    assert (second.bot_levels[0], state.load(second.key).seat_of(classmate.pk)) == ("tuva", 1)

    theirs, own = play_on(second).played.scores()[1], state.load(first.key).played.scores()[1]
    assert [(each.own_score, each.other_score) for each in challenges_of(pupil)] == [(own, theirs)]
    assert f"you got {theirs} and" in client.get(reverse("games:what_next", args=[second.key])).text
    # Whoever has seen the deal must not get it back.
    assert client.get(reverse("games:challenge", args=[second.key])).status_code == 404


def test_a_no_is_not_told_and_brings_no_new_challenge(challenge, pupil, classmate, client_for, send):
    before = challenges_of(pupil)
    answer(client_for(classmate), challenge, decline="1")
    assert (challenges_of(classmate), challenges_of(pupil)) == ([], before)
    assert "has not played your last challenge" in send(finished_game(pupil), classmate).text


def test_only_a_classmate_can_be_challenged(pupil, other_pupil, teacher, send):
    table = finished_game(pupil)
    assert all("Choose a classmate" in send(table, who).text for who in (other_pupil, teacher, pupil))
    assert not Challenge.objects.exists()


def test_a_challenge_lapses_when_its_sender_moves_and_with_time(
    challenge, pupil, classmate, other_pupil, client_for
):
    User.objects.filter(pk=pupil.pk).update(classroom=other_pupil.classroom)
    assert challenges_of(classmate) == []
    assert answer(client_for(classmate), challenge).status_code == 404
    Challenge.objects.update(created_at=timezone.now() - timedelta(days=15))
    tasks.forget_old_challenges()
    assert not Challenge.objects.exists()


def test_the_teacher_turns_off_challenges_and_one_tablet(
    challenge, classroom, teacher, classmate, client_for
):
    client_for(teacher).post(reverse("games:friend_settings", args=[classroom.pk]), {"reactions": "on"})
    client = client_for(classmate)
    lobby = client.get(reverse("games:lobby")).text
    assert "challenges you" not in lobby
    assert "Round one tablet" not in lobby
    assert "turned this off" in answer(client, challenge).text
    choices = {"company": "one_device", "seats": 2, "level": "easy", "starter": "me"}
    client.post(reverse("games:new", args=["geit"]), choices)
    assert Table.objects.count() == 1


def test_playing_again_after_a_challenge_is_a_game_on_the_ladder(challenge, classmate):
    Table.objects.update(opponent="tuva")
    play_on(table := accept(challenge.pk, classmate))
    ask_for_rematch(table.key, classmate)
    table.refresh_from_db()
    assert (table.opponent, table.rematch.opponent) == ("", "tuva")
