from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classrooms.models.people import User
from classrooms.views import substitutes
from games.frames.cards import face
from geography.descriptions import describe_flag
from home.my_world import my_world
from home.teacher import teacher_home
from learning.wording import language


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return _front_page(request)
    if request.user.is_substitute:
        return substitutes.home(request, request.user)
    return (teacher_home if request.user.is_teacher else my_world)(request, request.user)


def _front_page(request: HttpRequest) -> HttpResponse:
    taster = {
        "flag": face("BR-flag"),
        "flag_in_words": describe_flag("BR", language()),
        "hand": [face(card) for card in ("JP-capital", "BR-map", "MX-country")],
    }
    return render(request, "home/front.html", taster)
