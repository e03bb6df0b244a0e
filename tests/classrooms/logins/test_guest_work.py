"""A guest's work is not lost by a tap, and can follow the child into the class."""

import pytest
from django.urls import reverse

from classrooms.logins.cards import card_token, secret_of
from classrooms.models.evidence import Attempt, Evidence
from classrooms.models.people import User
from classrooms.models.reports import ReportRequest
from classrooms.models.stamps import Stamp
from games.tables import state
from learning.progress import progress_of
from quizzes.practice.schedule import memories_of
from quizzes.rounds import start_round
from tests.support import cast
from tests.support.answers import answer
from tests.support.rounds import answer_next
from tests.support.tables import make_table, play_on

KEEP = "/login/keep/"


@pytest.fixture
def guest(db):
    return cast.make_guest()


@pytest.fixture
def tablet(guest, client_for):
    answer(guest, "NO")
    return client_for(guest)


def scan(client, pupil):
    return client.post("/card/", {"token": card_token(pupil)})


def countries_of(user):
    return sorted(user.evidence.values_list("country", flat=True))


def test_a_guest_with_something_to_lose_is_asked_before_logging_out(tablet, guest):
    page = tablet.post("/logout/", follow=True)
    assert page.wsgi_request.user == guest
    assert "1 answer in quizzes" in page.text and "Today at" in page.text
    assert not tablet.post("/logout/", {"lose_work": ""}).wsgi_request.user.is_authenticated


def test_a_guest_with_nothing_to_lose_is_never_asked(guest, pupil, client_for):
    start_round(guest, ["NO", "SE", "DK", "FI"])
    assert not client_for(guest).post("/logout/").wsgi_request.user.is_authenticated
    assert scan(client_for(guest), pupil).url == "/"


def test_a_typed_login_offers_the_work_and_then_goes_on_to_the_wanted_page(tablet, guest, pupil):
    fields = {"code": pupil.classroom.code, "name": pupil.name, "secret": secret_of(pupil)}
    address = tablet.post("/login/?next=/atlas/", fields).url
    page = tablet.get(address).text
    assert guest.name in page and countries_of(pupil) == []
    assert reverse("lesson:follow") not in page
    ReportRequest.objects.all().delete()
    for _tap in range(2):
        assert tablet.post(address, {"keep": "all"}).url == "/atlas/"
        assert countries_of(pupil) == ["NO"]
    assert ReportRequest.objects.get().classroom == pupil.classroom
    assert not User.objects.filter(pk=guest.pk).exists()


def test_mastery_and_practice_come_out_as_if_the_pupil_had_given_every_answer(
    guest, pupil, classmate, client_for
):
    for days_ago, who, correct in [(9, pupil, False), (6, guest, True), (4, pupil, False), (0, guest, True)]:
        for each in (who, classmate):
            answer(each, "DK", form="typed", correct=correct, days_ago=days_ago)
    before = memories_of(pupil)
    assert memories_of(guest)
    scan(tablet := client_for(guest), pupil)
    tablet.post(KEEP, {"keep": "all"})
    assert progress_of(pupil) == progress_of(classmate)
    assert memories_of(pupil) == memories_of(classmate) != before


def test_rounds_games_and_stamps_follow_and_strangers_learn_no_name(tablet, guest, pupil):
    round_ = start_round(guest, ["NO", "SE", "DK", "FI"])
    answer_next(round_)
    table = make_table("geit", [guest, cast.make_guest("Lucky Fox 11")])
    play_on(table, 4)
    own = Stamp.objects.create(pupil=pupil, region="154")
    Stamp.objects.bulk_create([Stamp(pupil=guest, region=region) for region in ("154", "155")])
    rows = Evidence.objects.filter(pupil=guest).count()
    scan(tablet, pupil)
    tablet.post(KEEP, {"keep": "all"})
    assert pupil.evidence.count() == rows
    assert {attempt.source for attempt in pupil.attempts.all()} == {round_.source, table.source}
    assert [tablet.get(each.get_absolute_url()).status_code for each in (round_, table)] == [200, 200]
    seat = state.load(table.key).seats[0]
    assert (seat.sitters[0].user_id, seat.name) == (pupil.pk, guest.name)
    assert pupil.stamps.count() == 2 and pupil.stamps.get(region="154") == own


def test_a_game_where_both_had_a_seat_stays_the_guest_s(tablet, guest, pupil):
    table = make_table("geit", [guest, pupil])
    play_on(table, 6)
    own = list(pupil.evidence.all())
    scan(tablet, pupil)
    assert tablet.get(KEEP).context["latest"].games == 0
    tablet.post(KEEP, {"keep": "all"})
    assert list(pupil.evidence.filter(source=table.source)) == own
    assert Attempt.objects.filter(source=table.source).count() == table.players.count() == 2
    assert tablet.get(KEEP).url == "/"


def test_the_latest_day_can_be_kept_without_someone_else_s_older_work(guest, pupil, client_for):
    answer(guest, "SE", days_ago=5)
    answer(guest, "DK", days_ago=3)
    answer(guest, "NO")
    Stamp.objects.create(pupil=guest, region="154", source=guest.evidence.get(country="NO").source)
    scan(tablet := client_for(guest), pupil)
    offer = tablet.get(KEEP).context
    assert (offer["latest"].answers, offer["earlier"].answers) == (1, 2)
    for _tap in range(2):
        tablet.post(KEEP, {"keep": offer["only_latest"]})
    assert (countries_of(pupil), countries_of(guest)) == (["NO"], ["DK", "SE"])
    assert not pupil.stamps.exists()


def test_a_no_is_asked_once_can_be_undone_and_leaves_the_work_for_the_next_pupil(tablet, pupil, classmate):
    scan(tablet, pupil)
    assert f'<a href="{KEEP}">It was me' in tablet.post(KEEP, {"keep": "nothing"}, follow=True).text
    assert KEEP not in tablet.get("/").text
    assert tablet.get(KEEP).status_code == 200
    tablet.post("/logout/")
    assert scan(tablet, pupil).url == "/"
    assert scan(tablet, classmate).url == KEEP
    tablet.post(KEEP, {"keep": "all"})
    assert (countries_of(pupil), countries_of(classmate)) == ([], ["NO"])


def test_after_a_no_the_offer_ends_with_the_day(tablet, pupil, classmate):
    scan(tablet, pupil)
    tablet.post(KEEP, {"keep": "nothing"})
    session = tablet.session
    session["guest_offer"] |= {"answered_on": "2020-01-01"}
    session.save()
    assert scan(tablet, classmate).url == "/"


def test_an_offer_that_was_not_answered_waits_in_my_world_and_at_the_next_login(tablet, pupil):
    scan(tablet, pupil)
    assert KEEP in tablet.get("/").text
    tablet.post("/logout/")
    assert scan(tablet, pupil).url == KEEP


def test_only_the_guest_s_own_browser_gets_the_offer(tablet, guest, pupil, client_for):
    scan(tablet, pupil)
    client_for(pupil).post(KEEP, {"keep": "all"})
    assert countries_of(pupil) == []
    guest.delete()
    assert tablet.post(KEEP, {"keep": "all"}).url == "/"
