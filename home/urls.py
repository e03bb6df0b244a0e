from django.urls import path

from home import goat, manifest, my_world, to_do, views
from home.help import views as help_views

app_name = "home"
urlpatterns = [
    path("", views.index, name="index"),
    path("to-do/", to_do.refresh, name="to_do"),
    path("passport/<slug:region>/", my_world.practise_region, name="practise_region"),
    path("goat/", goat.wardrobe, name="goat"),
    path("help/", help_views.start, name="help"),
    path("help/<slug:name>/", help_views.topic, name="help_topic"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
]
