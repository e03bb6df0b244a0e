"""A process that only hears the news of a table, as each does behind Redis."""

import json
from dataclasses import replace

import pytest

from games.tables import control, state
from games.tables.feed import TableFeed
from tests.support.tables import make_table, play_on


@pytest.fixture
def elsewhere(monkeypatch, transactional_db):
    """Changes a table without this process's cache learning of it, and returns the news."""

    def change(work, *arguments):
        heard = []
        with monkeypatch.context() as patch:
            patch.setattr(state, "_latest", dict(state._latest))
            patch.setattr("web.live.news.announce", lambda group, news: heard.append(json.dumps(news)))
            work(*arguments)
        return json.loads(heard[-1])

    return change


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("geogo", {"countries": ["NO", "SE", "DK", "FI", "IS", "EE", "LV", "LT"]}),
        ("memory", None),
        ("geit", None),
    ],
)
def test_moves_are_followed_without_reading_the_table(
    elsewhere, pupil, classmate, django_assert_num_queries, game, options
):
    table = make_table(game, [pupil, classmate], options)
    feeds = [TableFeed(user, table.key) for user in (pupil, classmate)]
    for _ in range(60):
        news = elsewhere(play_on, table, 1)
        with django_assert_num_queries(0):
            frames = [feed.frame_from_news(news, news["version"] - 1) for feed in feeds]
        followed = state.newest(table)
        state._latest.clear()
        stored = state.load(table.key)
        assert replace(followed, played=None) == replace(stored, played=None)
        assert followed.played.to_record() == stored.played.to_record()
        assert frames == [feed.frame(news["version"] - 1) for feed in feeds]
        if stored.to_move is None:
            break


@pytest.mark.parametrize("change", ["a pause", "a move after news that was lost"])
def test_any_other_change_is_read_once_for_all_sockets(
    elsewhere, pupil, classmate, django_assert_num_queries, change
):
    table = make_table("geogo", [pupil, classmate])
    feeds = [TableFeed(user, table.key) for user in (pupil, pupil, classmate, classmate)]
    news = (
        elsewhere(control.set_paused, table.key, True)
        if change == "a pause"
        else elsewhere(play_on, table, 2)
    )
    assert not any(feed.frame_from_news(news, table.version) for feed in feeds)
    with django_assert_num_queries(2):  # the table and its players
        for feed in feeds:
            feed.read_news(news)
            assert feed.frame_from_news(news, table.version)["version"] == news["version"]
