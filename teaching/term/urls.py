from django.urls import path

from teaching.term import views

app_name = "term"
urlpatterns = [
    path("classes/<int:classroom_id>/plan/", views.calendar, name="calendar"),
    path("classes/<int:classroom_id>/plan/holiday/", views.holiday, name="holiday"),
    path("classes/<int:classroom_id>/plan/units/<slug:key>/", views.unit, name="unit"),
]
