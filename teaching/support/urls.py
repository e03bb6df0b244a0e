from django.urls import path

from teaching.support import views

app_name = "support"
urlpatterns = [
    path("classes/<int:classroom_id>/support/", views.of_the_class, name="class"),
    path("pupils/<int:pupil_id>/support/", views.of_a_pupil, name="pupil"),
]
