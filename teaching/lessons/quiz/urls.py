from django.urls import path

from teaching.lessons.quiz import views
from teaching.lessons.quiz.feed import LiveQuizFeed
from web.live.polling import feed_path

app_name = "live_quiz"
urlpatterns = [
    path("<slug:key>/", views.play, name="play"),
    path("<slug:key>/<int:number>/pictures/<int:place>/", views.picture, name="picture"),
    path("<slug:key>/<int:number>/map/", views.world_map, name="map"),
    feed_path("<slug:key>/live/", LiveQuizFeed, name="feed"),
]
