"""A teacher's home: the classes, each with the next thing to do."""

from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from classrooms.access import with_co_teachers
from classrooms.logins.guessing import guessed_at
from classrooms.models.assignments import CountrySet, has_started
from classrooms.models.lessons import Lesson
from classrooms.models.people import Classroom, User
from classrooms.year import retention
from games.experience import games_played
from geography.sorting import sort_key
from teaching.questions.sets import usable_by
from teaching.questions.sharing import path_to

_WEEK = timedelta(days=7)


@dataclass(frozen=True)
class ClassCard:
    classroom: Classroom
    pupils: int
    ever_seen: int
    seen_this_week: int
    open_homework: int
    slowed_pupils: int
    in_lesson: bool


def teacher_home(request: HttpRequest, teacher: User) -> HttpResponse:
    classrooms = sorted(Classroom.objects.taught_by(teacher), key=lambda classroom: sort_key(classroom.name))
    if teacher.is_admin and not teacher.teaches_anywhere:
        return redirect("schools:index")
    archived = [classroom for classroom in classrooms if classroom.archived_at]
    country_sets = CountrySet.objects.filter(teacher__in=with_co_teachers(teacher)).select_related("teacher")
    context = {
        "cards": [_card(classroom) for classroom in classrooms if not classroom.archived_at],
        "archived": archived,
        "played": games_played(teacher),
        "soon_erased": retention.erased_within(Classroom.objects.taught_by(teacher)),
        "leavers": retention.leavers_erased_within(Classroom.objects.taught_by(teacher)),
        "country_sets": [
            (own, reverse("homework:edit_set", args=[own.pk]) if own.teacher == teacher else path_to(own))
            for own in sorted(country_sets, key=lambda own: sort_key(own.name))
        ],
        "question_sets": usable_by(teacher).select_related("teacher").annotate(count=Count("questions")),
    }
    return render(request, "home/teacher.html", context)


def _card(classroom: Classroom) -> ClassCard:
    now = timezone.now()
    counts = classroom.pupils.aggregate(
        pupils=Count("pk"),
        ever_seen=Count("last_seen_at"),
        seen_this_week=Count("pk", filter=Q(last_seen_at__gte=now - _WEEK)),
    )
    return ClassCard(
        classroom,
        **counts,
        open_homework=classroom.assignments.filter(has_started(), due_at__gte=now).count(),
        slowed_pupils=len(guessed_at(classroom)),
        in_lesson=Lesson.objects.running().filter(classroom=classroom).exists(),
    )
