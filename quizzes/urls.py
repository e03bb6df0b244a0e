from django.urls import path

from quizzes import views
from quizzes.feed import RoundFeed
from quizzes.filling.feed import FillFeed
from quizzes.mystery import views as mystery
from web.live.polling import feed_path

app_name = "quizzes"
urlpatterns = [
    path("", views.choose, name="choose"),
    path("practice/", views.practice, name="practice"),
    path("mystery/", mystery.today, name="mystery"),
    path("text-only/", views.text_only, name="text_only"),
    path("rounds/<slug:key>/", views.play, name="round"),
    feed_path("rounds/<slug:key>/feed/", RoundFeed, name="round_feed"),
    feed_path("rounds/<slug:key>/fill/", FillFeed, name="fill_feed"),
    path("rounds/<slug:key>/mistakes/", views.mistakes, name="mistakes"),
    path("rounds/<slug:key>/again/", views.again, name="again"),
]
