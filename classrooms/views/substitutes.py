"""Making a substitute's link, and coming in through one."""

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from classrooms import log
from classrooms.access import for_teachers, taught_classroom
from classrooms.logins import sessions, substitutes
from classrooms.models.people import Classroom, User
from web.addresses import shareable_address
from web.forms import number_in
from web.refusal import Refusal
from web.secret_address import secret_address


class DayForm(forms.Form):
    day = forms.DateField(label=_("Day"), widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"))


@require_http_methods(["GET", "HEAD", "POST"])
@for_teachers
def links(request: HttpRequest, teacher: User, classroom_id: int) -> HttpResponse:
    classroom = taught_classroom(teacher, classroom_id)
    form = DayForm(request.POST or None, initial={"day": classroom.today()})
    if "withdraw" in request.POST:
        going = User.objects.filter(
            substitute__classroom=classroom, pk=number_in(request.POST, "withdraw") or 0
        )
        for user in going:
            log.note(log.Deed.WITHDREW_SUBSTITUTE, teacher, classroom, user)
        substitutes.withdraw(going)
        return redirect("classrooms:substitutes", classroom.pk)
    if form.is_valid():
        try:
            substitutes.invite(teacher, classroom, form.cleaned_data["day"])
            return redirect("classrooms:substitutes", classroom.pk)
        except Refusal as refusal:
            form.add_error("day", refusal.message)
    made = [
        (each, shareable_address(request, substitutes.path_of(each)))
        for each in substitutes.coming(classroom)
    ]
    context = {"classroom": classroom, "tab": "lesson", "form": form, "links": made}
    return render(request, "classrooms/substitutes.html", context)


@secret_address
@require_http_methods(["GET", "HEAD", "POST"])
def enter(request: HttpRequest, token: str) -> HttpResponse:
    """A press logs in, so that neither a chat's preview nor the teacher's own look at the link does."""
    found = substitutes.find(token)
    is_today = found.user.teaches(found.classroom_id)
    if is_today and request.method == "POST":
        sessions.log_in(request, found.user)
        log.note(log.Deed.USED_SUBSTITUTE_LINK, found.user, found.classroom)
    if is_today and request.user == found.user:
        return redirect("lesson:class", found.classroom_id)
    return render(request, "classrooms/logins/substitute.html", {"substitute": found, "is_today": is_today})


def home(request: HttpRequest, substitute: User) -> HttpResponse:
    if classroom := Classroom.objects.taught_by(substitute).first():
        return redirect("lesson:class", classroom.pk)
    sessions.log_out(request)
    raise substitutes.EndedLink
