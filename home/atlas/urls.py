from django.urls import path, re_path

from home.atlas import figure_views, name_views, study, views

app_name = "atlas"
urlpatterns = [
    path("", views.index, name="index"),
    path("credits/", views.credits_page, name="credits"),
    path("compare/", figure_views.compare, name="compare"),
    path("figures/", figure_views.coloured_map, name="figures"),
    path("figures/<slug:key>/", figure_views.coloured_map, name="figure"),
    path("layers/<slug:key>/<slug:in_language>/", views.layers, name="layers"),
    path("names/", name_views.names, name="names"),
    path("study/", study.study, name="study"),
    # A state's id has two letters, and every other place's has a hyphen.
    re_path(r"^(?P<code>[A-Za-z]{2})/$", views.country_page, name="country"),
    re_path(r"^(?P<code>[A-Za-z]+-[A-Za-z0-9-]+)/$", views.country_page, name="country"),
]
