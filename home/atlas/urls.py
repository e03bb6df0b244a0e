from django.urls import path, re_path

from home.atlas import views

app_name = "atlas"
urlpatterns = [
    path("", views.index, name="index"),
    path("credits/", views.credits_page, name="credits"),
    re_path(r"^(?P<code>[A-Za-z]{2})/$", views.country_page, name="country"),
    # Every other place's id has a hyphen.
    re_path(r"^(?P<code>[A-Za-z]+-[A-Za-z0-9-]+)/$", views.country_page, name="country"),
]
