from django.urls import include, path

from teaching.dashboard import exports, pages, printouts

app_name = "dashboard"
_of_a_class = [
    path("", pages.overview, name="class"),
    path("report/refresh/", pages.refresh, name="refresh"),
    path("report/grid/", pages.grid, name="grid"),
    path("report/pupils/<int:pupil_id>/", pages.pupil, name="pupil"),
    path("report.csv", exports.as_csv, name="csv"),
    path("report.xlsx", exports.as_xlsx, name="xlsx"),
    path("print/", printouts.choose, name="printouts"),
    path("print/sheets/", printouts.sheets, name="sheets"),
    path("print/sheets/<int:pupil_id>/", printouts.sheets, name="sheet"),
    path("print/cards/", printouts.cards, name="cards"),
    path("print/worksheet/", printouts.worksheet, name="worksheet"),
]
urlpatterns = [path("classes/<int:classroom_id>/", include(_of_a_class))]
