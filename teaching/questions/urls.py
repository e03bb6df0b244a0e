from django.urls import path

from teaching.questions import editor, pictures, sharing, views

app_name = "questions"
urlpatterns = [
    path("new/", views.new_set, name="new_set"),
    path("preview/", editor.preview, name="preview"),
    path("<int:set_id>/", views.set_page, name="set"),
    path("<int:set_id>/change/", views.change, name="change"),
    path("<int:set_id>/try/", views.try_it, name="try"),
    path("<int:set_id>/import/", views.import_page, name="import"),
    path("<int:set_id>/export/", views.export, name="export"),
    path("<int:set_id>/new/", editor.write, name="new_question"),
    path("<int:set_id>/<int:question_id>/", editor.write, name="question"),
    path("shared/<str:token>/", sharing.shared_set, name="shared"),
    path("pictures/", pictures.upload, name="upload"),
    path("pictures/<slug:key>/", pictures.picture, name="picture"),
    path("pictures/<slug:key>/map/", pictures.board, name="board"),
]
