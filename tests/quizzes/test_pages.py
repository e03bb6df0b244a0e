import pytest
from django.urls import reverse

from classrooms.models.assignments import CountrySet
from classrooms.models.people import User
from quizzes.choosing import READY_MADE
from quizzes.models.rounds import Round
from quizzes.preferences import wants_text_only
from quizzes.rounds import start_round
from tests.support.rounds import answer_next, finish, waiting

CHOOSE = reverse("quizzes:choose")
ENGLISH = {"accept-language": "en"}
FIELDS = {"set": "nordic", "shown": "mixed", "asked": "mixed", "form": "choice", "length": "10"}


@pytest.mark.parametrize("key", READY_MADE)
def test_a_visitor_becomes_a_guest_on_starting_and_not_before(db, client, key):
    assert client.get(CHOOSE).status_code == 200
    assert not User.objects.exists()

    page = client.post(CHOOSE, {**FIELDS, "ready_made": key}, follow=True)

    round_ = Round.objects.get()
    assert page.redirect_chain == [(round_.get_absolute_url(), 302)]
    assert round_.user.is_guest
    assert (round_.options["form"], round_.options["seconds"]) == (READY_MADE[key].module.form, None)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"shown": "flag", "asked": "flag"}, "cannot be the same thing"),
        ({"asked": "flag", "form": "typed"}, "Only a name or a capital can be typed"),
        ({"shown": "map", "form": "map"}, "let the question show something else"),
        ({"set": "own-999"}, "That set is gone"),
        ({"length": "100000"}, "Select a valid choice"),
    ],
)
def test_an_impossible_quiz_is_explained_and_makes_no_guest(db, client, fields, cause):
    assert cause in client.post(CHOOSE, FIELDS | fields, headers=ENGLISH).text
    assert not User.objects.exists()


def test_a_link_can_bring_its_own_countries(db, client):
    assert "Bangladesh, Indonesia" in client.get(f"{CHOOSE}?countries=bd,ID").text
    client.post(f"{CHOOSE}?countries=bd,ID", FIELDS | {"set": "linked", "length": "0", "seconds": "15"})

    round_ = Round.objects.get()
    assert (round_.countries, len(waiting(round_)), round_.options["seconds"]) == (["BD", "ID"], 2, 15)
    assert "“XX”" in client.get(f"{CHOOSE}?countries=NO,XX", headers=ENGLISH).text


def test_a_teachers_own_list_is_offered_to_their_pupils_only(teacher, pupil, other_pupil, client_for):
    own = CountrySet.objects.create(teacher=teacher, name="<b>Andes</b>", countries=["PE", "CL"])
    for user in (pupil, other_pupil):
        client_for(user).post(CHOOSE, FIELDS | {"set": f"own-{own.pk}"})

    assert list(Round.objects.values_list("user", "countries")) == [(pupil.pk, ["PE", "CL"])]
    page = client_for(pupil).get(CHOOSE)
    assert "&lt;b&gt;Andes" in page.text
    assert page.context["form"]["set"].value() == f"own-{own.pk}"


def test_a_round_that_was_begun_is_offered_on_another_device(pupil, client_for):
    answer_next(round_ := start_round(pupil, ["NO", "SE"]))
    client = client_for(pupil)

    assert round_.get_absolute_url() in client.get(CHOOSE).text
    page = client.get(round_.get_absolute_url())
    assert page.context["frame"]["version"] == 1
    assert "no-store" in page.headers["Cache-Control"]


def test_the_summary_puts_what_was_right_first_and_leads_on(pupil, client_for):
    round_, client = start_round(pupil, ["PE", "KE"], shown="flag", asked="country"), client_for(pupil)
    missed = finish(round_, misses=1)[0].countries[0]

    page = client.get(round_.get_absolute_url(), headers=ENGLISH)
    assert "1 of 2 right at the first try" in page.text
    assert page.text.index("You got these right") < page.text.index("Worth another look")
    assert [country.code for country in page.context["summary"].missed_countries] == [missed]

    client.post(reverse("quizzes:again", args=[round_.key]))
    assert Round.objects.get(finished_at=None).options == round_.options


@pytest.mark.parametrize(
    ("asked_for", "led_to"),
    [("/quiz/?set=asia", "/quiz/?set=asia"), ("//elsewhere.example/", CHOOSE), ("x", CHOOSE)],
)
def test_the_text_only_button_leads_back_to_this_site(guest, client_for, asked_for, led_to):
    response = client_for(guest).post(reverse("quizzes:text_only"), {"text_only": "on", "next": asked_for})
    assert (response.url, wants_text_only(guest)) == (led_to, True)
