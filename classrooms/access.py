"""Who may see what. Views fetch through these, and what is not yours is simply not found."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404

from classrooms.models.people import Classroom, Role, User
from classrooms.models.schools import School

Route = ParamSpec("Route")
View = Callable[Concatenate[HttpRequest, Route], HttpResponseBase]
UserView = Callable[Concatenate[HttpRequest, User, Route], HttpResponseBase]


def _only(*roles: Role) -> Callable[[UserView[Route]], View[Route]]:
    """Make a decorator that checks the login and hands the user to the view, after the request."""

    def decorate(view: UserView[Route]) -> View[Route]:
        @wraps(view)
        def checked(request: HttpRequest, /, *args: Route.args, **kwargs: Route.kwargs) -> HttpResponseBase:
            if not isinstance(request.user, User):
                return redirect_to_login(request.get_full_path() if request.method == "GET" else "/")
            if request.user.role not in roles:
                raise PermissionDenied
            return view(request, request.user, *args, **kwargs)

        return checked

    return decorate


def for_teachers(view: UserView[Route]) -> View[Route]:
    return _only(Role.TEACHER)(view)


def for_pupils(view: UserView[Route]) -> View[Route]:
    return _only(Role.PUPIL)(view)


def for_players(view: UserView[Route]) -> View[Route]:
    """Teachers and guests play too."""
    return _only(Role.TEACHER, Role.PUPIL, Role.GUEST)(view)


def for_lesson_leaders(view: UserView[Route]) -> View[Route]:
    """The few pages that a substitute gets."""
    return _only(Role.TEACHER, Role.SUBSTITUTE)(view)


def for_anyone_logged_in(view: UserView[Route]) -> View[Route]:
    return _only(*Role)(view)


def administered_school(admin: User, school_id: int) -> School:
    return get_object_or_404(admin.administered_schools, pk=school_id)


def pupils_in(classrooms: QuerySet[Classroom]) -> QuerySet[User]:
    """With those who were taken out, and are not erased yet."""
    return User.objects.filter(Q(classroom__in=classrooms) | Q(left_from__in=classrooms))


def taught_classroom(teacher: User, classroom_id: int) -> Classroom:
    return get_object_or_404(Classroom.objects.taught_by(teacher), pk=classroom_id)


def taught_pupil(teacher: User, pupil_id: int) -> User:
    return get_object_or_404(
        User.objects.select_related("classroom"),
        pk=pupil_id,
        classroom__in=Classroom.objects.taught_by(teacher),
    )


def with_co_teachers(teacher: User) -> QuerySet[User]:
    """Those whose sets she may use."""
    staff = Classroom.objects.filter(pk__in=Classroom.objects.taught_by(teacher)).values("teachers")
    return User.objects.filter(Q(pk=teacher.pk) | Q(pk__in=staff))


def other_classes(teacher: User, classroom: Classroom) -> QuerySet[Classroom]:
    """Those that something can be copied to."""
    return (
        Classroom.objects.taught_by(teacher)
        .filter(archived_at=None)
        .exclude(pk=classroom.pk)
        .order_by("name")
    )
