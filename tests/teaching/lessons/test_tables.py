from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms.models.evidence import Seal
from classrooms.models.lessons import Attendance, Stage
from games.engine import Playthrough
from games.models import Player, Status, Table
from games.tables import play, state
from learning.reports.store import serve
from teaching.lessons import tables
from teaching.lessons.overview import overview
from teaching.lessons.plan import plan_of
from tests.support import cast
from tests.support.answers import learn, mix_up
from tests.support.lessons import follow, make_pupils, seat, start_lesson, teach
from tests.support.sockets import poll
from tests.support.tables import play_on
from web.refusal import Refusal


@pytest.fixture
def pupils(classroom):
    return make_pupils(classroom, 7)


@pytest.fixture
def lesson(classroom, pupils):
    return start_lesson(classroom, pupils)


def deal(lesson, **choices):
    seat(lesson, **choices)
    teach(lesson, "deal")
    return tables.current(lesson)


def places(lesson):
    return dict(lesson.attendances.values_list("pupil", "place"))


def everyone_has_gone_for(seconds):
    then = timezone.now() - timedelta(seconds=seconds)
    Player.objects.update(seen_at=then)
    Table.objects.update(waiting_since=then)


@pytest.mark.parametrize(
    ("game", "way", "head_count", "table_count", "bots"),
    [("geogo", "random", 1, 1, 3), ("geit", "similar", 29, 8, 3), ("memory", "teams", 35, 5, 2)],
)
def test_any_head_count_is_dealt_in_with_bots_in_the_gaps(
    classroom, game, way, head_count, table_count, bots
):
    pupils = make_pupils(classroom, head_count)
    dealt = deal(start_lesson(classroom, pupils), game=game, way=way)
    assert [(table.game, table.status) for table in dealt] == [(game, Status.PLAYING)] * table_count
    assert sum(not seat.sitters for table in dealt for seat in table.seats) == bots
    assert sorted(Player.objects.values_list("user", flat=True)) == [pupil.pk for pupil in pupils]


@pytest.mark.parametrize("game", ["geogo", "geit", "memory"])
@pytest.mark.parametrize("deck", ["preset-nordic", "preset-flags", "nordic", "world"])
def test_every_deck_suits_every_table(lesson, game, deck):
    for seats in (2, 4):
        seat(lesson, game=game, countries=deck, seats=seats)
        assert plan_of(lesson).minutes >= 1


def test_mistakes_cost_is_preset(lesson, teacher, client_for):
    page = client_for(teacher).get(reverse("lesson:class", args=[lesson.classroom_id]))
    assert page.context["tables_form"]["mistakes_cost"].value() is True
    assert all(table.played.options["mistakes_cost"] for table in deal(lesson))


def test_the_deck_can_be_the_classs_weakest_countries(lesson, pupils):
    with pytest.raises(Refusal) as refusal:
        seat(lesson, countries="weakest")
    assert refusal.value.code == "no_weakest"
    mix_up(pupils[0], "BD", "ID")
    serve(lesson.classroom_id)
    seat(lesson, countries="weakest")
    assert "BD" in plan_of(lesson).options["countries"]


def test_pupils_of_similar_mastery_share_a_table(lesson, pupils):
    for pupil in pupils[:3]:
        learn(pupil, "NO")
    serve(lesson.classroom_id)
    seat(lesson, way="similar")
    assert len({places(lesson)[pupil.pk] // 4 for pupil in pupils[:3]}) == 1


def test_an_empty_room_is_not_seated_but_a_sleeping_tablet_is(lesson, pupils):
    Attendance.objects.update(seen_at=timezone.now() - timedelta(minutes=30))
    with pytest.raises(Refusal) as refusal:
        seat(lesson)
    assert refusal.value.code == "nobody_here"
    Attendance.objects.filter(pupil=pupils[0]).update(seen_at=timezone.now() - timedelta(minutes=5))
    seat(lesson)
    assert {pupil for pupil, place in places(lesson).items() if place is not None} == {pupils[0].pk}


def test_a_move_swaps_two_pupils_once_however_often_it_is_sent(lesson, pupils):
    seat(lesson)
    before, (first, second) = places(lesson), (pupil.pk for pupil in pupils[:2])
    for _ in range(2):
        teach(lesson, "move", pupil=first, place=before[second])
        assert places(lesson) == before | {first: before[second], second: before[first]}


@pytest.mark.parametrize("place", [-1, 12, 10**30])
def test_a_move_to_nowhere_is_refused(lesson, pupils, place):
    seat(lesson)
    with pytest.raises(Refusal):
        teach(lesson, "move", pupil=pupils[0].pk, place=place)


def test_only_the_classs_own_pupils_are_moved_or_let_in(lesson, other_pupil):
    seat(lesson)
    for action, then in (("move", "deal"), ("let_in", "end")):
        for pupil_id in (other_pupil.pk, 10**30):
            with pytest.raises(Refusal) as refusal:
                teach(lesson, action, pupil=pupil_id, place=0)
            assert refusal.value.code == "no_such_pupil"
        teach(lesson, then)


def test_someone_who_sits_out_waits_until_the_teacher_lets_them_in(lesson, pupils):
    seat(lesson)
    teach(lesson, "move", pupil=pupils[0].pk, place=None)
    teach(lesson, "shuffle")
    teach(lesson, "deal")
    assert follow(pupils[0])["place"]["url"] == reverse("lesson:room")
    teach(lesson, "let_in", pupil=pupils[0].pk)
    assert follow(pupils[0])["place"]["url"] == pupils[0].players.get().table.get_absolute_url()


def test_someone_who_comes_while_the_class_is_seated_joins_the_plan(lesson, classroom):
    seat(lesson)
    late = cast.make_pupil(classroom)
    follow(late)
    assert places(lesson)[late.pk] in range(8)


def test_latecomers_take_a_bots_seat_and_then_get_a_new_table(lesson, classroom):
    dealt = deal(lesson)
    teach(lesson, "pause", paused=True)
    latecomers = [cast.make_pupil(classroom) for _ in range(3)]
    urls = [follow(late)["place"]["url"] for late in latecomers * 2]
    assert urls[:3] == urls[3:]
    assert any(table.key in urls[0] for table in dealt)
    (new,) = tables.current(lesson)[2:]
    assert new.key in urls[1] and urls[1] == urls[2] and new.paused


def test_a_pause_holds_every_table_and_is_lifted_from_all(lesson):
    deal(lesson)
    for paused in (True, True, False):
        teach(lesson, "pause", paused=paused)
        assert [table.paused for table in tables.current(lesson)] == [paused] * 2


@pytest.mark.parametrize("game", ["geogo", "geit", "memory"])
def test_finish_now_ends_a_table_whose_players_have_all_gone(lesson, teacher, client_for, game):
    table = deal(lesson, game=game)[0]
    play_on(table, moves=5)
    teach(lesson, "cover_wait", seconds=None)
    teach(lesson, "pause", paused=True)
    teach(lesson, "finish")
    teach(lesson, "finish")
    desk = client_for(teacher)
    while state.load(table.key).to_move is not None:
        everyone_has_gone_for(60)
        poll(desk, reverse("lesson:desk_feed", args=[lesson.key]))
        assert state.load(table.key).waits_for_bot
        play_on(table, moves=1)
    record = Table.objects.get(key=table.key).record
    assert record["finish_at"] == 5
    assert Playthrough.from_record(record).over


def test_a_bot_covers_at_a_click_between_laying_and_drawing_and_hands_the_seat_back(classroom, client_for):
    pupils = make_pupils(classroom, 2)
    lesson = start_lesson(classroom, pupils)
    (table,) = deal(lesson, seats=2)
    stayer, leaver = (player.user for player in Player.objects.order_by("seat"))
    for mover, kind in ((stayer, "discard"), (leaver, "save")):
        table = play.advance(table, next(move for move in table.played.legal_moves() if kind in move), mover)
    assert table.played.state.phase == "draw"
    everyone_has_gone_for(30)
    teach(lesson, "cover", table=table.key, seat=1, covered=True)
    assert state.load(table.key).waits_for_bot
    assert play_on(table, moves=1).to_move == 0
    frame = poll(client_for(leaver), reverse("games:feed", args=[table.key]))["frame"]
    assert (frame["you"], frame["seats"][1]["covered"]) == (1, False)


def test_a_game_in_which_nobody_ever_discards_goes_on_to_its_end(classroom):
    (table,) = deal(start_lesson(classroom, make_pupils(classroom, 2)), seats=2)
    movers = [player.user for player in Player.objects.order_by("seat")]
    while table.to_move is not None:
        move = next(move for move in table.played.legal_moves() if "discard" not in move)
        table = play.advance(table, move, movers[table.to_move])
    assert table.status == Status.OVER


def test_the_overview_says_whose_turn_it_is_and_who_is_away_or_stuck(classroom):
    lesson = start_lesson(classroom, make_pupils(classroom, 2))
    deal(lesson, seats=2)
    everyone_has_gone_for(50)
    Player.objects.filter(seat=0).update(seen_at=timezone.now())
    seats = overview(lesson)["tables"][0]["seats"]
    marks = [(seat["has_turn"], seat["is_stuck"], seat["is_away"], seat["score"]) for seat in seats]
    assert marks == [(True, True, False, None), (False, False, True, None)]


def test_a_new_stage_closes_the_tables_and_frees_their_evidence(lesson):
    deal(lesson)
    teach(lesson, "gather")
    assert lesson.stage == Stage.GATHERING
    assert set(Table.objects.values_list("status", flat=True)) == {Status.CLOSED}
    assert not Seal.objects.exists()
    assert len(deal(lesson)) == 2
