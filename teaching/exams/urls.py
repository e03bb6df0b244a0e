from django.urls import path

from teaching.exams import pupil_views, result_views, views
from teaching.exams.feed import SittingFeed
from web.live.polling import feed_path

app_name = "exams"
urlpatterns = [
    path("classes/<int:classroom_id>/tests/", views.exam_list, name="list"),
    path("classes/<int:classroom_id>/tests/new/", views.new, name="new"),
    path("tests/<slug:key>/", views.exam, name="exam"),
    path("tests/<slug:key>/change/", views.change, name="change"),
    path("tests/<slug:key>/pupils/<int:pupil_id>/", result_views.sheet, name="sheet"),
    path("tests/<slug:key>/questions/<int:question_id>/", result_views.question, name="question"),
    path("tests/<slug:key>/paper/", result_views.paper, name="paper"),
    path("tests/<slug:key>/results.<slug:ending>", result_views.export, name="export"),
    path("test/<slug:key>/", pupil_views.sit, name="sit"),
    feed_path("test/<slug:key>/feed/", SittingFeed, name="feed"),
    path("test/<slug:key>/<int:question_id>/<int:place>/", pupil_views.picture, name="picture"),
    path("test/<slug:key>/<int:question_id>/map/", pupil_views.world_map, name="map"),
]
