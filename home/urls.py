from django.urls import path

from home import manifest, my_world, to_do, views

app_name = "home"
urlpatterns = [
    path("", views.index, name="index"),
    path("to-do/", to_do.refresh, name="to_do"),
    path("passport/<slug:region>/", my_world.practise_region, name="practise_region"),
    path("help/", views.teachers_help, name="help"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
]
