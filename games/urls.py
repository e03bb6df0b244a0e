from django.urls import path

from games.friends import views as friends
from games.tables.feed import TableFeed
from games.views import history, lobby, table
from web.live.polling import feed_path

app_name = "games"
urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("new/<slug:game>/", lobby.new, name="new"),
    path("quick/<slug:game>/", lobby.quick, name="quick"),
    path("ladder/<slug:game>/", lobby.ladder, name="ladder"),
    path("challenge/<int:challenge_id>/", friends.answer_challenge, name="answer_challenge"),
    path("name/", friends.new_name, name="new_name"),
    path("class/<int:classroom_id>/", friends.friend_settings, name="friend_settings"),
    path("mine/", history.my_games, name="mine"),
    path("table/<slug:key>/", table.table, name="table"),
    feed_path("table/<slug:key>/live/", TableFeed, name="feed"),
    path("table/<slug:key>/sit/", table.sit, name="sit"),
    path("table/<slug:key>/start/", table.start, name="start"),
    path("table/<slug:key>/leave/", table.leave, name="leave"),
    path("table/<slug:key>/next/", table.what_next, name="what_next"),
    path("table/<slug:key>/challenge/", friends.challenge, name="challenge"),
    path("table/<slug:key>/replay/", history.replay, name="replay"),
    path("table/<slug:key>/step/", history.step, name="step"),
    path("table/<slug:key>/record/", history.record, name="record"),
]
