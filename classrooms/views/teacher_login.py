"""How a teacher gets an account, and gets in."""

from django import forms
from django.conf import settings
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from classrooms.forms import EmailField, NameField, new_password_field, password_field
from classrooms.logins import invitations, sessions, teachers
from classrooms.models.logins import Invitation
from classrooms.models.people import User
from classrooms.schools import staff
from classrooms.sign_on import providers
from classrooms.views.provider_login import remember_invitation
from web.forms import focus_first_error
from web.limits import Limit, address_of
from web.refusal import Refusal, TooMany
from web.secret_address import secret_address

OPEN_SIGNUPS = Limit("signups", count=60, seconds=3600)


class TeacherLoginForm(forms.Form):
    email = EmailField()
    password = password_field(_("Password"))


class SignupForm(forms.Form):
    name = NameField(label=_("Your name"), widget=forms.TextInput({"autocomplete": "name"}))
    email = EmailField()
    password = new_password_field(_("Password"))


@sensitive_post_parameters()
def teacher_login(request: HttpRequest) -> HttpResponse:
    form = TeacherLoginForm(request.POST or None)
    status = 200
    if form.is_valid():
        try:
            sessions.log_in(request, teachers.teacher_with_password(**form.cleaned_data))
            return sessions.go_on(request)
        except Refusal as refusal:
            form.add_error("password", refusal.message)
            status = 429 if isinstance(refusal, TooMany) else 200
    focus_first_error(form, "email")
    context = {
        "form": form,
        "next": sessions.wanted_page(request),
        "providers": providers.configured(),
        "is_open": settings.GEOGO_OPEN_SIGNUP,
        "has_teacher": invitations.has_real_teacher(),
    }
    return render(request, "classrooms/logins/teacher.html", context, status=status)


def signup(request: HttpRequest) -> HttpResponse:
    if not settings.GEOGO_OPEN_SIGNUP:
        raise Http404
    return _sign_up(request, None)


@secret_address
def invitation(request: HttpRequest, token: str) -> HttpResponse:
    found = invitations.find(token)
    user = request.user
    leads_somewhere = found.classroom or found.school
    if not (leads_somewhere and isinstance(user, User) and user.is_teacher and not user.is_demo):
        remember_invitation(request, found)
        return _sign_up(request, found)
    has_news, school = invitations.has_news_for(found, user), found.to_school
    joins_school = has_news and school and not found.makes_admin and school != user.school
    if school and joins_school:
        staff.refuse_if_elsewhere(user, school)
    if request.method != "POST" or not has_news:
        context = {
            "invitation": found,
            "has_news": has_news,
            "joins_school": joins_school,
            "following": staff.classes_that_follow(user) if joins_school else [],
        }
        return render(request, "classrooms/logins/co_teach.html", context)
    with transaction.atomic():
        invitations.accept(found, user)
    return redirect(invitations.first_page(found) if found.classroom or found.makes_admin else "home:index")


@sensitive_post_parameters()
def _sign_up(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    form = SignupForm(request.POST or None)
    if form.is_valid():
        try:
            if not invitation:
                OPEN_SIGNUPS.spend(address_of(request))
            sessions.log_in(request, teachers.make_teacher(**form.cleaned_data, invitation=invitation))
            return redirect(invitations.first_page(invitation))
        except Refusal as refusal:
            form.add_error("email", refusal.message)
    focus_first_error(form, "name")
    context = {"form": form, "invitation": invitation, "providers": providers.configured()}
    return render(request, "classrooms/logins/signup.html", context)
