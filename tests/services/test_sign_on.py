"""Teachers' and pupils' sign-on against a real OpenID Connect provider, with Feide's groups beside it."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classrooms import tasks
from classrooms.logins import invitations, teachers
from classrooms.logins.cards import secret_of
from classrooms.models.logins import JoinRequest, ProviderGroup, ProviderIdentity
from classrooms.models.people import Role, User
from classrooms.year import changes
from tests.services.signing_on import SITE, Computer
from tests.support import answers, cast
from tests.support.real_provider import CLIENT, DOMAIN, RealProviders, group

pytestmark = pytest.mark.django_db
PASSWORD = "seven green bottles"
JOINING = "classrooms:joining"


@pytest.fixture(scope="module")
def running(node):
    with RealProviders().serving(SITE) as providers:
        yield providers


@pytest.fixture(autouse=True)
def idp(running, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    running.reset()
    settings.GEOGO_OIDC_ISSUER, settings.GEOGO_OIDC_PUPILS = running.issuers["feide"], True
    settings.GEOGO_OIDC_GROUPS_URL = f"{running.issuers['feide']}/groups/me/groups"
    settings.OIDC_RP_CLIENT_ID, settings.OIDC_RP_CLIENT_SECRET = CLIENT.values()
    alike = {
        "scopes": "openid email profile",
        "open_signup": False,
        "pupils": True,
        "groups_url": "",
        **CLIENT,
    }
    settings.GEOGO_OIDC_PROVIDERS = [
        {"key": key, "name": key.title(), "issuer": running.issuers[key], "domains": domains, **alike}
        for key, domains in (("entra", []), ("google", [DOMAIN]))
    ]
    return running


@pytest.fixture
def kari(idp, teacher):
    """The teacher's login at Feide, linked as version 1.0.0 stored it."""
    who = idp.feide_teacher("Kari Dahl", "6B", "7A")
    ProviderIdentity.objects.create(teacher=teacher, issuer=idp.issuers["feide"], subject=who)
    return who


@pytest.fixture
def desk(kari, classroom):
    """Her computer, after she has picked the group 6B for her class."""
    computer = Computer()
    computer.sign_on(kari)
    computer.post("classrooms:sign_on", classroom.pk, group=group("6B", "")["id"])
    return computer


def invited(who, provider="", classroom=None):
    computer = Computer()
    computer.get(invitations.path_of(invitations.invite(classroom and classroom.owner, classroom)))
    return computer, computer.sign_on(who, provider, invited="")


def at_school(who, provider="", code=""):
    computer = Computer()
    return computer, computer.sign_on(who, provider, pupil=code)


def with_password(email="kari@school.example"):
    computer = Computer()
    teachers.make_teacher("Kari Dahl", email, PASSWORD)
    computer.post("classrooms:teacher_login", email=email, password=PASSWORD)
    return computer


def answer(desk, classroom, choice):
    return desk.post(
        "classrooms:sign_on", classroom.pk, **{f"request-{JoinRequest.objects.get().pk}": choice}
    )


# Teachers


@pytest.mark.parametrize("email", [{"email": "kari@school.example"}, {}], ids=["unverified", "no e-mail"])
def test_feide_s_documented_reply_makes_an_invited_teacher_who_can_come_back(idp, classroom, email):
    who = idp.feide_teacher("Per Holm", **email)
    colleague = invited(who, classroom=classroom)[0].user
    assert (colleague.name, colleague.email, colleague.teaches(classroom.pk)) == ("Per Holm", "", True)
    at_home = Computer()
    at_home.sign_on(who)
    assert at_home.user == colleague


def test_two_teachers_without_an_address_get_an_account_each(idp):
    first, second = (invited(idp.feide_teacher(name))[0].user for name in ("Per Holm", "Liv Moe"))
    assert (first.name, second.name) == ("Per Holm", "Liv Moe")


@pytest.mark.parametrize(("verified", "kept"), [({}, ""), ({"email_verified": True}, "per@school.example")])
def test_an_address_is_kept_only_when_the_provider_says_that_it_is_verified(idp, verified, kept):
    who = idp.person("Per Holm", email="Per@school.example", **verified)
    assert invited(who, "entra")[0].user.email == kept


@pytest.mark.parametrize("verified", [{}, {"email_verified": False}, {"email_verified": True}], ids=str)
def test_an_address_never_opens_an_account_not_even_with_an_invitation(idp, verified):
    with_password()
    who, computer = idp.person("Somebody Else", email="kari@school.example", **verified), Computer()
    assert "No teacher here has this Entra login" in computer.sign_on(who, "entra").text
    with_invitation, page = invited(who, "entra")
    assert "Log in with its password" in page.text
    assert (computer.user, with_invitation.user, ProviderIdentity.objects.count()) == (None, None, 0)


def test_a_teacher_links_logins_while_logged_in_and_keeps_them_when_her_address_changes(idp):
    computer = with_password()
    assert "log in with Entra" in computer.sign_on(idp.person("K", sub="k"), "entra", link="").text
    computer.sign_on(idp.feide_teacher("Kari Dahl"), link="")
    for who, provider in ((idp.person("K", sub="k", email="new@school.example"), "entra"), ("kari.dahl", "")):
        other = Computer()
        other.sign_on(who, provider)
        assert other.user == computer.user


def test_an_unlocked_screen_is_not_enough_to_link_a_login(idp, teacher):
    page = Computer(teacher).sign_on(idp.person("Ola Lie"), "entra", link="")
    assert "Log in once more" in page.text and not ProviderIdentity.objects.exists()


def test_a_teacher_who_is_linked_stays_so_also_when_the_groups_are_down(idp, kari, teacher):
    idp.set(groupsAreDown=True)
    computer = Computer()
    computer.sign_on(kari)
    assert computer.user == teacher


def test_the_same_subject_at_another_issuer_is_another_person(kari):
    computer = Computer()
    computer.sign_on(kari, "entra")
    assert computer.user is None


def test_a_suspended_teacher_does_not_get_in_through_the_provider(kari, teacher):
    User.objects.filter(pk=teacher.pk).update(is_active=False)
    computer = Computer()
    assert "suspended" in computer.sign_on(kari).text and computer.user is None


@pytest.mark.parametrize(
    ("hd", "is_let_in"), [({"hd": DOMAIN}, True), ({"hd": "else.example"}, False), ({}, False)]
)
def test_google_s_domain_is_checked_by_its_claim_and_not_by_the_address(idp, classroom, hd, is_let_in):
    claims = {"email": f"per@{DOMAIN}", "email_verified": True, **hd}
    assert bool(invited(idp.person("Per Holm", **claims), "google")[0].user) == is_let_in
    page = at_school(idp.person("Ola Lie", **hd), "google", classroom.code)[1]
    assert JoinRequest.objects.exists() == is_let_in != ("not the school’s" in page.text)


@pytest.mark.parametrize(("seconds", "is_let_in"), [(3, True), (100, True), (600, False)])
def test_our_clock_may_be_a_little_slow(idp, kari, seconds, is_let_in):
    idp.set(clockAhead=seconds)
    computer = Computer()
    computer.sign_on(kari)
    assert bool(computer.user) == is_let_in


# A shared computer


@pytest.mark.parametrize("also_at_provider", [True, False])
def test_after_a_logout_the_link_asks_who_it_is(idp, desk, kari, also_at_provider):
    desk.log_out(also_at_provider=also_at_provider)
    desk.sign_on(idp.feide_pupil("Ola Lie", "6B"))
    assert (desk.was_asked, desk.user.name, desk.user.role) == (True, "Ola Lie", Role.PUPIL)


def test_a_logout_ends_the_login_at_the_provider_too_and_comes_back_to_the_class_s_door(idp, desk, classroom):
    computer = at_school(idp.feide_pupil("Ola Lie", "6B"))[0]
    assert computer.log_out().wsgi_request.path == reverse("classrooms:join", args=[classroom.code])
    computer.client.cookies.clear()
    computer.sign_on(idp.feide_pupil("Åse Vik", "6B"), pupil="")
    assert computer.user.name == "Åse Vik"


# Pupils, through Feide


def test_a_teacher_is_offered_her_own_running_groups_only(idp, desk, classroom):
    groups = [
        group("6B", "faculty"),
        group("5B", "faculty", days_left=-30),
        group("Kor", "affiliate", kind="a"),
    ]
    idp.person("Kari Dahl", groups=groups)
    page = desk.sign_on("kari.dahl", link="", next=reverse("classrooms:sign_on", args=[classroom.pk]))
    assert [each["name"] for each in page.context["taught"]["groups"]] == ["6B"]
    refused = desk.post("classrooms:sign_on", classroom.pk, group=group("7C", "")["id"])
    assert "not one of your groups" in refused.text and ProviderGroup.objects.get().name == "6B"


def test_a_group_belongs_to_one_class_and_a_refused_pick_loses_nothing(desk, teacher):
    second = cast.make_classroom(teacher, name="7A")
    desk.post("classrooms:sign_on", second.pk, group=group("7A", "")["id"])
    assert "Another class" in desk.post("classrooms:sign_on", second.pk, group=group("6B", "")["id"]).text
    assert ProviderGroup.objects.get(classroom=second).name == "7A"


def test_the_group_s_pupils_join_at_first_login_and_only_once(idp, desk, classroom):
    ola, namesake = (idp.feide_pupil("Ola Lie", "6B", sub=sub) for sub in ("1", "2"))
    first, again, other = (at_school(who)[0].user for who in (ola, ola, namesake))
    assert first == again != other
    assert set(classroom.pupils.all()) == {first, other}


def test_a_pupil_of_another_group_gets_in_only_with_the_teacher_s_approval(idp, desk, classroom):
    computer, page = at_school(idp.feide_pupil("Ola Lie", "7A"))
    assert "Which class are you in?" in page.text
    assert "Waiting for your teacher" in computer.post(JOINING, code=classroom.code).text
    computer.post(JOINING, is_new="")
    assert computer.user is None and not classroom.pupils.exists()


def test_a_pupil_with_a_card_keeps_one_history_and_the_card_keeps_working(idp, desk, classroom):
    pupil = cast.make_pupil(classroom, "Ola Lie")
    answers.mix_up(pupil, "SI", "SK", "flag")
    assert at_school(idp.feide_pupil("Lie, Ola", "6B"))[0].user == pupil
    with_card = Computer()
    with_card.post("classrooms:login", code=classroom.code, name="Ola", secret=secret_of(pupil))
    assert with_card.user == pupil == classroom.pupils.get()


def test_where_the_name_is_not_enough_the_card_says_who_it_is(idp, desk, classroom):
    pupil, classmate = cast.make_pupil(classroom, "Ola"), cast.make_pupil(classroom, "Åse")
    computer, page = at_school(idp.feide_pupil("Ola Lie", "6B"))
    assert "Do you have a Geogo card?" in page.text
    assert "another name than yours" in computer.post(JOINING, name="Åse", secret=secret_of(classmate)).text
    computer.post(JOINING, name="Ola", secret=secret_of(pupil))
    assert computer.user == pupil == at_school("ola.lie")[0].user


def test_a_child_who_is_new_in_a_class_with_cards_can_say_so(idp, desk, classroom):
    cast.make_pupil(classroom, "Åse").note_visit()
    computer = at_school(idp.feide_pupil("Ola Lie", "6B"))[0]
    computer.post(JOINING, is_new="")
    assert (computer.user.name, classroom.pupils.count()) == ("Ola Lie", 2)


def test_an_expired_group_erases_nobody_shuts_nobody_out_and_takes_nobody_in(idp, desk, classroom):
    pupil = at_school(idp.feide_pupil("Ola Lie", "6B"))[0].user
    ProviderGroup.objects.update(ends_at=timezone.now() - timedelta(days=400))
    tasks.erase_old_archives()
    tasks.clear_expired_logins()
    for classes in (["6B"], []):
        assert at_school(idp.feide_pupil("Ola Lie", *classes, days_left=-400))[0].user == pupil
    assert at_school(idp.feide_pupil("Åse Vik", "6B", days_left=-400))[0].user is None
    assert list(classroom.pupils.all()) == [pupil]
    assert "has ended" in desk.get(reverse("classrooms:sign_on", args=[classroom.pk])).text


def test_a_pupil_who_changes_group_brings_the_history_to_the_new_class(idp, desk, teacher):
    pupil, second = (
        at_school(idp.feide_pupil("Ola Lie", "6B"))[0].user,
        cast.make_classroom(teacher, name="7A"),
    )
    desk.post("classrooms:sign_on", second.pk, group=group("7A", "")["id"])
    moved = at_school(idp.feide_pupil("Ola Lie", "7A"))[0].user
    assert (moved, moved.classroom) == (pupil, second)


def test_no_history_crosses_from_one_school_to_another(idp, desk, teacher):
    pupil = at_school(idp.feide_pupil("Ola Lie", "6B"))[0].user
    elsewhere = cast.make_classroom(teacher, name="7A", school=cast.make_school())
    desk.post("classrooms:sign_on", elsewhere.pk, group=group("7A", "")["id"])
    moved = at_school(idp.feide_pupil("Ola Lie", "7A"))[0].user
    assert moved != pupil and moved.classroom == elsewhere


def test_a_pupil_who_was_taken_out_does_not_walk_back_in(idp, desk, classroom):
    computer = at_school(idp.feide_pupil("Ola Lie", "6B"))[0]
    changes.take_out(classroom, [computer.user.pk])
    assert computer.user is None and "cannot log in to 6B any more" in at_school("ola.lie")[1].text


def test_when_the_groups_are_down_known_pupils_get_in_and_new_ones_are_told(idp, desk):
    pupil = at_school(idp.feide_pupil("Ola Lie", "6B"))[0].user
    idp.set(groupsAreDown=True)
    assert at_school("ola.lie")[0].user == pupil
    assert "did not say which groups" in at_school(idp.feide_pupil("Åse Vik", "6B"))[1].text


# Pupils, through Entra and Google


@pytest.mark.parametrize("provider", ["entra", "google"])
def test_a_pupil_comes_through_the_class_s_link_and_waits_for_approval(idp, teacher, classroom, provider):
    computer, page = at_school(idp.person("Ola Lie", hd=DOMAIN), provider, classroom.code)
    assert "Waiting for your teacher" in page.text and computer.user is None
    assert "1 pupil is let in" in answer(Computer(teacher), classroom, "new").text
    computer.get(reverse(JOINING))
    assert computer.user == classroom.pupils.get() == at_school("ola.lie", provider)[0].user


def test_the_teacher_says_which_card_is_the_pupil_s_at_each_provider(idp, teacher, classroom):
    pupil, who = cast.make_pupil(classroom, "Ola Lie"), idp.person("Ola Lie", hd=DOMAIN)
    for provider in ("entra", "google"):
        # Anyone can call themselves Ola Lie there.
        assert at_school(who, provider, classroom.code)[0].user is None
        answer(Computer(teacher), classroom, pupil.pk)
        assert at_school(who, provider)[0].user == pupil == classroom.pupils.get()


def test_who_is_turned_away_is_told_and_cannot_become_a_teacher(idp, teacher, classroom):
    computer = at_school(idp.person("Ola Lie"), "entra", classroom.code)[0]
    answer(Computer(teacher), classroom, "no")
    assert "has not let you in" in computer.get(reverse(JOINING)).text
    assert not (JoinRequest.objects.exists() or classroom.pupils.exists())
    assert "a pupil’s login" in invited("ola.lie", "entra")[1].text


def test_a_wrong_link_stays_undone_until_the_teacher_says_who_it_is(idp, desk, classroom):
    computer = at_school(idp.feide_pupil("Ola Lie", "6B"))[0]
    desk.post("classrooms:unlink_pupil", computer.user.pk)
    assert computer.user is None and at_school("ola.lie")[0].user is None
    answer(desk, classroom, (right := cast.make_pupil(classroom, "Ola")).pk)
    assert at_school("ola.lie")[0].user == right and classroom.pupils.count() == 2


def test_a_group_s_pupil_who_is_turned_away_cannot_begin_as_new(idp, desk, classroom):
    cast.make_pupil(classroom, "Ola")
    at_school(idp.feide_pupil("Ola Lie", "6B"))
    answer(desk, classroom, "no")
    computer = at_school("ola.lie")[0]
    computer.post(JOINING, is_new="")
    assert computer.user is None


def test_the_next_child_at_the_door_cannot_go_back_to_the_one_who_waited(idp, teacher, classroom):
    computer = at_school(idp.person("Ola Lie"), "entra", classroom.code)[0]
    answer(Computer(teacher), classroom, "new")
    computer.get(reverse("classrooms:login"))
    computer.get(reverse(JOINING))
    assert computer.user is None


def test_a_teacher_who_has_tried_her_own_class_s_link_can_still_link_that_login(idp, classroom):
    computer, who = with_password(), idp.person("Kari Dahl")
    classroom.teachers.add(computer.user)
    at_school(who, "entra", classroom.code)
    answer(computer, classroom, "no")
    assert "From now on" in computer.sign_on(who, "entra", link="").text


# A pupil can never become a teacher


def test_not_with_an_invitation_open_signup_or_the_teacher_s_screen(idp, settings, classroom, teacher):
    settings.GEOGO_OIDC_OPEN_SIGNUP = settings.GEOGO_OIDC_PROVIDERS[0]["open_signup"] = True
    never_seen, waiting = idp.feide_pupil("Ola Lie", "6B"), idp.person("Åse Vik")
    at_school(waiting, "entra", classroom.code)
    screen = with_password()
    for who, provider in ((never_seen, ""), (waiting, "entra")):
        assert "a pupil’s login" in invited(who, provider)[1].text
        assert "a pupil’s login" in screen.sign_on(who, provider, link="").text
        Computer().sign_on(who, provider)
    Computer().sign_on(idp.person("Never Seen"), "entra")
    assert User.objects.filter(role=Role.TEACHER).count() == 2 and not ProviderIdentity.objects.exists()


def test_open_signup_takes_those_whom_feide_calls_staff(idp, settings):
    settings.GEOGO_OIDC_OPEN_SIGNUP = True
    computer = Computer()
    computer.sign_on(idp.feide_teacher("Per Holm"))
    assert computer.user.is_teacher


def test_the_wrong_button_gives_everyone_their_own_role(idp, desk, kari, teacher):
    assert at_school(kari)[0].user == teacher
    computer = Computer()
    computer.sign_on(idp.feide_pupil("Ola Lie", "6B"))
    assert computer.user.role == Role.PUPIL
