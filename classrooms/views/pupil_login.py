"""How a pupil gets in, and how anyone gets out."""

from django import forms
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from classrooms.forms import NameField
from classrooms.logins import guest_offer, guest_work, pupils, sessions
from classrooms.models.people import Classroom, User
from classrooms.sign_on import providers
from web.forms import AS_TYPED, focus_first_error
from web.refusal import Refusal, TooMany

AFTER_EXIT = "after_exit"


class PupilLoginForm(forms.Form):
    code = forms.CharField(
        label=_("Class code"),
        max_length=20,
        widget=forms.TextInput({**AS_TYPED, "autocapitalize": "characters", "class": "code"}),
    )
    name = NameField(label=_("Your first name"), widget=forms.TextInput(AS_TYPED))
    # Not a password field: a child needs to see the typo, and a shared tablet must not offer to save it.
    secret = forms.CharField(
        label=_("Secret"),
        help_text=_("A word and three digits. It is on your card."),
        max_length=40,
        widget=forms.TextInput({**AS_TYPED, "autocapitalize": "none"}),
    )

    def clean_code(self) -> Classroom:
        try:
            return pupils.classroom_with_code(self.cleaned_data["code"])
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None


@sensitive_post_parameters()
def login(request: HttpRequest, code: str = "") -> HttpResponse:
    # Someone else is at the door, and must not find the waiting child's page by going back.
    request.session.pop(sessions.JOINING, None)
    form, offered = PupilLoginForm(request.POST or None, initial={"code": code}), providers.for_pupils()
    refusal = None
    if form.is_valid():
        typed = form.cleaned_data
        try:
            return let_in(request, pupils.pupil_with_secret(typed["code"], typed["name"], typed["secret"]))
        except Refusal as refused:
            refusal = refused
            form.add_error("secret", refusal.message)
    focus_first_error(form, "" if offered else "name" if code else "code")
    must_wait = isinstance(refusal, TooMany)
    context = {"form": form, "must_wait": must_wait, "next": sessions.wanted_page(request)}
    context |= {"providers": offered, "code": code}
    return render(request, "classrooms/logins/pupil.html", context, status=429 if must_wait else 200)


def join(request: HttpRequest, code: str) -> HttpResponse:
    """The login with the class code filled in. A pupil who is in that class already goes straight on."""
    user = request.user
    is_in_class = isinstance(user, User) and user.classroom and user.classroom.code == code.upper()
    return sessions.go_on(request) if is_in_class and request.method == "GET" else login(request, code)


@sensitive_post_parameters()
def card(request: HttpRequest) -> HttpResponse:
    """Where a card's QR code leads. The page's script posts the token from the address's fragment."""
    problem = ""
    if request.method == "POST":
        try:
            return let_in(request, pupils.pupil_with_card(request.POST.get("token", "")))
        except Refusal as refusal:
            problem = refusal.message
    return render(request, "classrooms/logins/card.html", {"problem": problem})


@require_POST
def logout(request: HttpRequest) -> HttpResponse:
    user = request.user
    if (
        isinstance(user, User)
        and user.is_guest
        and "lose_work" not in request.POST
        and guest_work.work_of(user)
    ):
        return redirect("classrooms:guest_logout")
    return log_out_everywhere(request, request.session.get(sessions.PROVIDER_EXIT, ""))


def log_out_everywhere(request: HttpRequest, provider_exit: str) -> HttpResponse:
    classroom = request.user.classroom if isinstance(request.user, User) else None
    # The next child at a shared tablet is most likely a classmate.
    after = (
        reverse("classrooms:join", args=[classroom.code])
        if classroom
        else reverse(settings.LOGIN_REDIRECT_URL)
    )
    sessions.log_out(request)
    if not provider_exit:
        return redirect(after)
    request.session.update({sessions.PROVIDER_EXIT: provider_exit, AFTER_EXIT: after})
    return redirect("classrooms:provider_logout")


def let_in(request: HttpRequest, pupil: User, wanted: str = "") -> HttpResponse:
    sessions.log_in(request, pupil)
    wanted = wanted or sessions.wanted_page(request)
    if guest_offer.is_unanswered(request, pupil):
        return redirect(reverse("classrooms:keep_guest_work", query={"next": wanted} if wanted else None))
    return sessions.go_on(request, wanted)
