from django.urls import path

from teaching.lessons import clinic, journey, lost_card, prepared, views
from teaching.lessons.feeds import DeskFeed, ProjectorFeed
from teaching.lessons.following import FollowFeed
from web.live.polling import feed_path

app_name = "lesson"
urlpatterns = [
    path("classes/<int:classroom_id>/lesson/", views.desk, name="class"),
    path("classes/<int:classroom_id>/lesson/estimate/", views.estimate, name="estimate"),
    path("classes/<int:classroom_id>/journey/", journey.on_the_wall, name="journey"),
    path("classes/<int:classroom_id>/lesson/card/", lost_card.card, name="card"),
    path("classes/<int:classroom_id>/lesson/clinic/", clinic.hold, name="clinic"),
    path("classes/<int:classroom_id>/lesson/prepare/", prepared.new, name="prepare"),
    path("prepared-lessons/<int:prepared_id>/", prepared.edit, name="prepared"),
    path("lesson/", views.room, name="room"),
    feed_path("lesson/follow/", FollowFeed, name="follow"),
    path("lessons/<slug:key>/", views.summary, name="summary"),
    path("lessons/<slug:key>/homework/", views.homework, name="homework"),
    feed_path("lessons/<slug:key>/live/", DeskFeed, name="desk_feed"),
    path("lessons/<slug:key>/projector/", views.projector, name="projector"),
    path("lessons/<slug:key>/projector/closed/", views.projector_closed, name="projector_closed"),
    feed_path("lessons/<slug:key>/projector/live/", ProjectorFeed, name="projector_feed"),
]
