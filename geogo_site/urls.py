from django.urls import include, path, re_path
from django.views.i18n import JavaScriptCatalog, set_language

from geogo_site.health import health

urlpatterns = [
    path("", include("home.urls")),
    path("", include("classrooms.urls")),
    path("schools/", include("classrooms.schools.urls")),
    path("parents/", include("teaching.parents.urls")),
    path("", include("teaching.dashboard.urls")),
    path("", include("teaching.homework.urls")),
    path("", include("teaching.lessons.urls")),
    path("", include("teaching.exams.urls")),
    path("", include("teaching.support.urls")),
    path("", include("teaching.term.urls")),
    path("questions/", include("teaching.questions.urls")),
    path("atlas/", include("home.atlas.urls")),
    path("games/", include("games.urls")),
    path("learn/", include("games.learn.urls")),
    path("quiz/", include("quizzes.urls")),
    path("live-quiz/", include("teaching.lessons.quiz.urls")),
    re_path(r"^health/?$", health, name="health"),
    path("language/", set_language, name="set_language"),
    path("language/strings.js", JavaScriptCatalog.as_view(), name="script_strings"),
]

handler400 = "geogo_site.errors.bad_request"
handler403 = "geogo_site.errors.forbidden"
handler404 = "geogo_site.errors.not_found"
handler500 = "geogo_site.errors.server_error"
