from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from classrooms.access import for_pupils
from classrooms.models.people import User
from quizzes.preferences import wants_text_only
from teaching.lessons.quiz.feed import class_quiz


@require_safe
@for_pupils
def play(request: HttpRequest, pupil: User, key: str) -> HttpResponse:
    context = {"quiz": class_quiz(pupil, key), "text_only": wants_text_only(pupil)}
    return render(request, "lesson/quiz/play.html", context)
