import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import DatabaseError
from django.urls import reverse
from django.utils import timezone

from classrooms.models.assignments import Assignment
from classrooms.models.evidence import Attempt, Evidence
from geography.countries import COUNTRIES
from geography.sets import NAMED_SETS
from geography.worldmap import shape_key
from quizzes.answering import answer_question
from quizzes.models.rounds import Round
from quizzes.practice import start_practice
from quizzes.preferences import choose_text_only
from quizzes.questions import right_answer
from quizzes.rounds import MAX_OPEN_ROUNDS, start_on_mistakes, start_round, unfinished_rounds
from quizzes.tasks import clear_old_rounds
from tests.support import answers, cast
from tests.support.rounds import answer_next, finish, waiting
from tests.support.sockets import FeedSocket, poll
from web.refusal import Refusal

NORDIC = NAMED_SETS["nordic"].codes
CAPITALS = {"shown": "country", "asked": "capital"}


def feed_of(round_):
    return reverse("quizzes:round_feed", args=[round_.key])


def rows(*columns):
    return list(Evidence.objects.order_by("id").values_list(*columns))


@pytest.fixture
def homework(classroom):
    return Assignment.objects.create(
        classroom=classroom, title="Norden", activity="quiz", due_at=timezone.now()
    )


def test_each_answer_is_evidence_and_the_round_an_attempt(pupil, homework):
    round_ = start_round(pupil, NORDIC, **CAPITALS, assignment=homework)
    assert Attempt.objects.get(pupil=pupil, assignment=homework, activity="quiz").finished_at is None

    asked = finish(round_)

    assert rows("pupil", "country", "shown", "asked", "form", "correct", "helped", "source") == [
        (pupil.pk, q.countries[0], "country", "capital", "choice", True, False, round_.source) for q in asked
    ]
    assert len(asked) == 5
    assert Attempt.objects.get().finished_at


def test_a_miss_comes_back_after_three_others_and_is_then_helped(pupil):
    round_ = start_round(pupil, COUNTRIES, **CAPITALS, seed=2)
    asked = finish(round_, misses=1)

    assert len(asked) == 11
    assert asked[4].countries == asked[0].countries
    miss, repeat = Evidence.objects.filter(country=asked[0].countries[0]).order_by("id")
    assert (miss.correct, miss.helped, repeat.correct, repeat.helped) == (False, False, True, True)
    assert miss.confused_with in asked[4].options


def test_nobody_is_stuck_on_what_they_cannot_spell(pupil):
    asked = finish(start_round(pupil, ["LK"], **CAPITALS, form="typed"), misses=99)
    assert [question.form for question in asked] == ["typed", "typed", "choice"]


def test_only_the_missed_pairs_come_back(pupil):
    round_ = start_round(pupil, NORDIC, **CAPITALS, form="pairs")
    (question,) = waiting(round_)
    first, second, *rest = right_answer(question, "nb")

    answer_question(round_, 0, [second, first, *rest])

    assert [again.countries[0] for again in waiting(round_)] == list(question.countries[:2])
    assert rows("correct") == [(False,)] * 2 + [(True,)] * 3


def test_a_country_whose_card_was_just_shown_is_helped(pupil):
    finish(start_round(pupil, ["BD", "ID"], shown="country", length=4))
    assert rows("helped") == [(False,), (False,), (True,), (True,)]


def test_a_pupils_own_confusion_is_offered_again(pupil):
    answers.mix_up(pupil, "PE", "MN")
    assert "MN" in waiting(start_round(pupil, ["PE"], **CAPITALS))[0].options
    assert "PE" in waiting(start_round(pupil, ["MN"], **CAPITALS))[0].options


def test_a_repeated_answer_counts_once_and_still_gets_its_feedback(pupil, client_for):
    round_, client = start_round(pupil, ["CL", "AR"], **CAPITALS, form="typed"), client_for(pupil)

    first, retry = (poll(client, feed_of(round_), {"do": "answer", "answer": "Lima"}, 0) for _ in range(2))

    assert (first["ok"], retry["code"]) == (True, "stale")
    assert first["frame"] == retry["frame"]
    assert "Lima" in first["frame"]["feedback"]["explanation"]
    assert rows("correct", "confused_with") == [(False, "PE")]


def test_two_devices_that_answer_at_once_count_once_and_keep_in_step(site):
    guest = cast.make_guest()
    round_ = start_round(guest, NORDIC)
    with (
        FeedSocket(site, feed_of(round_), guest) as tablet,
        FeedSocket(site, feed_of(round_), guest) as phone,
        ThreadPoolExecutor() as pool,
    ):
        replies = pool.map(lambda device: device.act({"do": "answer", "answer": 0}, 0), (tablet, phone))
        assert sorted(reply["ok"] for reply in replies) == [False, True]
        tablet.act({"do": "answer", "answer": 0}, 1)
        assert phone.wait_for(lambda frame: frame["version"] == 2)["question"] == tablet.frame["question"]
    assert Evidence.objects.filter(pupil=guest).count() == 2


def test_an_answer_that_cannot_be_stored_as_evidence_does_not_move_the_round(pupil, monkeypatch):
    def fail(*arguments, **keywords):
        raise DatabaseError

    round_ = start_round(pupil, NORDIC)
    monkeypatch.setattr("learning.evidence.request_reports", fail)
    with pytest.raises(DatabaseError):
        answer_next(round_)
    assert (Round.objects.get().answered, rows("id")) == (0, [])


@pytest.mark.parametrize(
    ("action", "version", "code"),
    [
        ({"do": "answer", "answer": " "}, 0, "bad_answer"),
        ({"do": "answer", "answer": "x" * 101}, 0, "bad_answer"),
        ({"do": "answer", "answer": 2}, 0, "malformed"),
        ({"do": "answer"}, 0, "malformed"),
        ({"do": "answer", "answer": "Oslo"}, None, "malformed"),
        ({"do": "answer", "answer": "Oslo"}, 3, "stale"),
    ],
)
def test_what_is_no_answer_to_this_question_costs_nothing(pupil, client_for, action, version, code):
    round_ = start_round(pupil, NORDIC, form="typed")
    reply = poll(client_for(pupil), feed_of(round_), action, version)
    assert (reply["code"], bool(reply["message"])) == (code, True)
    assert (Round.objects.get().answered, rows("id")) == (0, [])


def test_running_out_of_time_brings_the_question_back_and_is_no_evidence(pupil, client_for):
    round_ = start_round(pupil, ["NO"], **CAPITALS, seconds=8)
    frame = poll(client_for(pupil), feed_of(round_), {"do": "time_out"}, 0)["frame"]
    assert (frame["feedback"]["timed_out"], frame["is_repeat"], frame["seconds"]) == (True, True, 8)
    assert rows("timed_out", "correct") == [(True, False)]
    assert not pupil.evidence.counted().exists()


@pytest.mark.parametrize(
    ("module", "secrets"),
    [
        (("flag", "country", "typed"), ["Mongolia", "Ulan", "Ulaan"]),
        (("map", "capital", "typed"), ["Mongolia", "Ulan", "Ulaan"]),
        (("capital", "flag", "choice"), ["Mongolia"]),
    ],
)
def test_the_page_holds_no_answer_not_even_when_a_miss_comes_back(pupil, client_for, module, secrets):
    round_ = start_round(pupil, ["MN"], **dict(zip(("shown", "asked", "form"), module, strict=True)))
    client = client_for(pupil)
    for _ in range(2):
        sent = client.get(round_.get_absolute_url()).text + json.dumps(poll(client, feed_of(round_)))
        assert [secret for secret in [*secrets, '"MN"', shape_key("MN")] if secret in sent] == []
        answer_next(round_, rightly=False)


def test_a_round_is_its_owners_alone(pupil, classmate, teacher, client_for):
    round_ = start_round(pupil, NORDIC)
    for client in map(client_for, (classmate, teacher)):
        assert client.get(round_.get_absolute_url()).status_code == 404
        for name in ("round_feed", "mistakes", "again"):
            assert client.post(reverse(f"quizzes:{name}", args=[round_.key])).status_code == 404


def test_starting_twice_gives_one_round_and_homework_is_resumed(pupil, homework):
    assert start_round(pupil, NORDIC) == start_round(pupil, NORDIC)

    begun = start_round(pupil, NORDIC, assignment=homework)
    answer_next(begun)
    assert start_round(pupil, NORDIC, assignment=homework) == begun
    finish(begun)
    assert start_round(pupil, NORDIC, assignment=homework) != begun


def test_only_rounds_without_an_answer_make_room_and_homework_last(pupil, homework, client_for):
    due, untouched = start_round(pupil, NORDIC, assignment=homework), start_round(pupil, NORDIC)
    begun = []
    for code in list(COUNTRIES)[: MAX_OPEN_ROUNDS + 1]:
        begun.append(start_round(pupil, [code]))
        answer_next(begun[-1])
    for code in list(COUNTRIES)[-MAX_OPEN_ROUNDS:]:
        start_round(pupil, [code])

    kept = list(unfinished_rounds(pupil))
    assert (len(kept), due in kept, untouched in kept) == (MAX_OPEN_ROUNDS + len(begun), True, False)
    page = client_for(pupil).get(reverse("quizzes:choose")).text
    assert all(round_.get_absolute_url() in page for round_ in begun)


def test_the_same_tile_one_more_round_and_the_mistakes_carry_on_with_what_was_begun(pupil, client_for):
    finish(first := start_round(pupil, NORDIC), misses=2)
    answer_next(second := start_round(pupil, NORDIC))
    answer_next(mistakes := start_on_mistakes(first))

    again = client_for(pupil).post(reverse("quizzes:again", args=[first.key]))

    assert again.url == second.get_absolute_url()
    assert (start_round(pupil, NORDIC), start_on_mistakes(first)) == (second, mistakes)
    assert [round_.answered for round_ in unfinished_rounds(pupil)] == [1, 1]


def test_time_cannot_run_out_in_a_round_with_no_clock(pupil, homework, client_for):
    for round_ in (start_round(pupil, NORDIC, assignment=homework), start_practice(pupil)):
        assert poll(client_for(pupil), feed_of(round_), {"do": "time_out"}, 0)["code"] == "no_clock"
    assert (set(Round.objects.values_list("answered", flat=True)), rows("id")) == ({0}, [])


def test_a_round_of_mistakes_holds_just_those_and_proves_nothing_new(pupil):
    round_ = start_round(pupil, NORDIC, **CAPITALS)
    missed = finish(round_, misses=2)[:2]
    second = start_on_mistakes(round_)

    assert [question.countries for question in finish(second)] == [question.countries for question in missed]
    assert set(Evidence.objects.filter(source=second.source).values_list("helped", flat=True)) == {True}
    with pytest.raises(Refusal):
        start_on_mistakes(second)


@pytest.mark.parametrize("form", ["choice", "typed", "map", "pairs"])
def test_text_only_rewords_what_is_left_and_is_remembered(pupil, client_for, form):
    round_, client = start_round(pupil, NORDIC, shown="flag", form=form), client_for(pupil)
    before = [code for question in waiting(round_) for code in question.countries]

    choose_text_only(pupil, True)

    assert [code for question in waiting(round_) for code in question.countries] == before
    for played in (round_, start_round(pupil, ["PE"], shown="flag", form=form)):
        while waiting(played):
            question = poll(client, feed_of(played))["frame"]["question"]
            assert "picture" not in json.dumps(question)
            assert question["form"] != "map"
            answer_next(played)


def test_old_rounds_are_cleared_with_what_was_typed(pupil):
    finish(old := start_round(pupil, ["NO"], length=1))
    Round.objects.filter(pk=old.pk).update(started_at=timezone.now() - timedelta(days=61))
    recent = start_round(pupil, ["SE"])

    clear_old_rounds()

    assert list(Round.objects.all()) == [recent]
    assert rows("country") == [("NO",)]


def test_a_round_of_misses_alone_has_at_most_five_third_tries(pupil):
    round_ = start_round(pupil, list(COUNTRIES)[:20], shown="flag", asked="country", length=10)
    assert len(finish(round_, misses=100)) == 10 + 10 + 5
