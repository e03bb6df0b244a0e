from django.urls import include, path

from classrooms.schools import class_views, data_views, new_year, teacher_views

_one_school = [
    path("", class_views.classes, name="classes"),
    path("classes/<int:classroom_id>/", class_views.classroom, name="class"),
    path("teachers/", teacher_views.teachers, name="teachers"),
    path("teachers/<int:teacher_id>/", teacher_views.teacher, name="teacher"),
    path("pupils/", data_views.find_pupil, name="pupils"),
    path("pupils/<int:pupil_id>/export/", data_views.export_pupil, name="export_pupil"),
    path("pupils/<int:pupil_id>/erase/", data_views.erase_pupil, name="erase_pupil"),
    path("new-year/", new_year.new_year, name="new_year"),
    path("log/", data_views.school_log, name="log"),
    path("settings/", data_views.school_settings, name="settings"),
]

app_name = "schools"
urlpatterns = [
    path("", class_views.index, name="index"),
    path("<int:school_id>/", include(_one_school)),
]
