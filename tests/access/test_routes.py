"""Every route, by GET and POST, as everyone. test_sockets.py does the same over real sockets."""

import pytest
from django.urls import URLResolver, get_resolver, reverse

from classrooms.models.people import User
from classrooms.year import changes, erasure
from geogo_site import health
from tests.access.routes import EVERYONE, FEEDS, ONLY_SEND_AWAY, PAGES
from tests.access.scene import NAMES
from tests.access.visits import acting, encoded, get, names_not_for, poll, post
from tests.classrooms.searching import whole_database
from web.live.polling import FeedView

pytestmark = pytest.mark.django_db
SYNC = {"type": "sync"}
# A teacher who is in the class already leaves its invitation for someone else.
_NOTHING_TO_STORE = {("classrooms:invitation", "owner"), ("classrooms:invitation", "co_teacher")}

# The only pages on which an administrator meets a pupil's name.
_ABOUT_A_PUPIL = ("schools:pupils", "schools:export_pupil")


def routes_of(resolver, prefix=""):
    for pattern in resolver.url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes_of(pattern, f"{prefix}{pattern.namespace}:" if pattern.namespace else prefix)
        else:
            yield f"{prefix}{pattern.name}", isinstance(pattern.callback, FeedView)


def check(visit, who, *, is_let_in, what, **about):
    assert visit.error is None, f"{what} by {who}"
    assert visit.is_refused != is_let_in, f"{what} by {who} gave {visit.status} {visit.location}"
    hidden = names_not_for(who, is_let_in=is_let_in, **about)
    assert not [name for name in hidden if name in visit.text], (what, who)
    if is_let_in:
        assert visit.status < 400, f"{what} by {who}"
    else:
        assert not visit.writes, f"{what} by {who}"


def test_the_table_knows_every_route_and_no_other():
    known = {(route.name, False) for route in PAGES} | {(route.name, True) for route in FEEDS}
    known |= {(name, False) for name in ONLY_SEND_AWAY}
    assert sorted(set(routes_of(get_resolver()))) == sorted(known), "See tests/access/routes.py"


@pytest.mark.parametrize("route", PAGES, ids=str)
def test_a_page_lets_in_its_own_people_only(scene, route, monkeypatch):
    # /health asks on another thread, which would not see a pulse in this test's transaction.
    monkeypatch.setattr(health, "worker_is_alive", lambda: True)
    path = scene.path(route)
    for who in EVERYONE:
        for send, fields in ((get, route.get), (post, route.post)):
            if fields is None and who in route.who[1:]:
                continue
            visit = send(scene, who, path, scene.fill(fields or {}))
            if fields is None:
                assert not visit.writes, f"{send.__name__} by {who}"
            if (route.name, who) == ("classrooms:invitation", "other_teacher"):
                assert "belongs to another school" in visit.text and not visit.writes
                continue
            # With the wrong method, those who are let in get either 405 or the page. One of them tries.
            is_let_in = who in route.who and not (fields is None and visit.status == 405)
            is_let_in = is_let_in and not (send is post and who in route.only_read)
            about = route.name in _ABOUT_A_PUPIL
            check(visit, who, is_let_in=is_let_in, what=send.__name__, is_about_a_pupil=about)
            if is_let_in and send is post and fields is not None and route.stores:
                assert visit.writes or (route.name, who) in _NOTHING_TO_STORE, f"{who} stored nothing"


@pytest.mark.parametrize("name", ONLY_SEND_AWAY)
def test_what_rests_on_the_browser_s_own_state_shows_and_stores_nothing_without_it(scene, name):
    for who in EVERYONE:
        visit = post(scene, who, reverse(name), {"is_new": "1"})
        assert (visit.status, visit.text, visit.writes) == (302, "", [])


@pytest.mark.parametrize("route", FEEDS, ids=str)
def test_a_feed_answers_the_polls_of_its_own_people_only(scene, route):
    path = scene.path(route)
    acts = [acting(scene, route.who[0], path, action) for action in route.actions]
    for who in EVERYONE:
        check(get(scene, who, path), who, is_let_in=False, what="get")
        for message in [SYNC] if who in route.who else [SYNC, *acts]:
            check(poll(scene, who, path, message), who, is_let_in=who in route.who, what=message)


@pytest.mark.parametrize("route", [route for route in FEEDS if route.name == "games:feed"], ids=str)
def test_a_teacher_who_watches_a_table_cannot_play_at_it(scene, route):
    path = scene.path(route)
    for action in [*route.actions, {"do": "hint"}]:
        visit = poll(scene, "owner", path, acting(scene, "owner", path, action))
        assert (visit.reply["code"], visit.writes) == ("no_seat", [])


# A ready unit belongs to nobody.
_OF_A_CLASS = [route for route in PAGES if route.arguments.startswith("class ") and route.name != "term:unit"]


@pytest.mark.parametrize("route", _OF_A_CLASS, ids=str)
def test_a_teacher_s_own_class_in_the_address_opens_nothing_of_another_s(scene, route):
    path = reverse(route.name, args=[scene.values["other_class"], *scene.arguments(route)[1:]])
    for send, fields in ((get, route.get), (post, route.post)):
        visit = send(scene, "other_teacher", path, scene.fill(fields or {}))
        check(visit, "other_teacher", is_let_in=False, what=send.__name__)


_IN_A_SCHOOL = [route for route in PAGES if route.arguments.startswith("school ")]


@pytest.mark.parametrize("route", _IN_A_SCHOOL, ids=str)
def test_an_administrator_s_own_school_in_the_address_opens_nothing_of_another_s(scene, route):
    path = reverse(route.name, args=[scene.values["other_school"], *scene.arguments(route)[1:]])
    for send, fields in ((get, route.get), (post, route.post)):
        visit = send(scene, "other_admin", path, scene.fill(fields or {}))
        check(visit, "other_admin", is_let_in=False, what=send.__name__)


_OUTSIDERS = {
    "$pupil": "$other_pupil",
    "$group": "$other_group",
    "$co_teacher": "$other_teacher",
    "$second_class": "$other_class",
}


def with_outsiders(fields):
    return {name: _OUTSIDERS.get(str(value), value) for name, value in fields.items()}


@pytest.mark.parametrize(
    "route", [route for route in PAGES if route.post and with_outsiders(route.post) != route.post], ids=str
)
def test_an_id_from_another_class_in_a_form_changes_nothing(scene, route):
    visit = post(scene, route.who[0], scene.path(route), scene.fill(with_outsiders(route.post)))
    assert visit.status in (200, 404)
    assert not visit.writes
    assert not [name for name in NAMES["other_pupil"].split() if name in visit.text]


def test_an_id_from_another_class_in_an_action_changes_nothing(scene):
    named = [(route, act) for route in FEEDS for act in route.actions if with_outsiders(act) != act]
    assert named
    for route, action in named:
        path = scene.path(route)
        visit = poll(scene, "owner", path, acting(scene, "owner", path, with_outsiders(action)))
        assert (visit.reply["ok"], visit.writes) == (False, [])


@pytest.mark.parametrize(
    "elsewhere", ["//127.0.0.2/", "/\\127.0.0.2/", "/\t/127.0.0.2/", "https://127.0.0.2/", "javascript:0"]
)
def test_no_redirect_leaves_the_site(scene, elsewhere):
    for route in PAGES:
        if "next" in {**(route.get or {}), **(route.post or {})}:
            path = f"{scene.path(route)}?{encoded({'next': elsewhere})}"
            who = "nobody" if "nobody" in route.who else route.who[0]
            visit = post(scene, who, path, {**scene.fill(route.post), "next": elsewhere})
            assert visit.location in ("/", reverse("quizzes:choose")), route


@pytest.mark.parametrize("leaving", ["erased", "moved", "taken out"])
def test_a_pupil_who_leaves_in_the_middle_of_everything_breaks_no_page(scene, leaving):
    pupil = User.objects.get(pk=scene.values["pupil"])
    if leaving == "erased":
        erasure.erase_pupil(pupil)
        assert not [name for name in NAMES["pupil"].split() if name in whole_database()]
    elif leaving == "taken out":
        changes.take_out(pupil.classroom, [pupil.pk])
    else:
        changes.move_pupil(pupil, scene.people["other_pupil"].classroom)
    for who in ("owner", "classmate"):
        theirs = [route for route in PAGES if route.get is not None and who in route.who != EVERYONE]
        visits = {str(route): get(scene, who, scene.path(route), scene.fill(route.get)) for route in theirs}
        visits |= {str(route): poll(scene, who, scene.path(route), SYNC) for route in FEEDS}
        assert not {name: visit.error for name, visit in visits.items() if visit.status >= 500}
        named_on = {
            name.split()[0] for name, visit in visits.items() if NAMES["pupil"].split()[1] in visit.text
        }
        can_be_brought_back = (leaving, who) == ("taken out", "owner")
        assert named_on == (
            {"classrooms:pupils", "classrooms:export_pupil"} if can_be_brought_back else set()
        )
