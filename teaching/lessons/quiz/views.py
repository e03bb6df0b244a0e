from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from classrooms.access import for_pupils
from classrooms.models.people import User
from quizzes.models.live import LiveQuiz
from quizzes.preferences import wants_text_only
from teaching.lessons.attendance import said_absent
from teaching.lessons.quiz import disguise
from teaching.lessons.quiz.feed import class_quiz


@require_safe
@for_pupils
def play(request: HttpRequest, pupil: User, key: str) -> HttpResponse:
    quiz = class_quiz(pupil, key)
    if pupil.pk in said_absent(quiz.lesson):
        return redirect("home:index")
    return render(request, "lesson/quiz/play.html", {"quiz": quiz, "text_only": wants_text_only(pupil)})


@require_safe
def picture(request: HttpRequest, key: str, number: int, place: int) -> HttpResponse:
    quiz = _quiz_in_view(request, key)
    if not quiz.has_asked(number):
        raise Http404
    return disguise.disguise_of(quiz, number).picture(place)


@require_safe
def world_map(request: HttpRequest, key: str, number: int) -> HttpResponse:
    quiz = _quiz_in_view(request, key)
    if not disguise.has_map(quiz, number):
        raise Http404
    return disguise.disguise_of(quiz, number).map(request)


def _quiz_in_view(request: HttpRequest, key: str) -> LiveQuiz:
    """For the class's pupils, and for its teachers' screens."""
    quiz, user = get_object_or_404(LiveQuiz.objects.select_related("lesson"), key=key), request.user
    classroom_id = quiz.lesson.classroom_id
    if isinstance(user, User) and (user.classroom_id == classroom_id or user.teaches(classroom_id)):
        return quiz
    raise Http404
