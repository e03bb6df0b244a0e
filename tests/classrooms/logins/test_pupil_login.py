from datetime import timedelta

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.logins import guessing
from classrooms.logins.cards import card_path, card_token, secret_of
from classrooms.models.logins import WrongGuesses
from classrooms.models.people import User
from classrooms.rosters.enrolment import add_pupils
from tests.classrooms.searching import whole_database
from tests.support import cast


def attempt(pupil, client=None, address="/login/", **typed):
    fields = {"code": pupil.classroom.code, "name": pupil.name, "secret": secret_of(pupil)}
    return (client or Client()).post(address, fields | typed)


def who(response):
    return response.wsgi_request.user


def scan(token):
    return Client().post("/card/", {"token": token})


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        *[
            ("Bjørn Sæther", typed)
            for typed in ("bjørn", " BJØRN  sæther", "Bjorn Saether", "bjoern", "Bjørn S.", "BjørnS")
        ],
        *[("Ida Marie Berg-Olsen", typed) for typed in ("Ida", "idamarie", "Ida Berg Olsen", "Ida Marie B")],
        ("Åse Lie", "aase"),
        ("Máret Gaup", "maret"),
        ("Yusuf O'Neill", "yusuf o’neill"),
        ("Ola Lie (2)", "Ola Lie"),
        ("=1+1", "=1+1"),
        ("李明", "李明"),
    ],
)
def test_a_name_is_forgiven_its_case_accents_and_spacing(classroom, name, typed):
    pupil = cast.make_pupil(classroom, name)
    code = f" {classroom.code[:3].lower()} {classroom.code[3:]}"
    assert (
        who(attempt(pupil, name=typed, code=code, secret=secret_of(pupil).upper().replace(" ", ""))) == pupil
    )


def test_the_secret_tells_namesakes_apart(classroom):
    for pupil in add_pupils(classroom, ["Emma Lie", "Emma Lie", "Emma Vik"]):
        assert who(attempt(pupil, name="Emma")) == pupil


def test_a_classmate_s_secret_is_no_use(classroom):
    first, second = add_pupils(classroom, ["Emma Lie", "Per Vik"])
    assert not who(attempt(first, secret=secret_of(second))).is_authenticated


def test_the_code_alone_reveals_no_name(pupil):
    assert "Bjørn" not in Client().get(reverse("classrooms:join", args=[pupil.classroom.code])).text
    wrong_name, wrong_secret = attempt(pupil, name="Nobody"), attempt(pupil, secret="x")
    assert wrong_name.context["form"].errors == wrong_secret.context["form"].errors


def test_a_login_goes_on_to_the_wanted_page_on_this_site_only(pupil):
    assert attempt(pupil, address="/login/?next=/atlas/").url == "/atlas/"
    assert attempt(pupil, address="/login/?next=//elsewhere.example/").url == "/"


def test_a_class_behind_one_address_gets_in_despite_two_typos_each(classroom):
    pupils = add_pupils(classroom, [f"Name{number // 3} Family{number}" for number in range(60)])
    for pupil in pupils * 2:
        assert attempt(pupil, name=pupil.name.split()[0], secret="typo").status_code == 200
    assert [who(attempt(pupil, name=pupil.name.split()[0])) for pupil in pupils] == pupils


def test_guessing_slows_one_account_until_the_teacher_clears_it(teacher, pupil, classmate, client_for):
    for _ in range(guessing.FREE_TRIES):
        attempt(pupil, secret="guess")
    refused = attempt(pupil)
    assert (refused.status_code, who(refused).is_authenticated) == (429, False)
    assert "Wait" in refused.text and "seconds" in refused.text
    assert who(attempt(classmate)) == classmate

    page = client_for(teacher).get(reverse("classrooms:pupils", args=[pupil.classroom_id]))
    assert [guesses.user for guesses in page.context["guessed_at"]] == [pupil]
    client_for(teacher).post(reverse("classrooms:clear_wait", args=[pupil.pk]))
    assert who(attempt(pupil)) == pupil


def guess(classroom, name, times=10):
    fields = {"code": classroom.code, "name": name, "secret": "guess"}
    return [Client().post("/login/", fields).status_code for _ in range(times)]


def warned_of(classroom):
    return [guesses.user.name for guesses in guessing.guessed_at(classroom)]


@pytest.mark.parametrize(
    ("names", "guessed", "typed"),
    [
        (["Lucas Hansen", "Lucas Berg"], "Lucas", "Lucas Hansen"),
        (["Lucas Hansen", "Lucas Berg"], "Lucas", "lucas h"),
        (["Lucas Hansen", "Lucas Haugen"], "Lucas H.", "Lucas Hansen"),
        (["Lucas Hansen", "Lucas Berg"], "Lucas Berg", "Lucas"),
        (["Lucas Hansen", "Lucas"], "Lucas", "Lucas Hansen"),
        (["Ola Vik", "Olav Lie"], "Olav", "Ola"),
        (["Ola Vik"], "Olav", "Ola"),
        (["Jo Lie", "Joe Vik"], "Joe", "Jo"),
        (["Mari Lie", "Márí Gaup"], "Márí", "Mari"),
        (["Ida Marie Berg", "Ida Berg"], "Ida Berg", "Ida Marie"),
        (["Ola Lie", "Ola Lie (2)"], "Ola Lie (2)", "Ola Lie"),
        (["Ola Lie (2)", "Ola Lie"], "Ola Lie", "Ola Lie (2)"),
    ],
)
def test_guesses_at_one_name_do_not_shut_out_a_pupil_with_a_name_like_it(classroom, names, guessed, typed):
    pupil, *_ = add_pupils(classroom, names)
    guess(classroom, guessed, 12)
    assert who(attempt(pupil, name=typed)) == pupil


def test_guessing_at_a_shared_name_is_slowed_and_a_namesake_s_login_does_not_undo_that(classroom):
    target, guesser = add_pupils(classroom, ["Lucas Hansen", "Lucas Berg"])
    assert guess(classroom, "Lucas", 11) == [200] * 10 + [429]
    assert who(attempt(guesser)) == guesser
    refused = attempt(target, name="Lucas")
    assert (refused.status_code, who(refused).is_authenticated) == (429, False)
    assert "your whole name" in refused.text
    assert guess(classroom, "Lucas Hansen", 6) == [200] * 5 + [429]
    for spelling in ("Lucas H", "LUCAS  hansen", "lucashansen", "Luecas Hansen"):
        assert attempt(target, name=spelling).status_code == 429


def test_the_teacher_is_warned_only_of_waits_that_are_running(teacher, classroom, client_for):
    hansen, berg, vik = add_pupils(classroom, ["Lucas Hansen", "Lucas Berg", "Ola Vik"])
    guess(classroom, "Lucas", 9)
    assert warned_of(classroom) == []
    guess(classroom, "Lucas", 1)
    page = client_for(teacher).get(reverse("classrooms:pupils", args=[classroom.pk]))
    assert page.text.count("The whole name and") == 2
    assert who(attempt(hansen)) == hansen
    assert warned_of(classroom) == ["Lucas Berg"]
    guess(classroom, berg.name)
    assert who(scan(card_token(berg))) == berg
    assert warned_of(classroom) == []

    guess(classroom, vik.name)
    assert warned_of(classroom) == ["Ola Vik"]
    WrongGuesses.objects.update(wait_until=timezone.now())
    assert warned_of(classroom) == []


def test_the_wait_doubles_up_to_a_quarter_of_an_hour(pupil):
    waits = []
    for _ in range(12):
        attempt(pupil, secret="guess")
        guesses = WrongGuesses.objects.get()
        waits.append((guesses.wait_until - guesses.last_at).seconds)
        WrongGuesses.objects.update(wait_until=timezone.now() - timedelta(seconds=1))
    assert waits == [0, 0, 0, 0, 30, 60, 120, 240, 480, 900, 900, 900]


def test_a_reset_ends_the_old_secret_card_and_logins(teacher, pupil, client_for):
    old_secret, old_token, tablet = secret_of(pupil), card_token(pupil), client_for(pupil)
    client_for(teacher).post(reverse("classrooms:reset_card", args=[pupil.pk]))
    pupil.refresh_from_db()
    assert not who(tablet.get("/login/")).is_authenticated
    assert not who(attempt(pupil, secret=old_secret)).is_authenticated
    assert "no longer works" in scan(old_token).text
    assert who(attempt(pupil)) == pupil


def test_a_renewed_class_code_replaces_the_old_and_cards_still_scan(teacher, pupil, client_for):
    client_for(teacher).post(reverse("classrooms:renew_code", args=[pupil.classroom_id]))
    assert "No class has this code" in attempt(pupil).text
    pupil.classroom.refresh_from_db()
    assert who(attempt(pupil)) == who(scan(card_token(pupil))) == pupil


def test_secrets_are_in_no_table_and_no_requested_address(pupil, settings):
    attempt(pupil)
    secret, token = secret_of(pupil), card_token(pupil)
    assert secret not in whole_database() and token not in whole_database()
    assert card_path(pupil) == f"/card/#{token}"
    settings.SECRET_KEY = "another key"
    assert card_token(pupil) != token


def test_printed_cards_outlive_an_upgrade(settings):
    settings.SECRET_KEY = "key"
    pupil = User(pk=7, login_seed="seed")
    assert (secret_of(pupil), card_token(pupil)) == ("radio 397", "7-62f268fd4643e3a075674670")


def test_only_a_pupil_s_own_token_logs_in(teacher, pupil):
    for token in ("", "1", "9" * 40, f"{pupil.pk}-{'0' * 24}", card_token(teacher)):
        assert not who(scan(token)).is_authenticated


def test_not_me_logs_out_and_offers_the_class_s_login(pupil, client_for):
    page = client_for(pupil).post("/logout/", follow=True)
    assert not who(page).is_authenticated
    assert page.context["form"].initial["code"] == pupil.classroom.code
