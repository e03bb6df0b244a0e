from django.urls import path

from teaching.homework import link, set_views, starting, views

_CLASS = "classes/<int:classroom_id>/homework/"

app_name = "homework"
urlpatterns = [
    path(_CLASS, views.homework_list, name="list"),
    path(f"{_CLASS}new/", views.new, name="new"),
    path(f"{_CLASS}quick/", views.quick, name="quick"),
    path(f"{_CLASS}<int:assignment_id>/", views.detail, name="detail"),
    path(f"{_CLASS}<int:assignment_id>/edit/", views.edit, name="edit"),
    path(f"{_CLASS}<int:assignment_id>/delete/", views.delete, name="delete"),
    path(f"{_CLASS}<int:assignment_id>/try/", views.try_it, name="try"),
    path("homework/<int:assignment_id>/", link.follow, name="link"),
    path("homework/<int:assignment_id>/start/", starting.start, name="start"),
    path("country-sets/new/", set_views.new_set, name="new_set"),
    path("country-sets/<int:set_id>/", set_views.edit_set, name="edit_set"),
    path("country-sets/<int:set_id>/delete/", set_views.delete_set, name="delete_set"),
]
