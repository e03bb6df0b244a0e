from django.urls import path

from teaching.parents import views

app_name = "parents"
urlpatterns = [
    path("", views.index, name="index"),
    path("<int:pupil_id>/", views.child, name="child"),
    path("<int:pupil_id>/play/", views.play_together, name="play"),
    path("forget/", views.forget, name="forget"),
]
